"""Which totals an expression can reach, found without working out its odds."""

from collections.abc import Callable, Collection, Iterable
from functools import lru_cache
from itertools import product
from math import prod

from rules_py.dice.expression import (
    OPERATIONS,
    Dice,
    Expression,
    Group,
    Negative,
    Number,
    Operation,
    kept,
    worth,
)
from rules_py.dice.limits import MAX_DICE

# Totals are listed one by one only while that takes fewer steps than this.
_MAX_STEPS = 10_000


class _TooMany(Exception):
    """There are too many totals to list."""


def may_be_zero(expression: Expression) -> bool:
    """Whether the total can be zero. If there are too many totals to check, the answer is yes."""
    low, high = bounds(expression)
    try:
        return low <= 0 <= high and 0 in _totals(expression)
    except _TooMany:
        return True


def bounds(expression: Expression, depth: int = MAX_DICE) -> tuple[int, int]:
    """Return lower and upper bounds for the total, if no die explodes more than `depth` times."""
    match expression:
        case Number(value):
            return value, value
        case Negative(operand):
            low, high = bounds(operand, depth)
            return -high, -low
        case Operation(sign, left, right):
            low, high = bounds(right, depth)
            rights = {low, high}
            if sign == "/":
                rights = {value for value in (low, -1, 1, high) if value and low <= value <= high}
            corners = [OPERATIONS[sign](a, b) for a in bounds(left, depth) for b in rights]
        case Group(items):
            lows, highs = zip(*(bounds(item, depth) for item in items), strict=True)
            if expression.tally:
                return 0, kept(expression, len(items))
            corners = [group_total(expression, lows), group_total(expression, highs)]
        case Dice(number):
            worths = _worths(expression)
            most = number * (depth + 1) if expression.explode else number
            corners = [
                kept(expression, dice) * each
                for dice in (number, most)
                for each in (min(worths), max(worths))
            ]
    return min(corners), max(corners)


def _totals(expression: Expression) -> Collection[int]:
    """Every possible total. For exploding dice, every number within their bounds."""
    match expression:
        case Number(value):
            return {value}
        case Negative(operand):
            return _each(lambda value: -value, _totals(operand))
        case Operation(sign, left, right):
            return _each(OPERATIONS[sign], _totals(left), _totals(right))
        case Group(items):
            return _each(lambda *values: group_total(expression, values), *map(_totals, items))
        case Dice(number):
            worths = _worths(expression)
            if expression.explode or len(worths) == max(worths) - min(worths) + 1:
                low, high = bounds(expression)
                return range(low, high + 1)
            totals: Collection[int] = {0}
            for _ in range(kept(expression, number)):
                totals = _each(OPERATIONS["+"], totals, worths)
            return totals


def _each(combine: Callable[..., int], *choices: Collection[int]) -> set[int]:
    if prod(map(_count, choices)) > _MAX_STEPS:
        raise _TooMany
    return {combine(*values) for values in product(*choices)}


def _count(totals: Collection[int]) -> int:
    # In the browser, len() overflows on a range of more than 2**31 numbers.
    return totals.stop - totals.start if isinstance(totals, range) else len(totals)


@lru_cache(maxsize=32)
def _worths(dice: Dice) -> Collection[int]:
    faces = dice.final_faces()
    if not dice.tally and dice.floor is None and dice.cap is None:
        return faces
    return {worth(dice, dice.held(face)) for face in faces}


def group_total(group: Group, values: Iterable[int]) -> int:
    ranked = sorted(values, reverse=bool(group.keep and group.keep.favors_high))
    return sum(worth(group, value) for value in ranked[: kept(group, len(ranked))])
