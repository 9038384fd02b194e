"""A game paired with this site's data."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, fields, replace
from functools import cached_property
from importlib import import_module
from typing import Any

from rules_py.aims import Aim
from rules_py.game import AnyGame
from rules_py.house_rules import BuiltUnder, HouseRules
from rules_py.moves import Move, declared_of
from rules_py.state import WORDS, Problem
from rules_py.tabletop import adventures, cast, corrections, counters, decks, handouts, notes, table

__all__ = ["Edition"]

TABLETOP_MOVES = tuple(
    move for each in (cast, counters, decks, handouts, notes, adventures) for move in each.MOVES
)


def load_game(game: str) -> AnyGame:
    loaded: AnyGame = import_module(f"rules_py.games.{game}").GAME
    return loaded


@dataclass(frozen=True)
class StorySection:
    """A section of an adventure, as the build drew it for the GM's table."""

    title: str
    pieces: Sequence[str]
    """The section's HTML, cut at each place where the site's root address must be inserted."""

    def html(self, base: str) -> str:
        return base.join(self.pieces)


@dataclass(frozen=True)
class Edition:
    """A game with the numbers and words that this site publishes for it."""

    id: str
    game: AnyGame
    rules: Any
    links: Mapping[str, Sequence[str]]
    """The title and address of each rule, ruling, option and section, by id."""
    briefs: Mapping[str, str] = field(default_factory=dict)
    """Each rule and ruling in one line of plain words, by id."""
    stories: Mapping[str, Mapping[str, StorySection]] = field(default_factory=dict)
    """The sections of each adventure, by their ids."""
    workshop: str = ""
    """The address of the game's Workshop."""
    house_rules: HouseRules | None = None
    """The house rules that this edition includes, if any."""

    @property
    def built_under(self) -> BuiltUnder | None:
        """The mark that a character gets when it is built under this edition's house rules."""
        return self.house_rules.as_built_under if self.house_rules else None

    @property
    def templates(self) -> str:
        """The name of the folder that holds the game's templates."""
        return self.game.based_on or self.id

    @cached_property
    def widgets(self) -> dict[str, Any]:
        return {each.name: each for each in self.game.widgets}

    @cached_property
    def table_moves(self) -> dict[str, Move]:
        return self._moves_of("table", (*TABLETOP_MOVES, *self.game.moves))

    @cached_property
    def sheet_moves(self) -> dict[str, Move]:
        return self._moves_of("sheet", ())

    @cached_property
    def aims(self) -> list[Aim]:
        moves = (*self.table_moves.values(), *self.sheet_moves.values())
        return list({it.name: it for it in (declared_of(each).aimed_at for each in moves)}.values())

    def _moves_of(self, widget: str, moves: Sequence[Move]) -> dict[str, Move]:
        own = self.widgets[widget].moves if widget in self.widgets else ()
        common = (*table.MOVES, corrections.correcting(self.game.numbers))
        return {each.__name__: each for each in (*common, *moves, *own)}

    def problems(self, character: Any) -> list[Problem]:
        """List the character's problems: first those common to all games, then the game's own."""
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

    def written_about(self, character: Any) -> list[str]:
        """List the free texts that a player wrote about their character for everyone to read."""
        written: list[str] = []
        for each in fields(character):
            if each.metadata == WORDS and each.name not in ("name", "picture_id"):
                value = getattr(character, each.name)
                texts = value.values() if isinstance(value, dict) else value
                written += [value] if isinstance(value, str) else texts
        return [text for text in written if text.strip()]

    def other_rules(self, character: Any) -> str:
        """Name the rules that a character was built under, or return "" if they are these rules."""
        then, now = character.built_under, self.built_under
        if (then and then.checksum) == (now and now.checksum):
            return ""
        if then is None:
            return "the edition’s rules"
        return f"{'another version of ' if now and now.name == then.name else ''}“{then.name}”"

    def rebuilt(self, character: Any) -> Any:
        """Mark a character as built under these rules, and give it the house's default options."""
        house, options = self.house_rules, self.rules.options
        taken = {
            key: it.default_choice
            for key, it in options.items()
            if house and house.option_default(key)
        }
        return replace(character, options=character.options | taken, built_under=self.built_under)

    def mismatches(self, character: Any, table: Any) -> list[str]:
        """Describe each rule or creation option on which a character and its table differ."""
        built, played = self.rules.in_force(character.options), self.rules.in_force(table.options)
        other = self.other_rules(character)
        rules = [f"Built under {other}, and shown under this table’s rules."] if other else []
        return rules + [
            f"{option.name}: built with “{option.choices[built[key]]}”, "
            f"but this table plays “{option.choices[played[key]]}”."
            for key, option in self.rules.options.items()
            if option.creation and built[key] != played[key]
        ]
