"""Moves are pure: a Play and arguments go in, an Outcome or a Refusal comes out."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from typing import Any, Generic, TypeVar

from rules_py.aims import Aim, gms_last_move
from rules_py.dice.rollers import Roller
from rules_py.errors import Refusal
from rules_py.journal import Line
from rules_py.rules import Rules
from rules_py.state import Character, Table

__all__ = ["SPECTATOR", "Move", "Outcome", "Play", "Player", "move"]

R = TypeVar("R", bound=Rules)
C = TypeVar("C", bound=Character)
T = TypeVar("T", bound=Table)
F = TypeVar("F", bound=Callable[..., object])


@dataclass(frozen=True)
class Actor:
    """Who is making a move or looking on: the GM, the player of character `who`, or a spectator."""

    who: str = ""
    is_gm: bool = False


GM = Actor(is_gm=True)
SPECTATOR = Actor()
"""Someone who looks on, and plays no character."""


@dataclass(frozen=True)
class Play(Generic[R, C, T]):
    """Everything that a move may look at: the rules, the table, its characters and the dice."""

    rules: R
    table: T
    characters: Mapping[str, C]
    roller: Roller
    actor: Actor = GM
    seated_at: tuple[T, ...] = ()
    """On a sheet, the tables on this device at which its character sits. Moves only read them."""
    occasion: str = ""
    """An id that no other move gets, not even after an Undo. Store it with whatever this move
    begins, such as a contest, and give it to that thing's forms as `data-about`."""
    between_sessions: bool = False
    """Whether a player is acting while the GM is away. Only a move that `can_wait` gets here."""
    gm_moves: int = 0
    """How many of the GM's moves have written in the journal."""

    @property
    def on_sheet(self) -> bool:
        """Whether this is a sheet: a table of one, which has its character's id."""
        return self.table.party == (self.table.id,)

    @property
    def party(self) -> list[C]:
        return [self.characters[who] for who in self.table.party if who in self.characters]

    def seated(self, who: str) -> C:
        """Return the seated character with that id, or raise a Refusal."""
        if who not in self.table.party or who not in self.characters:
            raise Refusal("Choose a character who sits at this table.")
        return self.characters[who]

    def chosen(self, option: str) -> str:
        """The id of this table's choice for an option."""
        return self.rules.chosen(self.table.options, option)

    def with_table(self, **changes: Any) -> "Play[R, C, T]":
        """Return a copy of the play with some fields of the table changed."""
        return replace(self, table=replace(self.table, **changes))

    def with_tabletop(self, **changes: Any) -> "Play[R, C, T]":
        """Return a copy of the play with some fields of `table.tabletop` changed."""
        return self.with_table(tabletop=replace(self.table.tabletop, **changes))

    def with_character(self, character: C) -> "Play[R, C, T]":
        """Return a copy of the play with this version of a character."""
        return replace(self, characters={**self.characters, character.id: character})


Outcome = tuple[Play[R, C, T], list[Line]]
"""The state after a move, and its lines for the journal."""
AnyPlay = Play[Any, Any, Any]
AnyOutcome = Outcome[Any, Any, Any]
Move = Callable[..., AnyOutcome]
"""`move(play, ...)`. Its further arguments are decoded by their annotations."""
Opening = Callable[[AnyPlay, bool], AnyOutcome]


@dataclass(frozen=True)
class Player:
    """The player who may make a move, besides the GM.

    `Player("who")` plays the character that the move's argument `who` names.
    `Player(lambda play: play.table.owed)` plays the one that the function finds.
    `Player()` is anyone who plays a character at the table.
    """

    character: str | Callable[[AnyPlay], str] | None = None

    def is_acting(self, play: AnyPlay, args: Mapping[str, object]) -> bool:
        who = play.actor.who
        if who not in play.table.party:
            return False
        if isinstance(self.character, str):
            return args.get(self.character) == who
        return self.character is None or self.character(play) == who


@dataclass(frozen=True)
class Declared:
    """The settings that `@move` attaches to a move."""

    by: Player | None = None
    part_of: str = ""
    aimed_at: Aim = gms_last_move
    can_wait: bool = False
    outside_undo: bool = False


def move(
    *,
    by: Player | None = None,
    part_of: str = "",
    aimed_at: Aim = gms_last_move,
    can_wait: bool = False,
    outside_undo: bool = False,
) -> Callable[[F], F]:
    """Let a player make this move. A function without it is a move too, and the GM's alone.

    Moves that write no line and are `part_of` the same thing, such as "the set-up", are one
    undo step when they follow each other. Undo calls the step by those words.

    A move is refused if what it is `aimed_at` has changed since its button was drawn. Without an
    aim, a player's tap is refused if the GM has made a move in the meantime.

    A move that `can_wait`, such as spending XP, can be made while the GM is away. The player's
    phone shows it at once, and the table makes it again when it returns. It must roll no dice.

    A move that is `outside_undo` and writes no line leaves no step, and so no trace of who made it.

    >>> @move(by=Player("who"))
    ... def wave(play: Play, who: str) -> Outcome:
    ...     return play, [Line(f"{play.seated(who).called} waves.")]
    """

    def declare(function: F) -> F:
        vars(function)["declared"] = Declared(by, part_of, aimed_at, can_wait, outside_undo)
        return function

    return declare


def declared_of(function: Move) -> Declared:
    return getattr(function, "declared", Declared())
