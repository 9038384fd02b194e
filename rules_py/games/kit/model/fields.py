"""Typed fields, and what has them: a character, an NPC, the table and a collection's entry."""

from dataclasses import dataclass, field
from fractions import Fraction
from functools import cached_property
from typing import Literal, TypeAlias

from rules_py.dice.formula.tree import Choice, Formula, has_dice
from rules_py.games.kit.state import MOST_AMOUNT
from rules_py.rules import as_id
from rules_py.words import signed, unaccented, with_minus

FieldType = Literal["number", "score", "track", "text", "choice", "flag", "dice"]
"""A number is stored whole. A score, such as a stat, is worked out from its start and additions."""
Start: TypeAlias = Formula | str
"""A text or a choice's id, or else a formula. For a track, that is its size."""
# The key of the test that tells an NPC from a character. No id can be written so.
IS_NPC = "is:NPC"


def label_of(id: str) -> str:
    """The name of something that has only an id."""
    return id[:1].upper() + id[1:].replace("_", " ")


@dataclass(kw_only=True, eq=False)
class Part:
    """Anything in the rules that has an id and a name."""

    id: str
    name: str
    about: str = ""

    def __str__(self) -> str:
        return self.name

    @cached_property
    def findable(self) -> str:
        return unaccented(" ".join((self.name, *getattr(self, "tags", ()), self.about)))


@dataclass(kw_only=True, eq=False)
class Field(Part):
    type: FieldType
    group: str = "fields"
    """The key of `rules.yaml` under which it stands."""
    least: int = -MOST_AMOUNT
    most: int = MOST_AMOUNT
    signed: bool = False
    counts_down: bool = False
    at_the_end: str = ""
    choices: tuple[Choice, ...] = ()
    is_short: bool = False
    """Whether a text is meant to be a word or two."""

    @property
    def is_numeric(self) -> bool:
        return self.type in ("number", "score", "track")

    @property
    def is_stat(self) -> bool:
        return self.group == "stats"

    @property
    def is_clock(self) -> bool:
        return self.group == "clocks"

    @cached_property
    def labels(self) -> dict[str, str]:
        return {each.id: each.label for each in self.choices}

    def written(self, value: int) -> str:
        return signed(value) if self.signed else with_minus(value)

    def is_rolled(self, start: Start | None) -> bool:
        """Whether that start is dice, which are rolled once for a new character or NPC."""
        return self.is_numeric and not isinstance(start, str) and has_dice(start)


@dataclass(kw_only=True, eq=False)
class Kind:
    """The fields and collections that every character has, or every NPC, entry or table."""

    fields: dict[str, Field] = field(default_factory=dict)
    starts: dict[str, Start] = field(default_factory=dict)
    order: tuple[str, ...] = ()
    """The ids of its fields, each after the fields that its formula reads."""
    collections: dict[str, "Collection"] = field(default_factory=dict)
    anywhere: dict[str, "Collection"] = field(default_factory=dict)
    """Its collections and every playbook's lists. Lists that share an id are merged."""

    def group(self, *groups: str) -> list[Field]:
        return [each for each in self.fields.values() if each.group in groups]

    @cached_property
    def automatic(self) -> list["Item"]:
        """The conditions that come and go by themselves."""
        return [it for each in self.collections.values() for it in each.items.values() if it.when]


@dataclass(kw_only=True, eq=False)
class Template(Part):
    """A playbook, an item or a stat block. It may give some fields another start."""

    starts: dict[str, Start] = field(default_factory=dict)
    tags: tuple[str, ...] = ()

    @cached_property
    def answers_to(self) -> frozenset[str]:
        return frozenset((self.id, *map(as_id, self.tags)))


@dataclass(kw_only=True, eq=False)
class Item(Template):
    adds: dict[str, int] = field(default_factory=dict)
    sets: dict[str, int] = field(default_factory=dict)
    load: Fraction | int = 1
    when: Formula | None = None


@dataclass(kw_only=True, eq=False)
class Collection(Part):
    kind: Kind
    """The fields that its entries have."""
    items: dict[str, Item]
    group: str = "lists"
    pick: int = 0
    write_in: bool = False
    only_if: str = ""
    limit: Formula | None = None
    load_name: str = ""
    """Only gear has a load. In any other collection, an entry counts as 1 toward the limit."""
    comes_and_goes: bool = False
    """True of gear and conditions, which are never counted among a character's picks."""
    is_counted: bool = False
    """Whether one can have several of an item."""

    @property
    def is_open(self) -> bool:
        """Whether players add and remove its entries as they please."""
        return self.comes_and_goes or self.write_in

    @property
    def is_used(self) -> bool:
        return bool(self.items) or self.write_in


@dataclass(kw_only=True, eq=False)
class Playbook(Template):
    gear: tuple[str, ...] = ()
    lists: dict[str, Collection] = field(default_factory=dict)
