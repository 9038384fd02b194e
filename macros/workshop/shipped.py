"""What the build ships for a game's Workshop: a copy of its files, and the values to change."""

from dataclasses import dataclass
from pathlib import Path

from macros.game_code import GameCode
from macros.markdown_pages.library import Library
from macros.markdown_pages.settings import Settings
from macros.reading.report import Report
from macros.workshop.values import Value
from rules_py.dice.notation.habits import DiceHabits

DOCS = "docs"


@dataclass(frozen=True, kw_only=True)
class SiteFacts:
    """What reading a game's folder needs to know of the site around it."""

    games: tuple[str, ...]
    base: str
    breaks: bool
    is_vault: bool
    habits: DiceHabits


@dataclass(frozen=True, kw_only=True)
class WorkshopSource:
    workshop_code: str = "macros.workshop.widgets"
    """The engine imports this module by name, as it does a game."""
    code: GameCode
    site: SiteFacts
    files: dict[str, object]
    """Each file's text, by its path. A picture that is only linked to is empty."""
    values: tuple[Value, ...]
    entries: dict[str, str]
    """The kind of each entry in the book, by its id: a rule, a ruling or an option."""
    titles: dict[str, str]
    """The title of each page, by its address."""
    warnings: tuple[str, ...]
    """The edition's own warnings, so that no set is blamed for them."""

    def unpack(self, root: Path) -> None:
        (root / DOCS).mkdir(parents=True)
        for name, text in self.files.items():
            (root / name).parent.mkdir(parents=True, exist_ok=True)
            (root / name).write_text(str(text), "utf-8")

    def library(self, root: Path) -> Library:
        site = self.site
        settings = Settings(base=site.base, breaks=site.breaks, habits=site.habits)
        library = Library([root / DOCS], site.games, settings, Report())
        library.tools.is_vault = site.is_vault
        return library


def game_path(game: str) -> str:
    return f"games/{game}"
