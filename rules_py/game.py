"""A game as a plain value, and the editions that pair it with its data."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from importlib import import_module
from random import Random
from typing import TYPE_CHECKING, Any, Generic

from rules_py.moves import C, Move, R, T
from rules_py.state import Problem

if TYPE_CHECKING:
    from rules_py.web.widget import Widget


@dataclass(frozen=True, kw_only=True)
class Game(Generic[R, C, T]):
    """What a game's folder exports as `GAME`."""

    rules: type[R]
    character: type[C]
    table: type[T]
    cites: type[StrEnum]
    """The ids of the rules that its code points to. Templates know it as `Rule`."""
    problems: Callable[[R, C], Sequence[Problem]]
    summary: Callable[[R, C], str]
    """A character in one line, for lists and previews."""
    surprise: Callable[[R, dict[str, str], Random], C]
    """A legal, named character under the given options."""
    moves: Sequence[Move]
    """The table's moves. One named like a common move takes its place."""
    widgets: Sequence["Widget"]
    helpers: Mapping[str, Callable[..., object]] = field(default_factory=dict)
    """Functions for prose and templates. Each takes the rules first, which callers leave out."""


AnyGame = Game[Any, Any, Any]


def load_game(game: str) -> AnyGame:
    loaded: AnyGame = import_module(f"rules_py.games.{game}").GAME
    return loaded


@dataclass(frozen=True)
class Edition:
    """A game with the numbers and words that this site publishes for it."""

    id: str
    game: AnyGame
    rules: Any
    links: Mapping[str, Sequence[str]]
    """The title and address of each rule, ruling, option and section, by id."""

    def problems(self, character: Any) -> list[Problem]:
        """The game's own problems, after those that a character of any game can have."""
        found = [] if character.name.strip() else [Problem("Your character needs a name.")]
        for option, choice in character.options.items():
            if option not in self.rules.options or choice not in self.rules.options[option].choices:
                text = f"It was built with “{option}: {choice}”, which this edition does not have."
                found.append(Problem(text, advice=True))
        return [*found, *self.game.problems(self.rules, character)]

    def is_legal(self, character: Any) -> bool:
        return all(problem.advice for problem in self.problems(character))

    def summary(self, character: Any) -> str:
        return self.game.summary(self.rules, character)

    def mismatches(self, character: Any, table: Any) -> list[str]:
        """The creation options on which a character and its table differ, in words."""
        built, played = self.rules.in_force(character.options), self.rules.in_force(table.options)
        return [
            f"{option.name}: built with “{option.choices[built[key]]}”, "
            f"but this table plays “{option.choices[played[key]]}”."
            for key, option in self.rules.options.items()
            if option.creation and built[key] != played[key]
        ]
