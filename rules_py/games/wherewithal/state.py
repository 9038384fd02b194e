"""What is stored: characters, tables, and the contest that is set up or open at one."""

from collections.abc import Collection
from dataclasses import dataclass, field
from typing import Literal

from rules_py.errors import Refusal
from rules_py.games.wherewithal.limits import MOST_CONTEST_SIDES, MOST_DICE, Die, clipped
from rules_py.shapes import Count
from rules_py.state import SECRET, Character, Table

Kind = Literal["character", "saved", "npc", "obstacle", "advantage"]
# What fills a pool.
Source = Literal["refreshment", "minor_motive", "major_motive"]


@dataclass(frozen=True, kw_only=True)
class Ability:
    name: str = ""
    die: Die
    """The number of sides on its die."""
    sorcery: bool = False
    learned: bool = False
    """Whether it was gained in play, and so can earn no descriptor."""
    bought_off: bool = False
    """Whether it was a weakness at creation, and has been developed since."""

    @property
    def called(self) -> str:
        return clipped(self.name) or "Unnamed ability"


@dataclass(frozen=True, kw_only=True)
class Hero(Character):
    """A player's character."""

    concept: str = ""
    """Who they are, in a line."""
    abilities: tuple[Ability, ...] = ()
    descriptors: tuple[str, ...] = ()
    major_motive: str = ""
    minor_motive: str = ""
    pool: Count | None = None
    """Points in the pool. Until play changes it, it is empty and the starting pool applies."""

    @property
    def written_descriptors(self) -> dict[int, str]:
        """The descriptors that are not blank, by position."""
        return {at: each.strip() for at, each in enumerate(self.descriptors) if each.strip()}


@dataclass(frozen=True, kw_only=True)
class Opponent:
    """An NPC or an obstacle, kept to be used again."""

    name: str
    about: str = ""
    obstacle: bool = False
    """Whether it is an obstacle, which cannot botch."""
    abilities: tuple[Ability, ...]
    """Its dice. An obstacle's need no names."""

    @property
    def first_ability(self) -> tuple[int, ...]:
        """The positions of its dice: “Claws 2d10” has two."""
        return self.positions_of([each.name for each in self.abilities[:1]])

    def positions_of(self, names: Collection[str]) -> tuple[int, ...]:
        return tuple(at for at, each in enumerate(self.abilities) if each.name in names)


@dataclass(frozen=True, kw_only=True)
class Rolled:
    """A die that lies on the table."""

    die: Die
    faces: tuple[Count, ...]
    """Every face that it has shown. The last one stands."""
    label: str = ""
    """Why it is in the contest, such as an ability's name."""

    @property
    def face(self) -> int:
        return self.faces[-1]


@dataclass(frozen=True, kw_only=True)
class Side:
    name: str
    characters: tuple[str, ...] = ()
    """The ids of the characters on it."""
    dice: tuple[Rolled, ...]
    can_botch: bool = True
    botched: bool = False
    """Whether it has botched at any point in this contest."""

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
class Entrant:
    """Someone or something that brings dice to a side.

    A character or a saved opponent is `who`, and rolls the `abilities` at those positions.
    The other kinds are made up on the spot from `name` and `dice`.
    """

    kind: Kind = "character"
    who: str = ""
    abilities: tuple[Count, ...] = ()
    descriptor: Count | None = None
    improved: Count | None = None
    """The ability that the descriptor improves. Left out, it is the best one that can improve."""
    name: str = ""
    dice: tuple[Die, ...] = ()
    ready: bool = False
    """Whether a character's player has finished picking."""
    shown: bool = False
    """Whether the players see an NPC or obstacle before it is rolled."""


# The entrants of each side.
Sides = tuple[tuple[Entrant, ...], ...]


@dataclass(frozen=True, kw_only=True)
class SetUp:
    """A contest before its roll. Once closed, it is kept so that it can be used again."""

    stakes: str = ""
    sides: Sides = field(default=(), metadata=SECRET)
    on_show: Sides = ()
    """What the players see of `sides`. It is empty unless the set-up is open."""


@dataclass(frozen=True)
class Claim:
    """A player's request for points, which waits for the GM."""

    who: str
    source: Source


@dataclass(frozen=True, kw_only=True)
class WherewithalTable(Table):
    set_up: SetUp = SetUp()
    contest: Contest | None = None
    contests_rolled: Count = 0
    """It tells one contest from the next."""
    passed: tuple[str, ...] = ()
    """The characters who accept the open contest's dice as they lie."""
    narration: str = field(default="", metadata=SECRET)
    """What happens when the open contest is settled, as far as the GM has typed it."""
    penalized: tuple[str, ...] = ()
    """The names of the sides that botched the last contest, until the next is rolled."""
    claims: tuple[Claim, ...] = ()
    opponents: dict[str, Opponent] = field(default_factory=dict, metadata=SECRET)
    """The GM's own NPCs and obstacles. One with a ready-made one's id takes its place."""
    opponents_made: Count = field(default=0, metadata=SECRET)
    """The highest number that one has had in its id, so that no id is used twice."""
    adventure: str = field(default="", metadata=SECRET)
    """The id of the adventure whose NPCs, obstacles and contests are at hand."""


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
