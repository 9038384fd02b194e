"""What the `rules.yaml` of a game in YAML alone may declare."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property
from typing import Annotated, Any, Literal

from rules_py import moves
from rules_py.games.kit.state import Amount, Boxes, KitCharacter, KitTable
from rules_py.rules import Named, Rules, Samples
from rules_py.shapes import Between
from rules_py.words import signed, unaccented, with_minus


class _NumberOrText:
    """Tells editors that a formula may be a bare number."""

    def __get_pydantic_json_schema__(self, schema: Any, handler: Callable[[Any], Any]) -> Any:
        return {**handler(schema), "type": ["string", "integer"]}


Formula = Annotated[str, _NumberOrText()]
Size = Annotated[int, Between(1, 99)]


@dataclass(frozen=True, kw_only=True)
class Text(Named):
    """Something that a player writes."""

    examples: tuple[str, ...] = ()
    """“Surprise me” takes one of these."""


@dataclass(frozen=True, kw_only=True)
class Number(Named):
    """A count that a player sets and changes freely, such as age or coins."""

    start: Amount = 0
    least: Amount = 0
    most: Amount = 9999


@dataclass(frozen=True, kw_only=True)
class Stat(Named):
    start: Amount = 0
    """Its value before points, the array or dice add to it."""


@dataclass(frozen=True, kw_only=True)
class StatsBy:
    """How a new character gets their stats: give one of `points`, `array` and `dice`."""

    points: Boxes = 0
    """How many to share out."""
    most: Amount | None = None
    """The highest that points may take a stat."""
    array: tuple[Amount, ...] = ()
    """One value for each stat, to place as the player likes."""
    dice: str = ""
    """What is rolled for each stat, such as `3d6`."""


@dataclass(frozen=True, kw_only=True)
class Derived(Named):
    formula: Formula
    """Such as `10 + @grit`. It may use stats, numbers and the derived values above it."""


@dataclass(frozen=True, kw_only=True)
class Track(Named):
    """A row of boxes to mark."""

    size: Formula
    counts_down: bool = False
    """Whether it shows what is left, as hit points do."""
    at_the_end: str = ""
    """What happens when its last box is marked."""


@dataclass(frozen=True, kw_only=True)
class Item(Named):
    """Something to pick from a list, or a condition."""

    adds: dict[str, Amount] = field(default_factory=dict)
    """What it adds to stats, derived values and the sizes of tracks, by id."""
    tags: tuple[str, ...] = ()
    """Words to show beside it, and to find it by."""

    @cached_property
    def findable(self) -> str:
        return unaccented(" ".join((self.name, *self.tags, self.about)))


@dataclass(frozen=True, kw_only=True)
class PickList(Named):
    pick: Boxes = 1
    """How many a new character takes. With 1 it is a plain choice."""
    items: dict[str, Item]


@dataclass(frozen=True, kw_only=True)
class Playbook(Named):
    start: dict[str, Amount] = field(default_factory=dict)
    """Starting values of stats and numbers, in place of their own."""
    gear: tuple[str, ...] = ()
    """The ids of what it starts with."""
    lists: dict[str, PickList] = field(default_factory=dict)


@dataclass(frozen=True, kw_only=True)
class GearItem(Item):
    load: Boxes = 1


@dataclass(frozen=True, kw_only=True)
class Gear:
    name: str = "Gear"
    load_name: str = "Load"
    limit: Formula = ""
    """How much load a character can carry. Without it there is no limit."""
    items: dict[str, GearItem] = field(default_factory=dict)


@dataclass(frozen=True, kw_only=True)
class Advance(Named):
    """Something to buy in play: give one of `raises` and `pick_from`."""

    price: Formula
    """It may use `@current`: the value to be raised, or how many of the list the character has."""
    paid_with: str
    """The id of a number or a track."""
    raises: tuple[str, ...] = ()
    """The stats, derived values or tracks, of which one goes up by 1."""
    most: Amount | None = None
    """The highest that it may take one."""
    pick_from: str = ""
    """The id of a list, from which one more is picked."""


@dataclass(frozen=True, kw_only=True)
class Modifier:
    """What a player is asked for at each roll that has `modifier: true`."""

    name: str = "Modifier"
    least: Annotated[int, Between(-100, 0)] = -3
    most: Annotated[int, Between(0, 100)] = 3


@dataclass(frozen=True, kw_only=True)
class Band(Named):
    """An outcome, and the totals that give it. `about` says what happens."""

    least: Formula = ""
    most: Formula = ""
    tone: Literal["plain", "good", "mixed", "bad"] = "plain"
    mark: dict[str, Formula] = field(default_factory=dict)
    """How many boxes to mark, by the id of a track or a shared track. It may be dice."""
    tick: dict[str, Formula] = field(default_factory=dict)
    """How many ticks, by the id of a clock. It may be dice."""
    roll_on: str = ""
    """The id of a random table."""


@dataclass(frozen=True, kw_only=True)
class Roll(Named):
    dice: str
    """Such as `2d6 + @grit`, `d20` or `(@stat)d6kh1`. `@stat` is chosen at the roll."""
    in_words: str = ""
    """How to say its dice to players, where the notation is hard to read."""
    stats: tuple[str, ...] = ()
    """What `@stat` may be. Without it, any stat."""
    modifier: bool = False
    """Whether to ask for one. It goes where `@modifier` stands, or else is added to the total."""
    advantage: str = ""
    """What to roll in place of `dice`, with advantage."""
    disadvantage: str = ""
    without_dice: str = ""
    """What to roll when a pool has no dice, such as `2d6kl1`."""
    needs: str = ""
    """The id of a playbook, or of something picked or carried, without which it is not offered."""
    outcomes: dict[str, Band] = field(default_factory=dict)
    """The first whose totals hold the roll is what happens."""


@dataclass(frozen=True, kw_only=True)
class Clock(Named):
    size: Size
    at_the_end: str = ""
    """What happens when it fills."""


@dataclass(frozen=True, kw_only=True)
class ReadyNpc(Named):
    """Players see the name and `about`, once the GM introduces them."""

    secret: str = ""
    boxes: Boxes = 0
    """The size of a track for the GM to mark, such as their harm."""


@dataclass(frozen=True, kw_only=True)
class KitSamples(Samples):
    characters: dict[str, KitCharacter] = field(default_factory=dict)


@dataclass(frozen=True, kw_only=True)
class KitRules(Rules):
    names: tuple[str, ...] = ()
    """For “Surprise me”."""
    texts: dict[str, Text] = field(default_factory=dict)
    numbers: dict[str, Number] = field(default_factory=dict)
    stats: dict[str, Stat] = field(default_factory=dict)
    stats_by: StatsBy = field(default_factory=StatsBy)
    signed_stats: bool = False
    """Whether a stat is written with its sign, as +2."""
    derived: dict[str, Derived] = field(default_factory=dict)
    tracks: dict[str, Track] = field(default_factory=dict)
    conditions: dict[str, Item] = field(default_factory=dict)
    lists: dict[str, PickList] = field(default_factory=dict)
    playbook_name: str = "Playbook"
    """What the game calls one, such as “Class”."""
    playbooks: dict[str, Playbook] = field(default_factory=dict)
    gear: Gear = field(default_factory=Gear)
    advances: dict[str, Advance] = field(default_factory=dict)
    modifier: Modifier = field(default_factory=Modifier)
    rolls: dict[str, Roll]
    clocks: dict[str, Clock] = field(default_factory=dict)
    shared_tracks: dict[str, Track] = field(default_factory=dict)
    npcs: dict[str, ReadyNpc] = field(default_factory=dict)
    samples: KitSamples

    @cached_property
    def named(self) -> dict[str, Named]:
        """All that has a value, by id."""
        parts = self.stats, self.numbers, self.derived, self.tracks, self.shared_tracks, self.clocks
        return {key: each for part in parts for key, each in part.items()}

    def lists_of(self, playbook: str) -> dict[str, PickList]:
        """The playbook's own, then those for everyone."""
        own = self.playbooks[playbook].lists if playbook in self.playbooks else {}
        return own | {key: each for key, each in self.lists.items() if key not in own}

    def every_list(self) -> list[tuple[str, PickList]]:
        """With their ids, which playbooks may share."""
        groups = (self.lists, *(each.lists for each in self.playbooks.values()))
        return [entry for group in groups for entry in group.items()]

    def written(self, key: str, value: int) -> str:
        """A value as a sheet shows it."""
        return signed(value) if self.signed_stats and key in self.stats else with_minus(value)


KitPlay = moves.Play[KitRules, KitCharacter, KitTable]
Outcome = moves.Outcome[KitRules, KitCharacter, KitTable]
