"""What a formula means, as a tree."""

from collections.abc import Iterator
from typing import Literal, NamedTuple, TypeAlias

from rules_py.dice.expression import Dice, Group, Number

Sort = Literal["number", "test", "choice", "dice", "named dice"]
"""What a name stands for. `dice` are still to be rolled, and `named dice` have fallen."""


class Choice(NamedTuple):
    """One thing that a choice can be. Tests call it by its `word`."""

    id: str
    word: str
    label: str
    worth: "Formula | None" = None


class Name(NamedTuple):
    """A value from outside the formula, which is looked up by its `key`."""

    key: str
    sort: Sort
    label: str
    choices: tuple[Choice, ...] = ()
    claims: tuple[str, str] | None = None
    """Clauses for when a test holds and when it fails, or when a number is above 0 and is 0."""


class Minus(NamedTuple):
    operand: "Formula"


class Arithmetic(NamedTuple):
    sign: str
    left: "Formula"
    right: "Formula"


class Blank(NamedTuple):
    """A number of a pool that is worked out: its "dice", its "sides", or that of a modifier."""

    kind: str
    formula: "Formula"


class Pool(NamedTuple):
    """Dice, or a group of `items`. `pattern` holds a stand-in for each of the `blanks`."""

    pattern: Dice | Group
    items: tuple["Formula", ...] = ()
    blanks: tuple[Blank, ...] = ()


class If(NamedTuple):
    test: "Formula"
    then: "Formula"
    otherwise: "Formula"


class Scale(NamedTuple):
    """Each of `steps` is its lowest value and what it gives, from low to high."""

    label: str
    steps: tuple[tuple[int, int], ...]


class LookUp(NamedTuple):
    operand: "Formula"
    scale: Scale


class Wanted(NamedTuple):
    """The right side of a comparison, such as `>= 7` or `= 2 to 5`."""

    sign: str
    target: "Formula"
    up_to: "Formula | None" = None


class Comparison(NamedTuple):
    left: "Formula"
    wanted: Wanted


class Is(NamedTuple):
    name: Name
    choice: Choice


class Not(NamedTuple):
    test: "Formula"


class Joined(NamedTuple):
    word: Literal["and", "or"]
    left: "Formula"
    right: "Formula"


class SingleDice(NamedTuple):
    """A question about the single dice of a name. Only `count` has a `wanted`."""

    question: str
    name: Name
    wanted: Wanted | None = None


Formula: TypeAlias = (
    Number
    | Name
    | Minus
    | Arithmetic
    | Pool
    | If
    | LookUp
    | Comparison
    | Is
    | Not
    | Joined
    | SingleDice
)

ZERO = Number(0)


def inside(formula: Formula | Wanted) -> tuple[Formula, ...]:
    """A formula's direct parts, without the name that an `Is` or a `SingleDice` asks about."""
    match formula:
        case Number() | Is():
            return ()
        case Name(choices=choices):
            return tuple(each.worth for each in choices if each.worth)
        case Minus(operand) | LookUp(operand) | Not(operand):
            return (operand,)
        case Arithmetic(_, left, right) | Joined(_, left, right):
            return left, right
        case Pool(_, items, blanks):
            return *items, *(each.formula for each in blanks)
        case If():
            return formula
        case Wanted(_, target, up_to):
            return (target, up_to) if up_to else (target,)
        case Comparison(left, wanted):
            return left, *inside(wanted)
        case SingleDice(_, _, wanted):
            return inside(wanted) if wanted else ()


def parts(*formulas: Formula | None) -> Iterator[Formula]:
    """Each of the formulas, and all that is inside it, from left to right."""
    stack = [each for each in reversed(formulas) if each]
    while stack:
        yield (part := stack.pop())
        stack += reversed(inside(part))


def names_in(*formulas: Formula | None) -> dict[str, Name]:
    """Every name that the formulas read, by its key."""
    found = (each.name if isinstance(each, Is | SingleDice) else each for each in parts(*formulas))
    return {each.key: each for each in found if isinstance(each, Name)}


def has_dice(formula: Formula | None) -> bool:
    """Whether working it out may take a roll."""
    return any(
        each.sort == "dice" if isinstance(each, Name) else is_dice(each) for each in parts(formula)
    )


def is_dice(formula: Formula) -> bool:
    return isinstance(formula, Pool) and isinstance(formula.pattern, Dice)


def is_test(formula: Formula) -> bool:
    is_flag = isinstance(formula, Name) and formula.sort == "test"
    return is_flag or isinstance(formula, Comparison | Is | Not | Joined)
