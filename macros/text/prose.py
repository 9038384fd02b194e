"""A rulebook's prose as HTML: data filled in, links resolved, dice and terms made live."""

import re
from copy import copy
from functools import partial

from markupsafe import Markup, escape

from macros.addresses import ROOT
from macros.index import LINK
from macros.loading import GameFolder
from macros.reading.sources import Place
from macros.reading.templating import filled
from macros.text.file_links import FileLinks
from macros.text.live_text import with_dice, with_text_changed
from macros.text.markdown_text import as_html
from rules_py.web.rendering import edition_names
from rules_py.words import name_order

RULING_LINK = re.compile(r'<a href="ruling:([^"]*)">(.*?)</a>', re.S)


class Prose:
    def __init__(self, folder: GameFolder) -> None:
        self.names = edition_names(folder.edition)
        self._file_links = FileLinks(folder)
        self._book = book = folder.book
        self._marked: set[str] = set()
        self.meanings = {
            key: self.line(term.meaning, book.glossary_place / key / "meaning")
            for key, term in book.glossary.items()
        }
        self._terms = {
            str(escape(self.plain(form, book.glossary_place / key))): key
            for key, term in book.glossary.items()
            for form in (term.term, *term.forms)
        }
        longest_first = sorted(filter(None, self._terms), key=len, reverse=True)
        terms = "|".join(map(re.escape, longest_first)) or "(?!)"
        self._any_term = re.compile(rf"(?<![\w&])(?:{terms})(?!\w)")

    def knowing(self, **names: object) -> "Prose":
        """The same, for texts that may use some more names."""
        other = copy(self)
        other.names = {**self.names, **names}
        return other

    def plain(self, text: str, place: Place) -> str:
        return filled(text, self.names, place).strip()

    def line(self, text: str, place: Place) -> Markup:
        """Markdown without a paragraph around it, and with nothing marked."""
        html = self._file_links.resolved(self._html(text, place), text, place)
        return Markup(html[3:-4] if html.count("<p>") == 1 and html.endswith("</p>") else html)

    def block(self, text: str, place: Place) -> Markup:
        html = with_dice(self._html(text, place))
        html = with_text_changed(html, partial(self._any_term.sub, self._term_marked))
        return Markup(self._file_links.resolved(html, text, place))

    def start_section(self, defined_here: list[str]) -> str:
        """Each term is marked once a section, and not in the one that defines it."""
        glossary = self._book.glossary
        self._marked = {key for key, term in glossary.items() if term.rule in defined_here}
        return ""

    def terms_in_order(self) -> list[tuple[str, str]]:
        """Each glossary entry's id and term, from A to Z."""
        place = self._book.glossary_place
        terms = {key: self.plain(it.term, place / key) for key, it in self._book.glossary.items()}
        return sorted(terms.items(), key=lambda entry: name_order(entry[1]))

    def address(self, kind: str, key: str) -> str:
        if kind == "page":
            return ROOT + self._book.pages.get(key, "")
        return ROOT + self._book.links.get(key, ("", ""))[1]

    def _html(self, text: str, place: Place) -> str:
        text = self.plain(text, place)
        return RULING_LINK.sub(self._ruling_mark, as_html(LINK.sub(self._target, text)))

    def _target(self, link: re.Match[str]) -> str:
        return link[0] if link[1] == "ruling" else f"]({self.address(link[1], link[2])})"

    def _ruling_mark(self, link: re.Match[str]) -> str:
        """The link's words, then a mark in real text, so that it is read aloud and printed."""
        key, words = link.groups()
        if key not in self._book.links:  # already reported as a dead reference
            return words
        mark = Markup('<a class="rb-by-ruling" href="{}" title="{}">({})</a>').format(
            self.address("rule", key), self._book.links[key][0], self._book.additions.get(key)
        )
        return f"{words} {mark}".lstrip()

    def _term_marked(self, found: re.Match[str]) -> str:
        key = self._terms[found[0]]
        if key in self._marked:
            return found[0]
        self._marked.add(key)
        address = self.address("rule", self._book.glossary[key].rule)
        meaning = escape(self.meanings[key].striptags())
        return f'<a class="rb-term" href="{address}" data-meaning="{meaning}">{found[0]}</a>'
