"""Actions, and the closed list of their effects.

A name's key says where its value is: `own/hp`, `own/hp.most`, `table/dawn`, `option/weather`,
`ask/damage`, `ask/target/armor`, `dice/action`, `lost/hp` or `outcome/`. `dice/` is all the dice.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal, NamedTuple, TypeAlias

from rules_py.dice.expression import Number
from rules_py.dice.formula.parser import Again
from rules_py.dice.formula.tree import Formula, Name, SingleDice, inside, names_in, parts
from rules_py.games.kit.model.fields import Collection, Field, Part, Template, label_of
from rules_py.games.kit.state import MOST_BOXES
from rules_py.journal import Tone

# What the engine asks without an author's `ask`.
STAT, MODIFIER, EDGE, TARGET, CHOICE = "stat", "modifier", "edge", "target", "choice"
ALL_OF_THEM = Number(MOST_BOXES)
ALL_DICE = "dice/"
TOTAL = Name(ALL_DICE, "named dice", "")
PARTY = "party"

Source = Literal["typed", "value", "entry", "new", "someone", "clock"]


@dataclass(kw_only=True, eq=False)
class Ask:
    """Something that an action asks. The answer is text: a typed value, or an id or key."""

    field: Field
    source: Source = "typed"
    among: tuple[str, ...] = ()
    """The ids of the values to choose among. For a target: "npcs", "party" or both."""
    collection: Collection | None = None
    is_shared: bool = False
    """Whether that collection is the table's."""
    only: Formula | None = None
    """The author's `only`, as a test of the item's or the NPC's id and tags."""
    test: Formula | None = None
    default: str | None = None
    """The answer if the player gives none. An ask with no default must be answered."""
    needed: tuple[str, ...] = ()
    """The dice and tracks that an entry must have to be chosen."""
    is_usual: bool = False
    """Whether the engine asks it: the modifier, the edge, or what an advance buys."""

    @property
    def called(self) -> str:
        """Such as "the weapon". A name that the author gave keeps its capitals."""
        name = self.field.name
        return f"the {name.lower() if name == label_of(self.field.id) else name}"


class Place(NamedTuple):
    """A value that an effect changes. If a player chooses it, `field` is the first choice."""

    name: Name
    field: Field


class Copied(NamedTuple):
    """A text, a choice or an answer, to be passed on as it is."""

    key: str
    label: str


Given: TypeAlias = Formula | Copied | str
"""A value for a field or an ask."""


class Change(NamedTuple):
    how: str
    """One of add, set and mark."""
    place: Place
    value: Given


class Changes(NamedTuple):
    """Changes that are made together: every formula is worked out before the first change."""

    changes: tuple[Change, ...]


class Lose(NamedTuple):
    amount: Formula
    places: tuple[Place, ...]


class Which(NamedTuple):
    """What is given or removed: an `item`, the answer to an `ask`, or else the collection."""

    collection: Collection
    is_shared: bool
    label: str
    item: str = ""
    ask: str = ""
    many: Formula | None = None
    """How many of the item. None means 1."""


class Give(NamedTuple):
    which: Which
    values: dict[str, Given]


class Remove(NamedTuple):
    which: Which


class Reveal(NamedTuple):
    ask: Ask


class Say(NamedTuple):
    text: str


class Consult(NamedTuple):
    """A random table: its `row`, or else a roll on it."""

    table: str
    row: Formula | None = None


class Chain(NamedTuple):
    """Another action, and the steps that follow some of its `outcomes`."""

    action: str
    answers: dict[str, Given]
    outcomes: dict[str, tuple["Step", ...]]


class Choose(NamedTuple):
    id: str
    options: dict[str, "Option"]


Effect: TypeAlias = Changes | Lose | Give | Remove | Reveal | Say | Consult | Chain | Choose
Price = tuple[Place, Formula]


class Step(NamedTuple):
    """Some effects, and then more steps. `who` is an ask's id or `PARTY`, if not the actor."""

    effects: tuple[Effect, ...] = ()
    test: Formula | None = None
    who: str = ""
    then: tuple["Step", ...] = ()
    otherwise: tuple["Step", ...] = ()
    in_words: str = ""
    path: tuple[str | int, ...] = ()


@dataclass(kw_only=True, eq=False)
class Option(Part):
    """One thing to choose. After a roll, it may change the named dice."""

    test: Formula | None = None
    prices: tuple[Price, ...] = ()
    steps: tuple[Step, ...] = ()
    in_words: str = ""
    again: dict[str, Again] = field(default_factory=dict)
    becomes: dict[str, Formula] = field(default_factory=dict)
    plus: dict[str, Formula] = field(default_factory=dict)
    times: int = 1

    @property
    def formulas(self) -> list[Formula]:
        """The formulas that say whether it is offered, and what it does to the dice."""
        faces = (it for each in self.again.values() if each.wanted for it in inside(each.wanted))
        return [*filter(None, [self.test]), *self.becomes.values(), *self.plus.values(), *faces]


@dataclass(kw_only=True, eq=False)
class Result(Part):
    """One of a roll's outcomes. `test` is all of `least`, `most` and `when`."""

    tone: Tone
    least: Formula | None
    most: Formula | None
    when: Formula | None
    test: Formula | None
    in_words: str
    steps: tuple[Step, ...]


class Way(NamedTuple):
    """One way to make a roll: its named dice, and what to roll if the pool is empty."""

    dice: dict[str, Formula]
    without_dice: Formula | None = None


@dataclass(kw_only=True, eq=False)
class Action(Part):
    group: str
    path: tuple[str | int, ...]
    rule: str | None = None
    by: str = "character"
    asks: dict[str, Ask] = field(default_factory=dict)
    needs: Formula | None = None
    prices: tuple[Price, ...] = ()
    written: dict[str, Way] = field(default_factory=dict)
    """How it is rolled, by its edge: "", "advantage" or "disadvantage"."""
    ways: dict[str, Way] = field(default_factory=dict)
    """As `written`, but with the modifier added where the author did not place it."""
    in_words: str = ""
    outcomes: dict[str, Result] = field(default_factory=dict)
    after: dict[str, Option] = field(default_factory=dict)
    steps: tuple[Step, ...] = ()
    is_usual: bool = False
    """Whether it is an NPC's roll that does what the bestiary says of each roll."""

    @property
    def written_id(self) -> str:
        """The id that its author gave it."""
        return str(self.path[-1])

    @property
    def is_advance(self) -> bool:
        return self.group == "advances"

    @property
    def is_usual_advance(self) -> bool:
        """Whether it `raises` a value or has a list to `pick_from`."""
        return self.is_advance and CHOICE in self.asks and self.asks[CHOICE].is_usual

    def rests_on(self, ask: str) -> bool:
        """Whether the odds depend on a field of that ask's answer, such as a weapon's die."""
        return any(key.startswith(f"ask/{ask}/") for key in self.deciding)

    @cached_property
    def main_ask(self) -> str:
        """The id of the ask whose answers are the action's buttons, such as `stat`. Or empty."""
        picks, asks = ("value", "entry", "new"), self.asks.items()
        needed = [id for id, it in asks if it.source in picks and it.default is None]
        optional = (id for id, it in asks if it.source == "entry" and self.rests_on(id))
        return next(iter(self.asks if self.is_advance else needed or optional), "")

    @property
    def is_shop(self) -> bool:
        return self.is_advance or bool(self.main_ask and self.asks[self.main_ask].source == "new")

    @cached_property
    def tests(self) -> list[Formula]:
        return [each.test for each in self.outcomes.values() if each.test]

    @cached_property
    def every_step(self) -> list[Step]:
        after = (step for each in self.after.values() for step in each.steps)
        return list(steps_in((*self.own_steps, *after)))

    @property
    def own_steps(self) -> list[Step]:
        """The steps of its outcomes and of its `do`, but not those of the choices after it."""
        return [*(step for each in self.outcomes.values() for step in each.steps), *self.steps]

    @cached_property
    def effects(self) -> list[Effect]:
        return [each for step in self.every_step for each in step.effects]

    @cached_property
    def choices(self) -> dict[str, Choose]:
        return {each.id: each for each in self.effects if isinstance(each, Choose)}

    @cached_property
    def formulas(self) -> list[Formula]:
        """The formulas that are worked out once the dice have fallen."""
        return [*self.tests, *self.effect_formulas]

    @cached_property
    def effect_formulas(self) -> list[Formula]:
        chosen = (it for each in self.choices.values() for it in each.options.values())
        found = [step.test for step in self.every_step]
        found += [it for each in self.effects for it in formulas_of(each)]
        for option in (*self.after.values(), *chosen):
            found += [option.test, *(price for _, price in option.prices)]
        return [each for each in found if each]

    @cached_property
    def deciding(self) -> dict[str, Name]:
        """The names on which its chances depend, apart from its dice."""
        dice = (it for way in self.ways.values() for it in (*way.dice.values(), way.without_dice))
        names = names_in(*dice, *(self.tests if self.outcomes else [self.headline]))
        return {key: it for key, it in names.items() if it.sort != "named dice"}

    @cached_property
    def asked_for_odds(self) -> dict[str, Name]:
        """The `deciding` names, and those that the choices after the roll depend on."""
        later = names_in(*(it for each in self.after.values() for it in each.formulas))
        return self.deciding | {key: it for key, it in later.items() if not is_rolled(key)}

    @cached_property
    def totals_read(self) -> set[str]:
        """The keys of the dice whose totals matter."""
        return totals_in(self.formulas if self.outcomes else [*self.formulas, self.headline])

    @cached_property
    def headline(self) -> Formula:
        """What a roll with no outcomes comes to: its total, unless it goes by single dice alone."""
        singles = (each for each in parts(*self.formulas) if isinstance(each, SingleDice))
        return TOTAL if totals_in(self.formulas) else next(singles, TOTAL)


@dataclass(kw_only=True, eq=False)
class StatBlock(Template):
    secret: str = ""
    boxes: int = 0
    actions: dict[str, Action] = field(default_factory=dict)

    @property
    def has_numbers(self) -> bool:
        return bool(self.starts or self.actions)


def is_rolled(key: str) -> bool:
    """Whether a name has its value only once the dice have fallen."""
    return key.startswith(("dice/", "outcome/"))


def steps_in(steps: Iterable[Step], chosen: bool = True) -> Iterator[Step]:
    """Each step, and every step inside it. `chosen=False` skips those behind a choice."""
    for step in steps:
        yield step
        yield from steps_in((*step.then, *step.otherwise), chosen)
        for each in step.effects:
            if isinstance(each, Chain):
                yield from steps_in(
                    (it for steps in each.outcomes.values() for it in steps), chosen
                )
            elif chosen and isinstance(each, Choose):
                yield from steps_in(it for option in each.options.values() for it in option.steps)


def tables_used(actions: Iterable[Action]) -> tuple[str, ...]:
    effects = (it for each in actions for it in each.effects)
    return tuple(dict.fromkeys(each.table for each in effects if isinstance(each, Consult)))


def formulas_of(effect: Effect) -> list[Formula]:
    given: Iterable[Given | None] = ()
    match effect:
        case Changes(changes):
            given = [each.value for each in changes]
        case Give(which, values):
            given = [which.many, *values.values()]
        case Remove(which):
            given = [which.many]
        case Chain(_, values):
            given = values.values()
        case Lose(amount, _):
            given = [amount]
        case Consult(_, row):
            given = [row]
    return [each for each in given if each and not isinstance(each, Copied | str)]


def totals_in(formulas: Iterable[Formula]) -> set[str]:
    names = (each for each in parts(*formulas) if isinstance(each, Name))
    return {each.key for each in names if each.sort == "named dice"}
