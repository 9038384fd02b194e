"""The stored shapes: characters, tables, and the contest that is set up or open at a table."""

from collections.abc import Collection
from dataclasses import dataclass, field
from typing import Literal

from rules_py.errors import Refusal
from rules_py.games.wherewithal.limits import MOST_CONTEST_SIDES, MOST_DICE, Die, clipped
from rules_py.shapes import Count
from rules_py.state import SECRET, UNTIL_SHOWN, WORDS, Character, Revealable, Table

Kind = Literal["character", "saved", "npc", "obstacle", "advantage"]
# The ways to fill a pool.
Source = Literal["refreshment", "minor_motive", "major_motive"]


@dataclass(frozen=True, kw_only=True)
class Ability:
    name: str = ""
    die: Die
    """The number of sides on its die."""
    sorcery: bool = False
    learned: bool = False
    """Whether the ability was gained in play, and so can earn no descriptor."""
    bought_off: bool = False
    """Whether the ability was a weakness at creation, and has been developed since."""

    @property
    def called(self) -> str:
        return clipped(self.name) or "Unnamed ability"


@dataclass(frozen=True, kw_only=True)
class Hero(Character):
    """A player's character."""

    concept: str = field(default="", metadata=WORDS)
    """Who they are, in a line."""
    abilities: tuple[Ability, ...] = ()
    descriptors: tuple[str, ...] = field(default=(), metadata=WORDS)
    major_motive: str = field(default="", metadata=WORDS)
    minor_motive: str = field(default="", metadata=WORDS)
    pool: Count | None = None
    """Points in the pool.

    Until play changes the pool, this is empty and the starting pool applies.
    """

    @property
    def written_descriptors(self) -> dict[int, str]:
        """The descriptors that are not blank, by position."""
        return {at: each.strip() for at, each in enumerate(self.descriptors) if each.strip()}


@dataclass(frozen=True, kw_only=True)
class Opposition:
    """The dice that an NPC or an obstacle brings to a contest."""

    obstacle: bool = False
    """Whether it is an obstacle, which cannot botch."""
    abilities: tuple[Ability, ...]
    """One ability for each die. An obstacle's abilities need no names."""

    @property
    def first_ability(self) -> tuple[int, ...]:
        """The positions of the first ability's dice. “Claws 2d10” has two."""
        return self.positions_of([each.name for each in self.abilities[:1]])

    def positions_of(self, names: Collection[str]) -> tuple[int, ...]:
        return tuple(at for at, each in enumerate(self.abilities) if each.name in names)


@dataclass(frozen=True, kw_only=True)
class Opponent(Opposition):
    """An NPC or an obstacle, kept to be used again."""

    name: str
    about: str = ""
    """For the GM alone."""


@dataclass(frozen=True, kw_only=True)
class Rolled:
    """A die that lies on the table."""

    die: Die
    faces: tuple[Count, ...]
    """Every face that the die has shown. The last one stands."""
    label: str = ""
    """Why the die is in the contest, such as an ability's name."""

    @property
    def face(self) -> int:
        return self.faces[-1]


@dataclass(frozen=True, kw_only=True)
class Side:
    name: str
    characters: tuple[str, ...] = ()
    """The ids of the characters on this side."""
    dice: tuple[Rolled, ...]
    can_botch: bool = True
    botched: bool = False
    """Whether this side has botched at any point in the contest."""

    @property
    def result(self) -> int:
        return min(each.face for each in self.dice)


@dataclass(frozen=True, kw_only=True)
class Contest:
    """A contest that has been rolled and not yet settled."""

    stakes: str = ""
    sides: tuple[Side, ...]

    def __post_init__(self) -> None:
        dice = [each for side in self.sides for each in side.dice]
        check_size(len(self.sides), len(dice))
        if not all(side.dice for side in self.sides):
            raise Refusal("Every side of a contest needs a die.")
        if not all(each.faces and 1 <= each.face <= each.die for each in dice):
            raise Refusal("Every die in a contest must show one of its own faces.")

    @property
    def results(self) -> list[int]:
        return [side.result for side in self.sides]

    @property
    def botchers(self) -> tuple[str, ...]:
        """The names of the sides that have botched."""
        return tuple(side.name for side in self.sides if side.botched)

    def side_of(self, who: str) -> int | None:
        return next((at for at, side in enumerate(self.sides) if who in side.characters), None)


@dataclass(frozen=True, kw_only=True)
class Entrant(Revealable):
    """Someone or something that brings dice to a side.

    A character or a saved opponent is `who`, and rolls the `abilities` at those positions.
    The other kinds are made up on the spot from `name` and `dice`. Players see an NPC or an
    obstacle before the roll only if it is `shown`.
    """

    kind: Kind = "character"
    who: str = field(default="", metadata=UNTIL_SHOWN)
    abilities: tuple[Count, ...] = field(default=(), metadata=UNTIL_SHOWN)
    descriptor: Count | None = None
    improved: Count | None = None
    """The ability that the descriptor improves. Left out, it is the best one that can improve."""
    name: str = field(default="", metadata=UNTIL_SHOWN)
    dice: tuple[Die, ...] = ()
    ready: bool = False
    """Whether a character's player has finished picking, or has thrown."""
    picked: tuple[Ability, ...] = field(default=(), metadata=UNTIL_SHOWN)
    """A copy of each picked ability, by which a pick is found again if it has moved."""
    picked_descriptor: str = ""
    is_obstacle: bool = field(default=False, metadata=UNTIL_SHOWN)

    def is_shown_to(self, who: str) -> bool:
        return self.kind in ("character", "advantage") or super().is_shown_to(who)


# The entrants of each side.
Sides = tuple[tuple[Entrant, ...], ...]


@dataclass(frozen=True, kw_only=True)
class SetUp:
    """A contest before its roll."""

    stakes: str = ""
    sides: Sides = ()
    """The entrants of each side. There are no sides unless a set-up is open."""
    players_throw: bool = False
    """Whether the contest is rolled as soon as every character in it has thrown."""
    occasion: str = ""
    last: Sides = field(default=(), metadata=SECRET)
    """The sides of the set-up that was last closed or rolled, to be used again."""


@dataclass(frozen=True)
class Claim:
    """A player's request for points, which waits for the GM."""

    who: str
    source: Source


@dataclass(frozen=True, kw_only=True)
class WherewithalTable(Table):
    asking: tuple[Entrant, ...] = ()
    """The characters whose players have asked for a contest, each with the ability to roll."""
    set_up: SetUp = SetUp()
    contest: Contest | None = None
    rolled_on: str = ""
    """The occasion of the last contest's roll."""
    passed: tuple[str, ...] = ()
    """The characters who accept the open contest's dice as they lie."""
    narration: str = field(default="", metadata=SECRET)
    """The GM's narration of the open contest's outcome, as far as it has been typed."""
    penalized: tuple[str, ...] = ()
    """The names of the sides that botched the last contest, until the next is rolled."""
    claims: tuple[Claim, ...] = ()
    opposition: dict[str, Opposition] = field(default_factory=dict, metadata=SECRET)
    """The dice of the cast, by key. A ready-made opponent has no entry here until it is edited."""


def check_size(sides: int, dice: int) -> None:
    if sides < 2:
        raise Refusal("A contest needs at least two sides.")
    if sides > MOST_CONTEST_SIDES:
        raise Refusal(
            f"A contest here takes up to {MOST_CONTEST_SIDES} sides. Join some as allies."
        )
    if dice > MOST_DICE:
        raise Refusal(
            f"A contest here takes up to {MOST_DICE} dice in all, and this has {dice:,}. "
            "Leave out those that matter least."
        )
