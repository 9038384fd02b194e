"""The tree that dice notation is parsed into."""

import operator
from collections.abc import Callable, Sequence
from typing import NamedTuple, TypeAlias

COMPARISONS: dict[str, Callable[[int, int], bool]] = {
    ">=": operator.ge,
    "<=": operator.le,
    ">": operator.gt,
    "<": operator.lt,
    "=": operator.eq,
}
OPERATIONS: dict[str, Callable[[int, int], int]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": operator.floordiv,
}


class Match(NamedTuple):
    comparison: str
    target: int

    def accepts(self, value: int) -> bool:
        return COMPARISONS[self.comparison](value, self.target)


class Reroll(NamedTuple):
    match: Match
    once: bool


class Keep(NamedTuple):
    """Keep, or else drop, `number` candidates from the highest or the lowest end."""

    number: int
    highest: bool
    drop: bool = False

    @property
    def favors_high(self) -> bool:
        return self.highest != self.drop

    def kept(self, candidates: int) -> int:
        return max(0, candidates - self.number) if self.drop else min(candidates, self.number)


class Number(NamedTuple):
    value: int


class Dice(NamedTuple):
    """Some dice of one size, with their modifiers. Each die is held between `floor` and `cap`.

    `tally` counts the kept dice that match, in place of adding them up.
    """

    number: int
    faces: range
    reroll: Reroll | None = None
    explode: Match | None = None
    keep: Keep | None = None
    tally: Match | None = None
    floor: int | None = None
    cap: int | None = None

    def held(self, face: int) -> int:
        """The value of a face after any floor and cap.

        Re-rolls and explosions use the face itself.
        """
        face = face if self.floor is None else max(face, self.floor)
        return face if self.cap is None else min(face, self.cap)

    def final_faces(self) -> Sequence[int]:
        """The faces that a die can show once its re-rolls are over."""
        if self.reroll is None or self.reroll.once:
            return self.faces
        return [face for face in self.faces if not self.reroll.match.accepts(face)]


class Group(NamedTuple):
    items: tuple["Expression", ...]
    keep: Keep | None = None
    tally: Match | None = None


class Negative(NamedTuple):
    operand: "Expression"


class Operation(NamedTuple):
    sign: str
    left: "Expression"
    right: "Expression"


Expression: TypeAlias = Number | Dice | Group | Negative | Operation


def dice_in(expression: Expression) -> list[Dice]:
    """Each set of dice, from left to right."""
    match expression:
        case Number():
            return []
        case Negative(operand):
            return dice_in(operand)
        case Operation(_, left, right):
            return dice_in(left) + dice_in(right)
        case Group(items):
            return [dice for item in items for dice in dice_in(item)]
        case Dice():
            return [expression]


def with_dice(expression: Expression, change: Callable[[Dice], Expression]) -> Expression:
    """`expression` with each set of dice changed."""
    match expression:
        case Number():
            return expression
        case Negative(operand):
            return Negative(with_dice(operand, change))
        case Operation(sign, left, right):
            return Operation(sign, with_dice(left, change), with_dice(right, change))
        case Group(items):
            return expression._replace(items=tuple(with_dice(item, change) for item in items))
        case Dice():
            return change(expression)


def kept(pool: Dice | Group, candidates: int) -> int:
    return pool.keep.kept(candidates) if pool.keep else candidates


def worth(pool: Dice | Group, value: int) -> int:
    """The amount that a kept die or item adds to its pool's total."""
    return int(pool.tally.accepts(value)) if pool.tally else value
