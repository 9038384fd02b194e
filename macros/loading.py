"""A game's folder, read and checked."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from functools import cached_property, partial
from pathlib import Path

from markupsafe import Markup

from macros.adventures import read_adventures
from macros.chapters import read_chapters
from macros.game_code import BUNDLED_GAMES, GameCode, bundled_ids, code_for, game_of
from macros.house_rulings import HOUSE_RULINGS, read_house_rulings
from macros.index import STRUCK, Book, BookChapter, index_book
from macros.listings import with_listings
from macros.markdown.document import read
from macros.markdown.nodes import words_of
from macros.markdown_pages.library import Library
from macros.markdown_pages.page_tables import PageTables
from macros.oracles.file import read_oracles
from macros.reading.report import Report
from macros.reading.sources import Source
from macros.reading.templating import filled
from macros.rules_files import RULES, RulesFiles
from macros.text.game_links import GameLinks
from macros.text.linked_files import LinkedFiles
from macros.text.pictures import Pictures
from rules_py.compendium import Compendium
from rules_py.editions import Edition, load_game
from rules_py.shapes import encode
from rules_py.web.rendering import edition_names

NOT_LEGAL = "this ready-made character is not legal now. "


@dataclass(frozen=True)
class GameFolder:
    path: Path
    code: GameCode
    edition: Edition
    book: Book
    files: LinkedFiles
    links: GameLinks
    pictures: Pictures
    tables: PageTables
    """The random tables in the game's Markdown chapters."""
    report: Report
    has_house_rules: bool
    """Whether the folder was downloaded from the Workshop, with a set of house rules in it."""

    @property
    def mark(self) -> Markup:
        """The small sign beside the game's name."""
        file = self.asset("mark.svg")
        return self.pictures.in_page(file) if file else Markup()

    @cached_property
    def data(self) -> dict[str, object]:
        """The game's data, as the browser gets it."""
        edition = self.edition
        rules, code = encode(edition.rules), self.code.package
        book = {"links": edition.links, "briefs": edition.briefs, "workshop": edition.workshop}
        return {"code": code, "rules": rules, "stories": encode(edition.stories), **book}

    @property
    def code_folders(self) -> list[str]:
        """The folders of `rules_py.games` that the browser needs for this game."""
        return list(dict.fromkeys([self.code.package, self.edition.templates]))

    @property
    def is_bundled(self) -> bool:
        return self.code.is_bundled

    @property
    def own_style(self) -> str:
        """The game's stylesheet, without its base's stylesheet, which a site needs only once."""
        is_own = (self.path / "style.css").exists() or not self.edition.game.based_on
        file = self.asset("style.css")
        return file.read_text("utf-8", "replace") if file and is_own else ""

    def asset(self, name: str) -> Path | None:
        """A file of this folder, or else of the bundled one that it edits or is based on."""
        files = (self.path / name, BUNDLED_GAMES / self.edition.templates / name)
        return next(filter(Path.is_file, files), None)


def compendium_of(
    folders: Iterable[GameFolder], sources: Mapping[str, object] | None = None
) -> Compendium:
    return Compendium({folder.edition.id: folder.data for folder in folders}, sources)


def load_folder(path: Path, report: Report, library: Library | None = None) -> GameFolder | None:
    """The game in `path`. Returns None if the report's errors leave nothing to go on with."""
    if game_of(path, report) is None:
        return None
    code = GameCode(code_for(path), path.name in bundled_ids())
    return read_folder(path, code, report, library or Library(), edited={})


def read_folder(
    path: Path, code: GameCode, report: Report, library: Library, edited: Mapping[str, str]
) -> GameFolder | None:
    """Read a game. `edited` has the text of each file that house rules change, by its name."""
    game = load_game(code.package)
    adventures = read_adventures(path, report)
    adventure_data = {key: each.data for key, each in adventures.items()}
    files = RulesFiles(path, report, adventure_data, edited.get(RULES))
    rules = files.read(game.rules)
    flaws = list(rules.flaws()) if rules else []
    names = edition_names(Edition(path.name, game, rules, {})) if rules else None
    chapters = list(read_chapters(path, files.chapters, library, names, report))
    tables = PageTables(each.text for each in chapters if each and each.text)
    is_page = partial(_is_page, library, chapters)
    habits = library.settings.habits
    oracles = read_oracles(path, rules, report, tables, habits, is_page) if rules else None
    rules = replace(rules, oracles=oracles) if rules and oracles else rules
    if rules and oracles is not None:
        flaws += game.checks(rules)
    files.report(flaws)
    is_sound = all(each.warning for each in flaws) and oracles is not None
    glossary = Source(path / "glossary.yaml", report, optional=True)
    if game.listings:
        if rules is None or not is_sound:
            return None  # the listings' ids would all look dead
        chapters = with_listings(chapters, game.listings(rules), files.place())
    book = index_book(path, game, rules, chapters, adventures, glossary, files.place())
    if rules is None or book is None or not is_sound:
        return None
    house = read_house_rulings(path, report, edited.get(HOUSE_RULINGS))
    book = replace(book, house=house) if house else book
    linked = LinkedFiles(path, library.docs)
    links = GameLinks(library, book, linked)
    rules = replace(rules, oracles=tables.linked(rules.oracles, links))
    workshop = _workshop_address(path.name, book, library)
    edition = Edition(path.name, game, rules, book.links, workshop=workshop)
    for key, character in rules.samples.characters.items():
        for problem in edition.problems(character):
            if not problem.advice:
                place = files.place("samples", "characters", key)
                place.warn(NOT_LEGAL + problem.text)
    edition = replace(edition, briefs=_briefs(book, edition_names(edition)))
    pictures = Pictures(linked, edition_names(edition), report)
    return GameFolder(
        path, code, edition, book, linked, links, pictures, tables, report, bool(house)
    )


def _workshop_address(game: str, book: Book, library: Library) -> str:
    """Choose the Workshop's address. An author's page called “workshop” keeps the usual one."""
    address = f"{game}/workshop/"
    is_taken = address in book.pages.values() or address in library.by_address
    return f"{game}/rules-workshop/" if is_taken else address


def _is_page(library: Library, chapters: Iterable[BookChapter | None], name: str) -> bool:
    name = name.partition("#")[0]
    return any(it and it.is_called(name) for it in chapters) or bool(library.named(name, ""))


def _briefs(book: Book, names: Mapping[str, object]) -> dict[str, str]:
    return {
        key: STRUCK
        if book.is_struck(key)
        else _as_words(filled(entry.brief, names, place / kind / key / "brief"))
        for chapter in book.chapters
        for _, section, place in chapter.sections()
        for kind in ("rules", "rulings")
        for key, entry in getattr(section, kind).items()
    }


def _as_words(text: str) -> str:
    """Strip the markup from a text. Words that rest on a ruling are still marked."""
    marked = re.sub(r"\]\(ruling:\w*\)", r"\g<0> (ruling)", text)
    return words_of(*read(marked, is_page=False).nodes)
