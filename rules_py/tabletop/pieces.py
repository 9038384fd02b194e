"""The stored shapes of a table's cast, counters and handouts, and their shapes in an adventure."""

from dataclasses import dataclass, field
from typing import Annotated

from rules_py.field_marks import SECRET, Card, Revealable
from rules_py.house_rules import HouseRules
from rules_py.shapes import Between, Count
from rules_py.words import name_order

__all__ = ["Boxes", "Counter", "Handout", "Person", "ReadyCounter", "ReadyPerson", "Tabletop"]

Boxes = Annotated[int, Between(0, 999)]
"""The size of a track, or how many of its boxes are marked."""
Amount = Annotated[int, Between(-99_999, 99_999)]


@dataclass(frozen=True, kw_only=True)
class Person(Revealable):
    """One of the cast: anyone whom the GM plays."""

    name: str
    about: str = ""
    """The description that anyone who meets this person gets."""
    secret: str = field(default="", metadata=SECRET)
    """Their part in the story."""
    notes: str = field(default="", metadata=SECRET)
    """The GM's own notes, which outlast any adventure."""
    boxes: Boxes = field(default=0, metadata=SECRET)
    """The size of a track for the GM to mark, such as their harm."""
    marked: Boxes = field(default=0, metadata=SECRET)
    picture_id: str = ""

    def card(self) -> Card:
        return Card(f"You meet {self.name}", self.about, self.picture_id)


@dataclass(frozen=True, kw_only=True)
class Handout(Revealable):
    """A few words or a picture that the GM shows."""

    title: str = ""
    text: str = ""
    picture_id: str = ""
    number: Count = 0
    """The order of the handouts: a later one has a higher number."""

    def card(self) -> Card:
        return Card(self.title or "From the GM", self.text, self.picture_id)


@dataclass(frozen=True, kw_only=True)
class Counter(Revealable):
    """A number that the GM keeps. With a `size` it is a clock, which fills."""

    name: str
    value: Amount = 0
    size: Boxes = 0


@dataclass(frozen=True, kw_only=True)
class Tabletop:
    """The pieces that every game's table has.

    They share one field, to leave other names to games.
    """

    cast: dict[str, Person] = field(default_factory=dict)
    counters: dict[str, Counter] = field(default_factory=dict)
    handouts: dict[str, Handout] = field(default_factory=dict)
    limits: tuple[str, ...] = ()
    """The subjects that the group has agreed to keep out of the story."""
    private: dict[str, str] = field(default_factory=dict, metadata=SECRET)
    """The GM's notes on each character by id, and under "table" on the whole table."""
    adventure: str = field(default="", metadata=SECRET)
    """The id of the adventure that was loaded last."""
    scenes_done: tuple[str, ...] = field(default=(), metadata=SECRET)
    """The scenes of that adventure which the GM has ticked off."""
    seating: tuple[str, ...] = ()
    """Everyone who has ever sat here, in the order of their seats."""
    drawn: dict[str, tuple[str, ...]] = field(default_factory=dict, metadata=SECRET)
    """For each random table that is drawn from without repeats, the rows that are gone."""
    house_rules: HouseRules | None = None
    """The table's own copy of the house rules that it plays under."""

    @property
    def people(self) -> list[tuple[str, Person]]:
        """The cast with their keys, in the order of their names."""
        return sorted(self.cast.items(), key=lambda each: name_order(each[1].name))


@dataclass(frozen=True, kw_only=True)
class ReadyPerson:
    """One of an adventure's cast."""

    name: str
    about: str = ""
    """The description that anyone who meets this person gets. Players see it word for word."""
    secret: str = ""
    """The person's part in the story, which only the GM sees."""
    boxes: Boxes = 0
    """The size of a track for the GM to mark."""
    met: bool = False
    """Whether the players know them from the start."""

    def as_person(self) -> Person:
        return Person(
            name=self.name, about=self.about, secret=self.secret, boxes=self.boxes, shown=self.met
        )


@dataclass(frozen=True, kw_only=True)
class ReadyCounter:
    """A counter or a clock that an adventure puts on the table."""

    name: str
    start: Amount = 0
    size: Boxes = 0
    """A counter with a size is a clock, which goes from 0 to that many ticks."""
    hidden: bool = False
    """Whether only the GM sees the counter."""

    def as_counter(self) -> Counter:
        return Counter(name=self.name, value=self.start, size=self.size, shown=not self.hidden)
