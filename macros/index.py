"""The index of a rulebook: the address of each id, and a check that no reference is dead."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from urllib.parse import quote

from macros.adventures import AdventureFile
from macros.book import Chapter, Glossary, Section
from macros.markdown.anchors import github_id
from macros.markdown.nodes import words_of
from macros.markdown_pages.written_page import WrittenPage, title_of_file
from macros.reading.sources import Place, Source
from macros.reading.templating import filled
from rules_py.flaws import did_you_mean
from rules_py.game import AnyGame
from rules_py.house_rules import HouseRuling, HouseRulings
from rules_py.rules import Rules, id_fault

APPENDICES = ("odds", "reference")
GENERATED_PAGES = ("reference", "rulings", "glossary", "book")
# The slug of the front page when the first chapter lives in `docs/`. No chapter can have this name.
FRONT_PAGE = "front page"
STRUCK = "Struck: this ruling is not used."
SITE_PAGES = ("dice", "characters", "manual")
LINK = re.compile(r"\]\((rule|ruling|page):([^)\s{]*)\)")


@dataclass(frozen=True)
class BookChapter:
    slug: str
    chapter: Chapter
    place: Place
    text: WrittenPage | None = None
    """The whole chapter, if it is written in Markdown."""
    is_taken: bool = False
    """Whether the chapter is a page of `docs/`, which keeps its own address."""

    def is_called(self, name: str) -> bool:
        """Whether `[[name]]` means this chapter."""
        names = self.place.source.file.stem, self.slug, self.chapter.title
        return name.casefold() in (each.casefold() for each in names)

    def sections(self) -> Iterator[tuple[str, Section, Place]]:
        for key, section in self.chapter.sections.items():
            yield key, section, self.place / "sections" / key


@dataclass(frozen=True)
class Book:
    chapters: list[BookChapter]
    appendices: dict[str, BookChapter]
    adventures: dict[str, AdventureFile]
    glossary: Glossary
    glossary_place: Place
    pages: dict[str, str]
    """Each page's address, by the name that `page:` links use."""
    links: dict[str, tuple[str, str]]
    house: HouseRulings = field(default_factory=HouseRulings)

    def house_rulings(self, beside: str | None = None) -> dict[str, HouseRuling]:
        """List the house rulings by anchor: all of them, or those printed `beside` one rule."""
        rulings = self.house.rulings.items()
        return {f"house-{key}": it for key, it in rulings if beside in (None, it.beside)}

    def is_struck(self, key: str) -> bool:
        return key in self.house.struck and self.additions.get(key) == "ruling"

    @cached_property
    def additions(self) -> dict[str, str]:
        """The ids that this edition adds to the author's rules, each as "ruling" or "option"."""
        return {
            key: kind
            for chapter in (*self.chapters, *self.appendices.values())
            for _, section, _ in chapter.sections()
            for kind, entries in (("ruling", section.rulings), ("option", section.options))
            for key in entries
        }


def index_book(
    path: Path,
    game: AnyGame,
    rules: Rules | None,
    read: Sequence[BookChapter | None],
    adventures: dict[str, AdventureFile],
    glossary_file: Source,
    rules_place: Place,
) -> Book | None:
    """Check the book's ids and references. This works even if the rules could not be read."""
    glossary = glossary_file.decoded(Glossary)
    everything = [each for each in read if each]
    chapters = [each for each in everything if each.slug not in APPENDICES]
    if len(everything) < len(read):
        return None  # the ids of an unreadable chapter would all look dead
    if not chapters:
        glossary_file.report.add(path / "book", 1, "a game needs a chapter, such as 01-start.md")
        return None
    appendices = {each.slug: each for each in everything if each.slug in APPENDICES}
    extras = ["adventures", *(f"adventures/{key}" for key in adventures)] if adventures else []
    extras += ["oracles"] if (path / "oracles.yaml").exists() or (rules and rules.oracles) else []
    pages = _pages(path.name, game, chapters, [*appendices, *extras])
    links = _links(everything, pages, rules)
    book = Book(
        chapters, appendices, adventures, glossary or {}, Place(glossary_file), pages, links
    )
    places = [each.place for each in everything] + [each.place for each in adventures.values()]
    _check_references(book, game, [glossary_file, *(place.source for place in places)])
    for cited in game.cites:
        if cited not in links:
            cause = f"the game's procedures link to the rule “{cited}”, which no chapter has"
            chapters[0].place.error(cause + did_you_mean(cited, links))
    for option in rules.options if rules else ():
        if option not in links:
            (rules_place / "options" / option).error("no chapter explains this option")
    return book


def _pages(
    game_id: str, game: AnyGame, chapters: Sequence[BookChapter], others: Iterable[str]
) -> dict[str, str]:
    widgets = [widget.name for widget in game.widgets if widget.page]
    pages = {name: f"{game_id}/{name}/" for name in (*others, *GENERATED_PAGES, *widgets)}
    for each in chapters:
        if each.text and each.is_taken:
            pages[each.slug] = each.text.address
            continue
        if each.slug in pages or not re.fullmatch(r"[\w-]+", each.slug, re.ASCII):
            each.place.error(f"“{each.slug}” is taken, or cannot be an address. Rename the file")
        pages[each.slug] = f"{game_id}/" if each is chapters[0] else f"{game_id}/{each.slug}/"
    if f"{game_id}/" not in pages.values():
        pages[FRONT_PAGE] = f"{game_id}/"
    by_file = {
        github_id(title_of_file(it.text.stem)): it.text.address for it in chapters if it.text
    }
    return by_file | {name: f"{name}/" for name in SITE_PAGES} | pages


def _links(
    chapters: Sequence[BookChapter], pages: dict[str, str], rules: Rules | None
) -> dict[str, tuple[str, str]]:
    links: dict[str, tuple[str, str]] = {}
    first: dict[str, Place] = {}
    for chapter in chapters:
        for key, title, place in _anchors(chapter, rules):
            if fault := id_fault(key):
                place.error(fault)
            if (other := first.setdefault(key, place)) is not place:
                where = f"{other.source.file.name}, line {other.source.line(other.keys)}"
                place.error(f"duplicate id: it is also in {where}")
            links[key] = title, f"{quote(pages[chapter.slug])}#{key}"
    for chapter in chapters:
        for heading in chapter.text.document.headings if chapter.text else ():
            # Many chapters may have an "Overview", and its id then leads to the first.
            if anchor := heading.attrs.get("id"):
                address = f"{quote(pages[chapter.slug])}#{quote(anchor)}"
                links.setdefault(anchor, (words_of(heading), address))
    return links


def _anchors(chapter: BookChapter, rules: Rules | None) -> Iterator[tuple[str, str, Place]]:
    def title(text: str, place: Place) -> str:
        return filled(text, {"rules": rules}, place / "title") if rules else text

    for key, section, place in chapter.sections():
        yield key, title(section.title, place), place
        for kind in ("rules", "rulings", "examples"):
            for key, entry in getattr(section, kind).items():
                yield key, title(entry.title, place / kind / key), place / kind / key
        for key in section.options:
            if rules and key not in rules.options:
                hint = did_you_mean(key, rules.options)
                (place / "options" / key).error(f"rules.yaml has no such option{hint}")
            else:
                yield key, str(rules.options[key]) if rules else key, place / "options" / key


def _check_references(book: Book, game: AnyGame, sources: Sequence[Source]) -> None:
    def check(what: str, key: str, known: Sequence[str], place: Place, down: int | None) -> None:
        if key not in known:
            place.error(
                f"dead reference: no {what} is called “{key}”{did_you_mean(key, known)}", down
            )

    targets = {"rule": list(book.links), "ruling": list(book.additions), "page": list(book.pages)}
    texts = [found for source in sources for found in source.texts()]
    for place, text in (*texts, *((it.place, it.text.markdown) for it in book.chapters if it.text)):
        for link in LINK.finditer(text):
            check(link[1], link[2], targets[link[1]], place, text.count("\n", 0, link.start()))
    for key, term in book.glossary.items():
        check("rule", term.rule, targets["rule"], book.glossary_place / key / "rule", None)
    widgets = [widget.name for widget in game.widgets if not widget.page]
    for chapter in (*book.chapters, *book.appendices.values()):
        for _, section, place in chapter.sections():
            if section.widget:
                check("widget", section.widget, widgets, place / "widget", None)
