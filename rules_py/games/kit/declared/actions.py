"""Rolls and other actions: what is asked, what is needed, what is rolled, and the effects."""

from dataclasses import dataclass, field
from typing import Annotated, Literal

from rules_py.games.kit.declared.fields import Field, Formula
from rules_py.games.kit.state import Amount
from rules_py.rules import Dial, Named
from rules_py.shapes import Between

Formulas = dict[str, Formula]
Dice = Formula | Formulas
"""One formula, or several under their names."""
Ids = str | tuple[str, ...]


@dataclass(frozen=True, kw_only=True)
class Ask(Field):
    """Something that is asked each time: a value as a field has, or something to point at."""

    from_: Ids = ""
    """Some values, `stats`, `gear` or a list's id, `npcs`, `party`, `anyone` or `clocks`."""
    new: str = ""
    """`gear` or a list's id, for an item of its catalogue."""
    only: str = ""
    """The id or a tag of the only items or NPCs that will do."""
    if_: str = ""
    """A test that each thing to point at must pass."""
    optional: bool = False


AnyAsk = Ask | Literal["number", "text", "flag", "dice", "target"] | tuple[Formula, ...]


@dataclass(frozen=True, kw_only=True)
class Effect:
    """Something that happens. It may do several things, in the order of these keys."""

    if_: str = ""
    """A test. The effect is done only if it holds."""
    who: str = ""
    """Whom it happens to: someone who was asked for, or `party`. Usually, the one who acts."""
    add: Annotated[Formulas, Dial("{} added")] = field(default_factory=dict)
    set: Annotated[Formulas, Dial("{} becomes")] = field(default_factory=dict)
    mark: Annotated[Formulas, Dial("{} marked")] = field(default_factory=dict)
    """Boxes to mark on tracks, whichever way they count."""
    tick: Annotated[Formulas, Dial("Ticks of {}")] = field(default_factory=dict)
    lose: Annotated[Formula, Dial("Amount lost")] | Annotated[Formulas, Dial("{} lost")] = ""
    """An amount to take `from` some fields, or an amount for each field."""
    from_: Ids = ""
    """What it is lost from. Whatever the first cannot bear goes to the next."""
    remove: Ids = ""
    """Conditions, items, entries that were asked for, or all of a list."""
    give: Ids = ""
    """Conditions, items, or a new entry of a list that has `write_in`."""
    many: Formula = ""
    """How many of each item of gear to `give` or `remove`, if not 1. It may be `all`."""
    reveal: str = ""
    """An NPC who was asked for. Players then see its numbers."""
    say: str = ""
    roll_on: str = ""
    """The id of a random table."""
    look_up: str = ""
    """The id of a random table, of which the `row` is read."""
    row: Formula = ""
    roll: str = ""
    """The id of another roll or action."""
    with_: Formulas = field(default_factory=dict)
    """The answers to what that `roll` asks, or the name and fields of the entry to `give`."""
    outcomes: dict[str, tuple["Effect", ...]] = field(default_factory=dict)
    """What else happens to whoever makes that `roll`, by the id of its outcome."""
    choose: dict[str, "Option"] = field(default_factory=dict)
    do: tuple["Effect", ...] = ()
    otherwise: tuple["Effect", ...] = ()
    """What is done if the test fails."""
    in_words: str = ""
    """How the book says all this."""


@dataclass(frozen=True, kw_only=True)
class Option(Named):
    """One thing that a player may choose."""

    if_: str = ""
    """A test. The option is offered only if it holds."""
    pay: Annotated[Formulas, Dial("{} paid")] = field(default_factory=dict)
    do: tuple[Effect, ...] = ()
    in_words: str = ""


@dataclass(frozen=True, kw_only=True)
class After(Option):
    """Something that a player may choose once the dice have fallen."""

    reroll: Ids = ""
    """Such as `@dice`, or `@dice = 2 to 5` for only some of them."""
    becomes: Dice = ""
    """What takes the place of the dice."""
    plus: Dice = ""
    times: Annotated[int, Between(1, 20)] = 1
    """How often it can be taken after one roll."""


@dataclass(frozen=True, kw_only=True)
class Band(Named):
    """An outcome, and the totals or the test that give it. `about` says what happens."""

    least: Annotated[Formula, Dial("Lowest total")] = ""
    most: Annotated[Formula, Dial("Highest total")] = ""
    when: Annotated[str, Dial("Happens when", formula=True)] = ""
    in_words: str = ""
    """How to say when it happens."""
    tone: Literal["plain", "good", "mixed", "bad"] = "plain"
    mark: Annotated[Formulas, Dial("{} marked")] = field(default_factory=dict)
    """How many boxes to mark, by the id of a track or a shared track. It may be dice."""
    tick: Annotated[Formulas, Dial("Ticks of {}")] = field(default_factory=dict)
    """How many ticks, by the id of a clock. It may be dice."""
    roll_on: str = ""
    """The id of a random table."""
    do: tuple[Effect, ...] = ()


@dataclass(frozen=True, kw_only=True)
class Procedure:
    ask: dict[str, AnyAsk] = field(default_factory=dict)
    do: tuple[Effect, ...] = ()
    """In a roll, these follow those of its outcome."""


@dataclass(frozen=True, kw_only=True)
class EachRoll(Procedure):
    advantage: Formula = ""
    disadvantage: Formula = ""


@dataclass(frozen=True, kw_only=True)
class Action(Procedure, Named):
    by: Literal["character", "npc", "anyone", "gm", "rules"] = "character"
    """Who gets a button for it. With `rules`, only another action sets it off."""
    needs: str = ""
    """What is needed to take it: a test, or the id of a playbook, an item or a condition."""
    pay: Annotated[Formulas, Dial("{} paid")] = field(default_factory=dict)
    """What it takes from numbers and tracks. It is refused if there is too little."""
    stats: tuple[str, ...] = ()
    """What `@stat` may be. Without it, any stat."""


@dataclass(frozen=True, kw_only=True)
class Roll(Action):
    dice: Dice
    """Such as `2d6 + @grit`, `d20` or `(@stat)d6kh1`. `@stat` is chosen at the roll."""
    in_words: str = ""
    """How to say its dice to players."""
    modifier: bool = False
    """Whether to ask for one. It goes where `@modifier` stands, or else is added to the total."""
    advantage: Dice = ""
    """What to roll in place of `dice`, with advantage."""
    disadvantage: Dice = ""
    without_dice: str = ""
    """What to roll when a pool has no dice, such as `2d6kl1`."""
    outcomes: dict[str, Band] = field(default_factory=dict)
    """The first that holds is what happens."""
    after: dict[str, After] = field(default_factory=dict)


@dataclass(frozen=True, kw_only=True)
class Advance(Procedure, Named):
    """Something to buy in play: give one of `raises`, `pick_from` and `do`."""

    price: Formula
    """It may use `@current`: the value to be raised, or how many of the list the character has."""
    paid_with: str
    """The id of a number or a track."""
    raises: tuple[str, ...] = ()
    """The stats, derived values or tracks, of which one goes up by 1."""
    most: Annotated[Amount | None, Dial("Highest value")] = None
    """The highest that it may take one."""
    pick_from: str = ""
    """The id of a list, from which one more is picked."""


@dataclass(frozen=True, kw_only=True)
class Modifier:
    """What a player is asked for at each roll that has `modifier: true`."""

    name: str = "Modifier"
    least: Annotated[int, Between(-100, 0), Dial("Lowest modifier")] = -3
    most: Annotated[int, Between(0, 100), Dial("Highest modifier")] = 3
