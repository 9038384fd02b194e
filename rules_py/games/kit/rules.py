"""What the `rules.yaml` of a game in YAML alone may declare. `reading/` makes a model of it."""

from dataclasses import dataclass, field
from typing import Annotated

from rules_py import moves
from rules_py.games.kit import cites
from rules_py.games.kit.declared.actions import (
    Action,
    Advance,
    EachRoll,
    Modifier,
    Roll,
)
from rules_py.games.kit.declared.fields import (
    AnyField,
    Clock,
    Condition,
    Derived,
    Formula,
    Gear,
    Number,
    PickList,
    Rolled,
    Scale,
    Stat,
    Text,
    Track,
)
from rules_py.games.kit.state import Amount, Boxes, KitCharacter, KitTable
from rules_py.rules import Dial, Named, Rules, Samples

Starts = dict[str, Formula | Rolled]


@dataclass(frozen=True, kw_only=True)
class StatsBy:
    """How a new character gets their stats: give one of `points`, `array` and `dice`."""

    points: Annotated[Boxes, Dial("Points to share")] = 0
    """How many to share out."""
    most: Annotated[Amount | None, Dial("Highest stat")] = None
    """The highest that points may take a stat."""
    array: Annotated[tuple[Amount, ...], Dial("Values to place")] = ()
    """One value for each stat, to place as the player likes."""
    dice: Annotated[str, Dial(formula=True)] = ""
    """What is rolled for each stat, such as `3d6`."""
    swaps: Boxes = 0
    """How many times two rolled stats may change places."""


@dataclass(frozen=True, kw_only=True)
class Playbook(Named):
    start: Annotated[dict[str, Amount], Dial("Starting {}")] = field(default_factory=dict)
    """Starting values of stats and numbers, in place of their own."""
    fields: Annotated[Starts, Dial("Starting {}")] = field(default_factory=dict)
    """Its own start for any field, such as a die. Dice for a number or a size are rolled once."""
    gear: tuple[str, ...] = ()
    """The ids of what it starts with."""
    lists: dict[str, PickList] = field(default_factory=dict)


@dataclass(frozen=True, kw_only=True)
class ReadyNpc(Named):
    """Players see the name and `about`, once the GM introduces them."""

    secret: str = ""
    boxes: Boxes = 0
    """The size of a track for the GM to mark, such as their harm."""
    tags: tuple[str, ...] = ()
    stats: Annotated[Starts, Dial("{}")] = field(default_factory=dict)
    """Its stats, and any other field that is no track."""
    tracks: Annotated[Starts, Dial("{}")] = field(default_factory=dict)
    """The size of each. Dice are rolled for each one that comes to the table."""
    rolls: Annotated[dict[str, Formula | Roll], Dial("{}")] = field(default_factory=dict)
    actions: dict[str, Action] = field(default_factory=dict)
    """What it can do without a roll."""


@dataclass(frozen=True, kw_only=True)
class Bestiary:
    name: str = "Bestiary"
    fields: dict[str, AnyField] = field(default_factory=dict)
    """What NPCs have that characters do not."""
    each_roll: EachRoll = field(default_factory=EachRoll)
    """The other keys of each roll of an NPC that is written as its dice alone."""


@dataclass(frozen=True, kw_only=True)
class SheetGroup:
    name: str = ""
    parts: tuple[str, ...]
    """The ids of values, lists, rolls and actions, or a key such as `stats` for all under it."""
    folded: bool = False


@dataclass(frozen=True, kw_only=True)
class KitSamples(Samples):
    characters: dict[str, KitCharacter] = field(default_factory=dict)


@dataclass(frozen=True, kw_only=True)
class KitRules(Rules):
    names: tuple[str, ...] = ()
    """For “Surprise me”."""
    texts: dict[str, Text] = field(default_factory=dict)
    numbers: dict[str, Number] = field(default_factory=dict)
    stats: Annotated[dict[str, Stat], Dial(rule=cites.STATS)] = field(default_factory=dict)
    stats_by: Annotated[StatsBy, Dial(rule=cites.STATS, first=1)] = field(default_factory=StatsBy)
    signed_stats: bool = False
    """Whether a stat is written with its sign, as +2."""
    derived: Annotated[dict[str, Derived], Dial(rule=cites.STATS)] = field(default_factory=dict)
    tracks: Annotated[dict[str, Track], Dial(rule=cites.TRACKS, first=2)] = field(
        default_factory=dict
    )
    fields: dict[str, AnyField] = field(default_factory=dict)
    """A character's choices, flags and dice."""
    scales: dict[str, Scale] = field(default_factory=dict)
    conditions: Annotated[dict[str, Condition], Dial(rule=cites.CONDITIONS)] = field(
        default_factory=dict
    )
    lists: Annotated[dict[str, PickList], Dial(rule=cites.of_list("{}"))] = field(
        default_factory=dict
    )
    playbook_name: str = "Playbook"
    """What the game calls one, such as “Class”."""
    playbooks: Annotated[dict[str, Playbook], Dial(rule=cites.of_playbook("{}"))] = field(
        default_factory=dict
    )
    gear: Annotated[Gear, Dial(rule=cites.GEAR)] = field(default_factory=Gear)
    advances: Annotated[dict[str, Advance], Dial(rule=cites.ADVANCES)] = field(default_factory=dict)
    modifier: Modifier = field(default_factory=Modifier)
    rolls: Annotated[dict[str, Roll], Dial(rule=cites.of_roll("{}"), first=3)]
    actions: Annotated[dict[str, Action], Dial(rule=cites.of_roll("{}"))] = field(
        default_factory=dict
    )
    clocks: Annotated[dict[str, Clock], Dial(rule="about_clocks")] = field(default_factory=dict)
    shared_tracks: Annotated[dict[str, Track], Dial(rule="about_clocks")] = field(
        default_factory=dict
    )
    shared_fields: dict[str, AnyField] = field(default_factory=dict)
    shared_lists: dict[str, PickList] = field(default_factory=dict)
    npcs: Annotated[dict[str, ReadyNpc], Dial(rule=cites.BESTIARY)] = field(default_factory=dict)
    bestiary: Bestiary = field(default_factory=Bestiary)
    sheet: tuple[SheetGroup, ...] = ()
    """The sheet's parts, from the top. Whatever is left out follows."""
    samples: KitSamples


KitPlay = moves.Play[KitRules, KitCharacter, KitTable]
Outcome = moves.Outcome[KitRules, KitCharacter, KitTable]
