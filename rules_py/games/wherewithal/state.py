"""What is stored: characters, tables, and the contest that is open at one."""

from dataclasses import dataclass, field

from rules_py import state
from rules_py.errors import Refusal
from rules_py.games.wherewithal.limits import MOST_DICE, MOST_SIDES, Die, clipped
from rules_py.shapes import Count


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
class Character(state.Character):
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

    def side_of(self, who: str) -> int | None:
        return next((at for at, side in enumerate(self.sides) if who in side.characters), None)


@dataclass(frozen=True, kw_only=True)
class Table(state.Table):
    contest: Contest | None = None
    opponents: dict[str, Opponent] = field(default_factory=dict)
    """The GM's own NPCs and obstacles. One with a ready-made one's id takes its place."""


def check_size(sides: int, dice: int) -> None:
    if sides < 2:
        raise Refusal("A contest needs at least two sides.")
    if sides > MOST_SIDES:
        raise Refusal(f"A contest here takes up to {MOST_SIDES} sides. Join some as allies.")
    if dice > MOST_DICE:
        raise Refusal(
            f"A contest here takes up to {MOST_DICE} dice in all, and this has {dice:,}. "
            "Leave out those that matter least."
        )
