"""The exact odds of an expression. This imports icepool, so import it only when it is needed."""

from collections import Counter
from collections.abc import Callable, Sequence
from fractions import Fraction
from functools import reduce
from operator import add
from typing import Any, TypeAlias

import icepool  # type: ignore[import-untyped, unused-ignore]

from rules_py.dice.expression import (
    OPERATIONS,
    Dice,
    Expression,
    Group,
    Keep,
    Negative,
    Number,
    Operation,
    worth,
)
from rules_py.dice.limits import EXPLOSION_DEPTH
from rules_py.dice.odds.cost import check_affordable
from rules_py.dice.odds.distribution import Distribution
from rules_py.dice.odds.keep_and_drop import Source, kept_ways
from rules_py.dice.odds.pool_method import Method, method, shortest

Die: TypeAlias = "icepool.Die[int]"


def exact_odds(expression: Expression, depth: int = EXPLOSION_DEPTH) -> Distribution:
    """The chance of every total, following each die through `depth` explosions.

    >>> from rules_py.dice.notation.parser import parse
    >>> exact_odds(parse("2d6ro1").expression).mean()
    Fraction(47, 6)
    """
    check_affordable([expression], depth)
    calculator = _Calculator(depth)
    die = calculator.die(expression)
    return Distribution(dict(die.items()), cut_off=1 - calculator.followed_to_the_end)


class _Calculator:
    def __init__(self, depth: int) -> None:
        self.followed_to_the_end = Fraction(1)
        self._depth = depth

    def die(self, expression: Expression) -> Die:
        match expression:
            case Number(value):
                return icepool.Die([value])
            case Negative(operand):
                return -self.die(operand)
            case Operation(sign, left, right):
                return self.die(left).binary_operator(self.die(right), OPERATIONS[sign])
            case Group(items):
                return self._pool(expression, [self.die(item) for item in items])
            case Dice(number):
                die = one_die(expression)
                if explode := expression.explode:
                    ways = sum(ways for face, ways in die.items() if explode.accepts(face))
                    too_deep = Fraction(ways, die.denominator()) ** (self._depth + 1)
                    self.followed_to_the_end *= (1 - too_deep) ** number
                return self._pool(expression, [die] * number)

    def _pool(self, pool: Dice | Group, dice: Sequence[Die]) -> Die:
        chosen = method(pool)
        if chosen is Method.NOTHING:
            return icepool.Die([0])
        if chosen is Method.ADD:
            return reduce(add, _each(dice, lambda die: self._worth_of(pool, die)))
        assert pool.keep
        if chosen is Method.ONE_BY_ONE:
            sources = _each(dice, lambda die: _source(pool, die))
            ways = kept_ways(sources, shortest(pool), lambda v: worth(pool, v), self._depth)
            return icepool.Die(ways)
        alike = _each(dice, lambda die: icepool.Die(_source(pool, die).ending))
        if chosen is Method.EXTREME:
            return _converted(_extreme(alike, pool.keep), lambda value: worth(pool, value))
        return _ranked(pool, alike, pool.keep)

    def _worth_of(self, pool: Dice | Group, die: Die) -> Die:
        """The odds of one die's share of the total, including the dice that its explosions add."""
        worths = {face: worth(pool, _held(pool, face)) for face in die}
        if not (isinstance(pool, Dice) and (explode := pool.explode)):
            return _converted(die, worths.__getitem__)
        outcomes: list[Any] = [
            value + icepool.Again if explode.accepts(face) else value
            for face, value in worths.items()
        ]
        return icepool.Die(outcomes, times=die.quantities(), again_depth=self._depth, again_end=0)


def one_die(dice: Dice) -> Die:
    """The odds of one die's face, once any re-rolls are over."""
    die: Die = icepool.Die(dice.final_faces())
    if dice.reroll and dice.reroll.once:
        matching = set(filter(dice.reroll.match.accepts, dice.faces))
        # Re-rolling every face changes nothing, and icepool divides by zero over it.
        if len(matching) < len(dice.faces):
            return die.reroll(matching, depth=1).simplify()
    return die


def _each(dice: Sequence[Die], convert: Callable[[Die], Any]) -> list[Any]:
    """`convert` of each die, worked out once for a die that repeats."""
    converted = {key: convert(die) for key, die in {id(die): die for die in dice}.items()}
    return [converted[id(die)] for die in dice]


def _converted(die: Die, convert: Callable[[int], int]) -> Die:
    ways: Counter[int] = Counter()
    for value, weight in die.items():
        ways[convert(value)] += weight
    return icepool.Die(ways)


def _held(pool: Dice | Group, value: int) -> int:
    return pool.held(value) if isinstance(pool, Dice) else value


def _source(pool: Dice | Group, die: Die) -> Source:
    """Reduce a die to its weights.

    A count needs only whether a value is below, at or above target.
    """
    ending: Counter[int] = Counter()
    exploding: Counter[int] = Counter()
    for value, weight in die.items():
        explodes = isinstance(pool, Dice) and pool.explode and pool.explode.accepts(value)
        value = _held(pool, value)
        if pool.tally:
            value = min(max(value, pool.tally.target - 1), pool.tally.target + 1)
        (exploding if explodes else ending)[value] += weight
    return Source(ending, exploding)


def _extreme(dice: Sequence[Die], keep: Keep) -> Die:
    extreme: Die = icepool.highest(dice) if keep.favors_high else icepool.lowest(dice)
    return extreme


def _ranked(pool: Dice | Group, dice: Sequence[Die], keep: Keep) -> Die:
    whole, number = icepool.Pool(dice), keep.kept(len(dice))
    chosen = whole.highest(number) if keep.favors_high else whole.lowest(number)
    try:
        # A new evaluator, since the shared one remembers every pool for as long as the page lives.
        total: Die = icepool.evaluator.SumEvaluator(lambda v: worth(pool, v)).evaluate(chosen)
    finally:
        icepool.Pool.clear_cache()
    return total
