"""Finds the Python that runs a game's folder."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from inspect import getfile, getsourcelines
from pathlib import Path
from traceback import extract_tb

import rules_py.games
from macros.core_names import taken_names
from macros.reading.report import Report
from macros.reading.sources import Source
from rules_py.editions import load_game
from rules_py.flaws import did_you_mean
from rules_py.game import AnyGame
from rules_py.rules import id_fault

BUNDLED_GAMES = Path(rules_py.games.__file__).parent
# The engine for games in YAML alone. It is no game itself.
KIT = BUNDLED_GAMES / "kit"
# A game's id begins its pages' addresses, so it cannot be one that the site uses itself.
TAKEN = (KIT.name, "assets", "characters", "credits", "dice", "manual")
RENAMING = (
    ". Rename this folder, and change “{0}/” in its templates and “rules_py.games.{0}” in its "
    "Python to match"
)


@dataclass(frozen=True)
class GameCode:
    package: str
    """The name of the game's package in `rules_py.games`."""
    is_bundled: bool
    """Whether the game is one of Rollbook's, or a house edition of one."""


def game_folders(games_dir: Path, order: Sequence[str] = ()) -> list[Path]:
    """The games in a directory: those named in `order`, then the rest by name."""
    folders = (each for each in games_dir.iterdir() if each.is_dir() and each.name[0] not in "._")
    ranks = {game: rank for rank, game in enumerate(order)}
    return sorted(
        (each for each in folders if each.resolve() != KIT.resolve()),
        key=lambda each: (ranks.get(each.name, len(ranks)), each.name),
    )


def bundled_ids() -> list[str]:
    return [each.name for each in game_folders(BUNDLED_GAMES)]


def code_for(path: Path) -> str:
    """The package that runs a folder: its own Python, the bundled game of its name, or the kit."""
    return path.name if (path / "__init__.py").exists() or path.name in bundled_ids() else KIT.name


def folder_fault(name: str) -> str:
    """Say why a game cannot have this id, or return "" if it can."""
    if id_fault(name):
        return "a game's folder is named in lower-case letters, digits and _"
    return f"the name “{name}” is taken by Rollbook. Choose another" if name in TAKEN else ""


def game_of(path: Path, report: Report) -> AnyGame | None:
    code = path / "__init__.py"
    if fault := folder_fault(path.name):
        report.add(path, 1, fault + (RENAMING.format(path.name) if code.exists() else ""))
    elif code_for(path) == KIT.name and (hint := _meant_as_bundled(path)):
        report.add(path, 1, f"no bundled game has this id, and it has no __init__.py{hint}")
    else:
        if str(path.parent) not in rules_py.games.__path__:
            rules_py.games.__path__.append(str(path.parent))
        try:
            game = load_game(code_for(path))
            taken = list(taken_names(game))
        except Exception as error:  # an author's Python can raise anything
            report.add(*_raised_at(error, code), f"{type(error).__name__}: {error}")
            return None
        for owner, name in taken:
            cause = (
                f"Rollbook uses the name “{name}” for something else. Rename it in "
                f"{owner.__name__}, and wherever the game's YAML, Python and templates use it"
            )
            report.add(*_declared_at(owner, name), cause)
        return None if taken else game
    return None


def _declared_at(owner: type, name: str) -> tuple[Path, int]:
    lines, first = getsourcelines(owner)
    declares = re.compile(rf"\s*(def )?{name}\b *[:=(]").match
    return Path(getfile(owner)), first + next(
        (at for at, it in enumerate(lines) if declares(it)), 0
    )


def _meant_as_bundled(path: Path) -> str:
    """Suggest a bundled game's name, so that a misnamed house edition gets only one error."""
    hint = did_you_mean(path.name, bundled_ids())
    return (
        hint if hint and "rolls" not in (Source(path / "rules.yaml", Report()).data or ()) else ""
    )


def _raised_at(error: Exception, code: Path) -> tuple[Path, int]:
    if isinstance(error, SyntaxError):
        return Path(error.filename or code), error.lineno or 1
    spots = [(Path(frame.filename), frame.lineno or 1) for frame in extract_tb(error.__traceback__)]
    return next((spot for spot in spots[::-1] if spot[0].is_relative_to(code.parent)), (code, 1))
