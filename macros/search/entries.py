"""What the search can find: each chapter, tool, section, rule, ruling, option and term."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from textwrap import shorten
from urllib.parse import quote

from markupsafe import Markup

from macros.index import STRUCK
from macros.loading import GameFolder
from macros.pages import Page
from macros.search.passages import passages
from macros.text.prose import Prose
from rules_py.oracles.marks import without_marks
from rules_py.oracles.results import unrolled
from rules_py.words import shortened

# How a match counts, by its kind. Any other kind counts as a section does.
WEIGHTS = {
    "Rule": 1.0,
    "House ruling": 1.0,
    "Ruling": 0.9,
    "Option": 0.8,
    "Term": 0.7,
    "Section": 0.6,
    "": 0.4,
}
# What each tool is for, in the words that someone who wants it would use.
TOOLS = {
    "builder": "Make a character, or edit one. It counts the points for you.",
    "sheet": "Play your character on your own phone, and share them.",
    "paper": "Print a character sheet, or a blank one.",
    "table": "Run a game as the GM, and invite players to it.",
    "workshop": "Make house rules: change a number, see what it does, and share it.",
    "join": "Play from your own phone, with the GM’s invitation.",
}
LONGEST_BRIEF = 140


@dataclass(frozen=True, kw_only=True)
class Entry:
    address: str
    """Relative to the site's root."""
    title: str
    kind: str = ""
    """A word to show beside the title, such as “Ruling”."""
    game: str = ""
    """The id of the entry's game. An entry with no game ranks below every entry that has one."""
    book: str
    """The name of the entry's game, or of its page."""
    brief: str
    """The one line that a result shows."""
    under: str = ""
    """The heading above the entry. Like `text`, it is searched and not shown."""
    text: str = ""

    def as_data(self) -> dict[str, object]:
        return {**vars(self), "weight": WEIGHTS.get(self.kind, WEIGHTS["Section"])}


def game_entries(folder: GameFolder, pages: Sequence[Page]) -> Iterator[Entry]:
    """List the entries for a game. A page that is not yielded here cannot be found."""
    book = _BookEntries(folder, pages)
    yield from book.of_chapters()
    for page in pages:
        if not page.written and page.kind != "adventure":
            yield book.of_page(page)
        yield from page_entries(page, folder.edition.rules.name)
    yield from book.of_house_rulings()
    yield from book.of_glossary()
    yield from book.of_random_tables()


def page_entries(page: Page, game_name: str = "") -> Iterator[Entry]:
    """List an entry for each section of a page in Markdown."""
    if page.written and page.written.is_searched:
        found = passages(page.searched_html)
        for number, passage in enumerate(found):
            # A heading with no text of its own is described by what stands under it.
            text = next((each.text for each in found[number:] if each.text), "")
            yield Entry(
                address=quote(page.address) + (f"#{quote(passage.anchor)}" if number else ""),
                title=passage.title or page.title,
                kind=("Section" if number else "Chapter") if page.game else "",
                game=page.game,
                book=game_name or page.title,
                brief=_first_sentence(text),
                under=page.title,
                text=passage.text,
            )


class _BookEntries:
    def __init__(self, folder: GameFolder, pages: Iterable[Page]) -> None:
        self.book, self.edition, self.prose = folder.book, folder.edition, Prose(folder)
        self.texts = {
            f"{page.address}#{passage.anchor}": passage.text
            for page in pages
            if page.outline
            for passage in passages(page.html)
        }

    def of_chapters(self) -> Iterator[Entry]:
        for chapter in (*self.book.chapters, *self.book.appendices.values()):
            for key, section, place in chapter.sections():
                under, address = self.book.links[key]
                parts = (self.book.links[each][0] for each in (*section.rules, *section.rulings))
                about = _first_sentence(self.texts.get(address) or " · ".join(parts))
                yield self.linked(key, "Section", about)
                for kind, rules in (("Rule", section.rules), ("Ruling", section.rulings)):
                    for rule_id, rule in rules.items():
                        where = place / f"{kind.lower()}s" / rule_id / "brief"
                        brief = self.prose.line(rule.brief, where).striptags()
                        brief = STRUCK if self.book.is_struck(rule_id) else brief
                        yield self.linked(rule_id, kind, brief, under)
                for option in section.options:
                    choices = self.edition.rules.options[option].choices.values()
                    yield self.linked(option, "Option", " · ".join(choices), under)

    def of_page(self, page: Page) -> Entry:
        intro = "".join(each.text for each in passages(page.html) if each.anchor == "top")
        if page.kind == "tool":
            intro = TOOLS.get(page.address.split("/")[1], "")
        elif not page.outline:  # the whole of a list, such as the glossary, has entries of its own
            intro = ""
        return Entry(
            address=page.address,
            title=page.title,
            kind={"chapter": "Chapter", "tool": "Tool"}.get(page.kind, "Page"),
            game=self.edition.id,
            book=self.edition.rules.name,
            brief=_first_sentence(intro or " · ".join(page.outline.values())),
            text=intro,
        )

    def of_house_rulings(self) -> Iterator[Entry]:
        for anchor, ruling in self.book.house_rulings().items():
            yield Entry(
                address=f"{self.book.pages['rulings']}#{anchor}",
                title=ruling.called,
                kind="House ruling",
                game=self.edition.id,
                book=self.edition.rules.name,
                brief=_first_sentence(ruling.text),
                text=ruling.text,
            )

    def of_glossary(self) -> Iterator[Entry]:
        for key, term in self.prose.terms_in_order():
            yield Entry(
                address=self.book.links[self.book.glossary[key].rule][1],
                title=term[:1].upper() + term[1:],
                kind="Term",
                game=self.edition.id,
                book=self.edition.rules.name,
                brief=Markup(self.prose.meanings[key]).striptags(),
            )

    def of_random_tables(self) -> Iterator[Entry]:
        oracles = self.edition.rules.oracles
        for key, oracle in oracles.items():
            cells = (unrolled(cell, oracles) for row in oracle.rows for cell in row.cells)
            yield Entry(
                address=f"{self.edition.id}/oracles/#{key}",
                title=oracle.title,
                kind="Random table",
                game=self.edition.id,
                book=self.edition.rules.name,
                brief=without_marks(oracle.about) or f"A random table for {oracle.dice}.",
                text=" ".join(map(without_marks, (*oracle.columns.values(), *cells))),
            )

    def linked(self, key: str, kind: str, brief: str, under: str = "") -> Entry:
        title, address = self.book.links[key]
        return Entry(
            address=address,
            title=title,
            kind=kind,
            game=self.edition.id,
            book=self.edition.rules.name,
            brief=brief,
            under=under,
            text=self.texts.get(address, ""),
        )


def _first_sentence(text: str) -> str:
    sentence = re.split(r"(?<=[.?!])\s|(?<=[。？！])", text, maxsplit=1)[0]
    if " " not in sentence[:LONGEST_BRIEF]:  # as in Chinese, which can be cut anywhere
        return shortened(sentence, LONGEST_BRIEF)
    return shorten(sentence[: 2 * LONGEST_BRIEF], LONGEST_BRIEF, placeholder="…")
