"""A game's folder, read and checked."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from functools import cached_property, partial
from pathlib import Path

from markupsafe import Markup

from macros.adventures import read_adventures
from macros.chapters import read_chapters
from macros.game_code import BUNDLED_GAMES, bundled_ids, code_for, game_of
from macros.index import Book, BookChapter, index_book
from macros.listings import with_listings
from macros.markdown.document import read
from macros.markdown.nodes import words_of
from macros.markdown_pages.library import Library
from macros.markdown_pages.page_tables import PageTables
from macros.oracles.file import read_oracles
from macros.reading.report import Report
from macros.reading.sources import Source
from macros.reading.templating import filled
from macros.rules_files import RulesFiles
from macros.text.game_links import GameLinks
from macros.text.linked_files import LinkedFiles
from macros.text.pictures import Pictures
from rules_py.compendium import Compendium
from rules_py.editions import Edition
from rules_py.shapes import encode
from rules_py.web.rendering import edition_names


@dataclass(frozen=True)
class GameFolder:
    path: Path
    edition: Edition
    book: Book
    files: LinkedFiles
    links: GameLinks
    pictures: Pictures
    tables: PageTables
    """The random tables of its chapters in Markdown."""
    report: Report

    @property
    def mark(self) -> Markup:
        """The small sign beside its name."""
        file = self._asset("mark.svg")
        return self.pictures.in_page(file) if file else Markup()

    @cached_property
    def data(self) -> dict[str, object]:
        """What the browser gets."""
        edition = self.edition
        rules, code = encode(edition.rules), code_for(self.path)
        book = {"links": edition.links, "briefs": edition.briefs}
        return {"code": code, "rules": rules, "stories": encode(edition.stories), **book}

    @property
    def code_folders(self) -> list[str]:
        """Those of `rules_py.games` that the browser needs for it."""
        return list(dict.fromkeys([code_for(self.path), self.edition.templates]))

    @property
    def is_bundled(self) -> bool:
        """Whether it is one of Rollbook's games, or a house edition of one."""
        return self.path.name in bundled_ids()

    @property
    def own_style(self) -> str:
        """Without that of what it is based on, which a site needs only once."""
        is_own = (self.path / "style.css").exists() or not self.edition.game.based_on
        file = self._asset("style.css")
        return file.read_text("utf-8", "replace") if file and is_own else ""

    def _asset(self, name: str) -> Path | None:
        """A file of this folder, or else of the bundled one that it edits or is based on."""
        files = (self.path / name, BUNDLED_GAMES / self.edition.templates / name)
        return next(filter(Path.is_file, files), None)


def compendium_of(folders: Iterable[GameFolder]) -> Compendium:
    return Compendium({folder.edition.id: folder.data for folder in folders})


def load_folder(path: Path, report: Report, library: Library | None = None) -> GameFolder | None:
    """The game in `path`. Returns None if the report's errors leave nothing to go on with."""
    game, library = game_of(path, report), library or Library()
    if game is None:
        return None
    adventures = read_adventures(path, report)
    files = RulesFiles(path, report, {key: each.data for key, each in adventures.items()})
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
    linked = LinkedFiles(path, library.docs)
    links = GameLinks(library, book, linked)
    rules = replace(rules, oracles=tables.linked(rules.oracles, links))
    edition = Edition(path.name, game, rules, book.links)
    for key, character in rules.samples.characters.items():
        for problem in edition.problems(character):
            if not problem.advice:
                place = files.place("samples", "characters", key)
                place.warn(f"this ready-made character is not legal now. {problem.text}")
    edition = replace(edition, briefs=_briefs(book, edition_names(edition)))
    pictures = Pictures(linked, edition_names(edition), report)
    return GameFolder(path, edition, book, linked, links, pictures, tables, report)


def _is_page(library: Library, chapters: Iterable[BookChapter | None], name: str) -> bool:
    name = name.partition("#")[0]
    return any(it and it.is_called(name) for it in chapters) or bool(library.named(name, ""))


def _briefs(book: Book, names: Mapping[str, object]) -> dict[str, str]:
    return {
        key: _as_words(filled(entry.brief, names, place / kind / key / "brief"))
        for chapter in book.chapters
        for _, section, place in chapter.sections()
        for kind in ("rules", "rulings")
        for key, entry in getattr(section, kind).items()
    }


def _as_words(text: str) -> str:
    """Without any markup. What rests on a ruling still says so."""
    marked = re.sub(r"\]\(ruling:\w*\)", r"\g<0> (ruling)", text)
    return words_of(*read(marked, is_page=False).nodes)
