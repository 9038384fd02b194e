"""Moves are pure: a Play and arguments go in, an Outcome or a Refusal comes out.

The moves here are those that every game's table has.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, Generic, TypeVar

from rules_py.dice.rollers import Roller
from rules_py.errors import Refusal
from rules_py.journal import Change, Line
from rules_py.rules import Rules
from rules_py.state import Character, Table

R = TypeVar("R", bound=Rules)
C = TypeVar("C", bound=Character)
T = TypeVar("T", bound=Table)


@dataclass(frozen=True)
class Play(Generic[R, C, T]):
    """All that a move may look at."""

    rules: R
    table: T
    characters: Mapping[str, C]
    roller: Roller

    @property
    def party(self) -> list[C]:
        return [self.characters[who] for who in self.table.party if who in self.characters]

    def seated(self, who: str) -> C:
        if who not in self.table.party or who not in self.characters:
            raise Refusal("Choose a character who sits at this table.")
        return self.characters[who]

    def chosen(self, option: str) -> str:
        return self.rules.chosen(self.table.options, option)

    def with_table(self, **changes: Any) -> "Play[R, C, T]":
        return replace(self, table=replace(self.table, **changes))

    def with_character(self, character: C) -> "Play[R, C, T]":
        return replace(self, characters={**self.characters, character.id: character})


# The state after a move, and its lines for the journal.
Outcome = tuple[Play[R, C, T], list[Line]]
AnyPlay = Play[Any, Any, Any]
AnyOutcome = Outcome[Any, Any, Any]
Move = Callable[..., AnyOutcome]


def seat(play: AnyPlay, who: str) -> AnyOutcome:
    if who not in play.characters:
        raise Refusal("That character is no longer on this device.")
    name = play.characters[who].called
    if who in play.table.party:
        raise Refusal(f"{name} already sits at this table.")
    return play.with_table(party=(*play.table.party, who)), [Line(f"{name} joins the table.")]


def unseat(play: AnyPlay, who: str) -> AnyOutcome:
    name = play.seated(who).called
    party = tuple(other for other in play.table.party if other != who)
    return play.with_table(party=party), [Line(f"{name} gives up their seat.")]


def choose_option(play: AnyPlay, option: str, choice: str) -> AnyOutcome:
    options = with_choice(play.rules, play.table.options, option, choice)
    declared = play.rules.options[option]
    change = Change(declared.name, declared.choices[play.chosen(option)], declared.choices[choice])
    return play.with_table(options=options), [Line("An option changes.", changes=(change,))]


def rename_table(play: AnyPlay, name: str) -> AnyOutcome:
    renamed = play.with_table(name=name.strip())
    change = Change("Name", play.table.called, renamed.table.called)
    return renamed, [Line("The table is renamed.", changes=(change,))]


def take_note(play: AnyPlay, text: str) -> AnyOutcome:
    if not text.strip():
        raise Refusal("Write the note first.")
    return play, [Line(text.strip(), kind="note")]


def with_choice(
    rules: Rules, options: Mapping[str, str], option: str, choice: str
) -> dict[str, str]:
    if option not in rules.options or choice not in rules.options[option].choices:
        raise Refusal("This edition has no such option.")
    return {**rules.in_force(options), **options, option: choice}


def with_common_moves(moves: Sequence[Move]) -> dict[str, Move]:
    """A game's moves and the common ones, by name."""
    common: tuple[Move, ...] = (seat, unseat, choose_option, rename_table, take_note)
    return {move.__name__: move for move in (*common, *moves)}
