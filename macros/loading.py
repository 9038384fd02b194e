"""A game's folder, read and checked."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from traceback import extract_tb
from typing import Any

import rules_py.games
from macros.book import Chapter
from macros.index import Book, BookChapter, index_book
from macros.report import Report
from macros.sources import Place, Source
from macros.templating import filled
from rules_py.editions import Compendium, Edition, load_game
from rules_py.game import AnyGame
from rules_py.shapes import Misfit, decode, did_you_mean, encode
from rules_py.shapes import Path as Keys

BUNDLED_GAMES = Path(rules_py.games.__file__).parent
# How many times one text in the rules may lean on another.
FILLING_ROUNDS = 3


@dataclass(frozen=True)
class GameFolder:
    path: Path
    edition: Edition
    book: Book

    @property
    def data(self) -> dict[str, object]:
        """What the browser gets."""
        return {"rules": encode(self.edition.rules), "links": self.edition.links}

    def asset(self, name: str) -> str:
        """A file of this folder, or else of the bundled game that it edits."""
        files = (self.path / name, BUNDLED_GAMES / self.edition.id / name)
        return next((file.read_text("utf-8") for file in files if file.exists()), "")


def game_folders(games_dir: Path, order: Sequence[str] = ()) -> list[Path]:
    """The games in a directory: those named in `order`, then the rest by name."""
    folders = [each for each in games_dir.iterdir() if each.is_dir() and each.name[0] not in "._"]
    ranks = {game: rank for rank, game in enumerate(order)}
    return sorted(folders, key=lambda each: (ranks.get(each.name, len(ranks)), each.name))


def compendium_of(folders: Iterable[GameFolder]) -> Compendium:
    return Compendium({folder.edition.id: folder.data for folder in folders})


def load_folder(path: Path, report: Report) -> GameFolder | None:
    """The game in `path`. Returns None if the report's errors leave nothing to go on with."""
    game = _game(path, report)
    if game is None:
        return None
    rules_file, samples_file = (Source(path / f"{n}.yaml", report) for n in ("rules", "samples"))

    def place_of(keys: Keys) -> Place:
        return (
            Place(samples_file, keys[1:]) if keys[:1] == ("samples",) else Place(rules_file, keys)
        )

    rules = _rules(game, rules_file.data, samples_file.data, place_of)
    flaws = list(rules.flaws()) if rules else []
    for flaw in flaws:
        place_of(flaw.path).error(flaw.cause)
    glossary = Source(path / "glossary.yaml", report)
    book = index_book(path, game, rules, list(_chapters(path, report)), glossary, Place(rules_file))
    if rules is None or flaws or book is None:
        return None
    edition = Edition(path.name, game, rules, book.links)
    for key, character in rules.samples.characters.items():
        for problem in edition.problems(character):
            if not problem.advice:
                place = place_of(("samples", "characters", key))
                place.warn(f"this ready-made character is not legal now. {problem.text}")
    return GameFolder(path, edition, book)


def _game(path: Path, report: Report) -> AnyGame | None:
    """The procedures for a folder: its own Python, or the bundled game of the same name."""
    code = path / "__init__.py"
    if not re.fullmatch(r"[a-z][a-z0-9_]*", path.name):
        report.add(path, 1, "a game's folder is named in lower-case letters, digits and _")
    elif not code.exists() and not (BUNDLED_GAMES / path.name).is_dir():
        hint = did_you_mean(path.name, (each.name for each in game_folders(BUNDLED_GAMES)))
        report.add(path, 1, f"no bundled game has this id, and it has no __init__.py{hint}")
    else:
        if str(path.parent) not in rules_py.games.__path__:
            rules_py.games.__path__.append(str(path.parent))
        try:
            return load_game(path.name)
        except Exception as error:  # an author's Python can raise anything
            report.add(*_raised_at(error, code), f"{type(error).__name__}: {error}")
    return None


def _raised_at(error: Exception, code: Path) -> tuple[Path, int]:
    if isinstance(error, SyntaxError):
        return Path(error.filename or code), error.lineno or 1
    spots = [(Path(frame.filename), frame.lineno or 1) for frame in extract_tb(error.__traceback__)]
    return next((spot for spot in spots[::-1] if spot[0].is_relative_to(code.parent)), (code, 1))


def _rules(game: AnyGame, data: Any, samples: Any, place_of: Callable[[Keys], Place]) -> Any:
    if data is None:
        return None
    if isinstance(data, dict):
        data = {**data, "samples": samples}
    try:
        rules = decode(game.rules, data, from_text=True)
    except Misfit as misfit:
        for flaw in misfit.flaws:
            if samples is not None or flaw.path != ("samples",):
                place_of(flaw.path).error(flaw.cause)
        rules = misfit.value

    def fill(data: Any, keys: Keys) -> Any:
        if isinstance(data, dict):
            return {key: fill(item, (*keys, key)) for key, item in data.items()}
        if isinstance(data, list):
            return [fill(item, (*keys, at)) for at, item in enumerate(data)]
        return filled(data, {"rules": rules}, place_of(keys)) if isinstance(data, str) else data

    for _ in range(FILLING_ROUNDS if rules else 0):
        try:
            rules = decode(game.rules, fill(encode(rules), ()))
        except Misfit:  # a text past the length limit, which is already reported
            return None
    return rules


def _chapters(path: Path, report: Report) -> Iterator[BookChapter | None]:
    for file in sorted(path.glob("book/[!.]*.y*ml")):
        source = Source(file, report)
        chapter = source.decoded(Chapter)
        yield BookChapter(chapter, Place(source)) if chapter else None
