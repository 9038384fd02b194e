"""Fields, and the things that are made of them."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Annotated, Any, Literal

from rules_py.games.kit.state import Amount, Boxes
from rules_py.rules import Dial, Named
from rules_py.shapes import Between


class _AnyScalar:
    """Tells editors that a formula may be a bare number, or a flag's true or false."""

    def __get_pydantic_json_schema__(self, schema: Any, handler: Callable[[Any], Any]) -> Any:
        return {**handler(schema), "type": ["string", "number", "boolean"]}


Formula = Annotated[str, _AnyScalar(), Dial(formula=True)]
FieldType = Literal["number", "track", "text", "flag", "dice"]
MOST_UNLESS_GIVEN = 9999


@dataclass(frozen=True, kw_only=True)
class Rolled:
    rolled: Annotated[str, Dial("Dice to roll", formula=True)]
    """What is rolled for it once, when the character is made."""


@dataclass(frozen=True, kw_only=True)
class Field:
    """A field is a number, unless it has a `size` (a track), a `choice` or another `type`."""

    name: str = ""
    """Without it, its id in words."""
    about: str = ""
    type: FieldType | None = None
    start: Formula | Rolled = ""
    least: Amount = 0
    most: Amount = MOST_UNLESS_GIVEN
    size: Formula | Rolled = ""
    counts_down: bool = False
    at_the_end: str = ""
    choice: Annotated[tuple[Formula, ...] | dict[str, Formula], Dial("{}")] = ()
    """A list of its choices, or each choice with the number or the dice that it is worth."""


AnyField = Field | FieldType | tuple[Formula, ...]
"""In full, as its type alone, or as a list to choose from."""


@dataclass(frozen=True, kw_only=True)
class Text(Named):
    """Something that a player writes."""

    examples: tuple[str, ...] = ()
    """“Surprise me” takes one of these."""


@dataclass(frozen=True, kw_only=True)
class Number(Named):
    """A count that a player sets and changes freely, such as age or coins."""

    start: Amount | Rolled = 0
    least: Amount = 0
    most: Amount = MOST_UNLESS_GIVEN


@dataclass(frozen=True, kw_only=True)
class Stat(Named):
    start: Amount = 0
    """Its value before points, the array or dice add to it."""
    depletes: bool = False
    """Whether it has a value now and a most, and is lost and regained as hit points are."""
    at_the_end: str = ""
    """What happens when one that depletes comes to 0."""


@dataclass(frozen=True, kw_only=True)
class Derived(Named):
    formula: Formula | Rolled
    """Such as `10 + @grit`."""


@dataclass(frozen=True, kw_only=True)
class Track(Named):
    """A row of boxes to mark."""

    size: Annotated[Formula | Rolled, Dial("Boxes")]
    counts_down: bool = False
    """Whether it shows what is left, as hit points do."""
    at_the_end: str = ""
    """What happens when its last box is marked."""


@dataclass(frozen=True, kw_only=True)
class Clock(Named):
    size: Annotated[int, Between(1, 99), Dial("Ticks")]
    at_the_end: str = ""
    """What happens when it fills."""


@dataclass(frozen=True, kw_only=True)
class Scale(Named):
    """What `look_up()` reads, such as the modifier for a score."""

    steps: Annotated[dict[Amount, Amount], Dial("From {}")]
    """The lowest value of each step, and what that step gives."""


@dataclass(frozen=True, kw_only=True)
class Item(Named):
    """Something to pick from a list."""

    adds: Annotated[dict[str, Amount], Dial("Added to {}")] = field(default_factory=dict)
    """What it adds to stats, derived values and the sizes of tracks, by id."""
    sets: Annotated[dict[str, Amount], Dial("{} becomes")] = field(default_factory=dict)
    """The values that it fixes stats, derived values or sizes at, whatever else adds."""
    tags: tuple[str, ...] = ()
    """Words to show beside it, and to find it by."""
    fields: Annotated[dict[str, Formula], Dial("{}")] = field(default_factory=dict)
    """Its values for the fields of its list. For a track, that is its size."""


@dataclass(frozen=True, kw_only=True)
class Condition(Item):
    when: str = ""
    """A test. With it the condition comes and goes by itself."""


@dataclass(frozen=True, kw_only=True)
class GearItem(Item):
    load: Boxes | Formula = 1
    """It may be a fraction, such as 0.5 or 1/10."""


@dataclass(frozen=True, kw_only=True)
class Collection:
    write_in: bool = False
    """Whether players may add entries of their own."""
    fields: dict[str, AnyField] = field(default_factory=dict)
    """What each entry has."""
    only_if: str = ""
    """The id of a flag in `fields`. An entry adds nothing unless that flag is ticked."""
    limit: Formula = ""
    """How much it can hold. Without it there is no limit."""


@dataclass(frozen=True, kw_only=True)
class PickList(Collection, Named):
    pick: Annotated[Boxes | None, Dial("How many to pick")] = None
    """How many a new character takes: unless given, 1, or none of a list with `write_in`."""
    items: dict[str, Item] = field(default_factory=dict)

    def __post_init__(self) -> None:
        if self.pick is None:
            object.__setattr__(self, "pick", int(not self.write_in))


@dataclass(frozen=True, kw_only=True)
class Gear(Collection):
    name: str = "Gear"
    load_name: str = "Load"
    items: dict[str, GearItem] = field(default_factory=dict)
    rolled: tuple[tuple[str, ...] | dict[str, Annotated[int, Between(1, 100)]], ...] = ()
    """A new character rolls for one item of each list. An item may be given several faces."""
