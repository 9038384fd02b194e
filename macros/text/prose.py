"""A rulebook's prose as HTML: data filled in, links resolved, dice and terms made live."""

import re
from collections.abc import Mapping
from copy import copy
from dataclasses import dataclass
from html import escape
from pathlib import Path

from markupsafe import Markup

from macros.addresses import ROOT
from macros.loading import GameFolder
from macros.markdown.document import read
from macros.markdown.nodes import TEXT, Node
from macros.markdown_pages.links import Found
from macros.markdown_pages.page_tables import PageTables
from macros.markdown_pages.page_writer import Drawing, PageWriter, SiteWriter
from macros.markdown_pages.written_page import WrittenPage
from macros.reading.sources import Place
from macros.reading.templating import filled
from rules_py.oracles.oracle import Oracle
from rules_py.web.rendering import edition_names
from rules_py.words import name_order


class Prose:
    """`inserts` takes the widgets of any random tables in the texts."""

    def __init__(self, folder: GameFolder, inserts: dict[str, str] | None = None) -> None:
        self.names = edition_names(folder.edition)
        self.drawing = _GameDrawing(folder.links, folder.report, folder=folder)
        self.drawing.inserts = {} if inserts is None else inserts
        self._book = book = folder.book
        self.meanings = {
            key: self.line(term.meaning, book.glossary_place / key / "meaning")
            for key, term in book.glossary.items()
        }
        forms = {
            self.plain(form, book.glossary_place / key): key
            for key, term in book.glossary.items()
            for form in (term.term, *term.forms)
        }
        self.drawing.terms = _Terms(folder, forms, self.meanings)

    def knowing(self, **names: object) -> "Prose":
        """Return a copy whose texts can use some more names."""
        other = copy(self)
        other.names = {**self.names, **names}
        return other

    def plain(self, text: str, place: Place) -> str:
        return filled(text, self.names, place).strip()

    def line(self, text: str, place: Place) -> Markup:
        """Write Markdown with no paragraph around it, and with no dice or terms marked."""
        writer = _YamlWriter(self.drawing, self.plain(text, place), place, is_live=False)
        nodes = writer.document.nodes
        is_one_paragraph = [each.tag for each in nodes] == ["p"]
        return Markup(writer.html(nodes[0].children if is_one_paragraph else nodes))

    def block(self, text: str, place: Place) -> Markup:
        return Markup(_YamlWriter(self.drawing, self.plain(text, place), place).html())

    def chapter(self, page: WrittenPage, copy: str = "") -> Markup:
        """A chapter in Markdown, with its title. The whole book has a `copy` of it."""
        self.start_section([])
        self.drawing.embeds = 0
        return self.drawing.writer(page, copy).whole_page()

    def start_section(self, defined_here: list[str]) -> str:
        if self.drawing.terms:
            self.drawing.terms.start_section(defined_here)
        return ""

    def terms_in_order(self) -> list[tuple[str, str]]:
        """Each glossary entry's id and term, from A to Z."""
        place = self._book.glossary_place
        terms = {key: self.plain(it.term, place / key) for key, it in self._book.glossary.items()}
        return sorted(terms.items(), key=lambda entry: name_order(entry[1]))

    def address(self, kind: str, key: str) -> str:
        return self.drawing.links.find(f"{kind}:{key}", None).href or ""


class _Terms:
    """Marks each glossary term once in a section, except in the section that defines it."""

    def __init__(
        self, folder: GameFolder, forms: dict[str, str], meanings: dict[str, Markup]
    ) -> None:
        self._book = folder.book
        self._forms = forms
        self._meanings = meanings
        self._marked: set[str] = set()
        longest_first = sorted(filter(None, forms), key=len, reverse=True)
        any_form = "|".join(map(re.escape, longest_first)) or "(?!)"
        self._any_form = re.compile(rf"(?<!\w)({any_form})(?!\w)")

    def start_section(self, defined_here: list[str]) -> None:
        glossary = self._book.glossary
        self._marked = {key for key, term in glossary.items() if term.rule in defined_here}

    def marked(self, text: str) -> str:
        parts = enumerate(self._any_form.split(text))
        return "".join(self._term(it) if at % 2 else escape(it, quote=False) for at, it in parts)

    def _term(self, form: str) -> str:
        key = self._forms[form]
        if key in self._marked:
            return escape(form, quote=False)
        self._marked.add(key)
        address = ROOT + self._book.links.get(self._book.glossary[key].rule, ("", ""))[1]
        link = Markup('<a class="rb-term" href="{}" data-meaning="{}">{}</a>')
        return str(link.format(address, self._meanings[key].striptags(), form))


@dataclass(kw_only=True)
class _GameDrawing(Drawing):
    folder: GameFolder
    terms: _Terms | None = None

    def tables_of(self, page: WrittenPage) -> tuple[PageTables, Mapping[str, Oracle]]:
        if page in self.folder.tables.pages:
            return self.folder.tables, self.folder.edition.rules.oracles
        return super().tables_of(page)

    def writer(self, page: WrittenPage, copy: str = "") -> PageWriter:
        return _ChapterWriter(self, page, copy)


class _GameWriter(SiteWriter):
    """Writes any text of a game, with its terms, its pictures and the marks of its rulings."""

    drawing: _GameDrawing
    marks_terms = True

    def words(self, text: str) -> str:
        terms = self.drawing.terms
        return terms.marked(text) if terms and self.marks_terms else super().words(text)

    def link(self, node: Node) -> str:
        """Words that rest on a ruling get a mark in real text, so that it is read and printed."""
        kind, _, key = node.attrs.get("href", "").partition(":")
        book = self.drawing.folder.book
        if kind != "ruling":
            return super().link(node)
        words = "".join(self._as_running_text(node.children))
        if key not in book.links:  # already reported as a dead reference
            return words
        title, address = book.links[key]
        mark = Markup('<a class="rb-by-ruling" href="{}" title="{}">({})</a>')
        kind = "struck ruling" if book.is_struck(key) else book.additions.get(key, "")
        return f"{words} {mark.format(ROOT + address, title, kind)}".lstrip()

    def picture(self, node: Node) -> str:
        pictures, file = (
            self.drawing.folder.pictures,
            self.find(node.attrs.get("src", ""), node).file,
        )
        if file and pictures.follows_theme(file):
            return str(pictures.drawn(file, node.attrs["alt"]))
        return super().picture(node)

    def element(self, node: Node, tag: str, attrs: Mapping[str, str]) -> str:
        """A picture that has a paragraph to itself becomes a figure."""
        if tag != "p" or [each.tag for each in node.children] != ["img"]:
            return super().element(node, tag, attrs)
        title = node.children[0].attrs.get("title", "")
        caption = title and f"<figcaption>{escape(title)}</figcaption>"
        picture = self.anchors(node) + self.picture(node.children[0])
        return f'<figure class="rb-picture">{picture}{caption}</figure>'

    def _as_running_text(self, nodes: list[Node]) -> list[str]:
        """Write a link's children as ordinary text, so that the dice and terms in them are live."""
        return [self.running(it.text) if it.tag == TEXT else self.node(it) for it in nodes]


class _YamlWriter(_GameWriter):
    def __init__(
        self, drawing: _GameDrawing, text: str, place: Place, is_live: bool = True
    ) -> None:
        dice = drawing.links.library.settings.habits if is_live else None
        super().__init__(drawing, read(text, is_page=False), dice, place.warn)
        self.marks_terms = is_live
        self._file: Path = place.source.file

    def find(self, written: str, node: Node) -> Found:
        return self.drawing.folder.links.in_game(written, self._file) or super().find(written, node)


class _ChapterWriter(_GameWriter, PageWriter):
    def element(self, node: Node, tag: str, attrs: Mapping[str, str]) -> str:
        if tag in ("h1", "h2") and self.drawing.terms and not self.within:
            defined = self.document.part(attrs["id"]) if tag == "h2" and "id" in attrs else [node]
            self.drawing.terms.start_section([it.attrs.get("id", "") for it in defined])
        return super().element(node, tag, attrs)
