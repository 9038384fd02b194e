"""Finds the Python that runs a game's folder."""

import re
from collections.abc import Sequence
from pathlib import Path
from traceback import extract_tb

import rules_py.games
from macros.report import Report
from rules_py.editions import load_game
from rules_py.game import AnyGame
from rules_py.shapes import did_you_mean

BUNDLED_GAMES = Path(rules_py.games.__file__).parent


def game_folders(games_dir: Path, order: Sequence[str] = ()) -> list[Path]:
    """The games in a directory: those named in `order`, then the rest by name."""
    folders = [each for each in games_dir.iterdir() if each.is_dir() and each.name[0] not in "._"]
    ranks = {game: rank for rank, game in enumerate(order)}
    return sorted(folders, key=lambda each: (ranks.get(each.name, len(ranks)), each.name))


def game_of(path: Path, report: Report) -> AnyGame | None:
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
