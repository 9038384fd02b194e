"""Estimates how long odds would take in the page, before any of the work is done.

Work is counted in steps: one step pairs two outcomes while adding two dice. The other weights
are fitted to timings in Pyodide, by `python -m tests.benchmark odds-cost`.
"""

from collections.abc import Iterable
from math import comb, inf, log2
from typing import NamedTuple

from rules_py.dice.errors import OddsDeclined
from rules_py.dice.expression import Dice, Expression, Group, Negative, Number, Operation, kept
from rules_py.dice.limits import EXPLOSION_DEPTH, MAX_SECONDS
from rules_py.dice.odds.pool_method import Method, method, shortest, size
from rules_py.dice.possible_totals import bounds


class Weights(NamedTuple):
    """How fast steps go, and how many of them each kind of work takes."""

    steps_a_second: float = 1_200_000
    outcome: float = 10
    die: float = 60
    exploded_outcome: float = 6
    extreme_value: float = 12
    ranked_sum: float = 1.5
    ranked_face_pair: float = 8
    ranked_branch: float = 60
    lookup: float = 12
    lookup_face: float = 0.4
    lookup_die: float = 0.05
    held_value: float = 5
    bits_to_double_a_sum: float = 3_000
    bits_to_double_a_product: float = 150_000


WEIGHTS = Weights()
# Python will not print a whole number of more than 4,300 digits, which is 14,284 bits.
_MAX_BITS = 13_000
# icepool recurses once for each face of a ranked pool.
_MAX_RANKED_FACES = 300
# Joining two sets of single dice this many times takes about two seconds in the page.
MAX_JOININGS = 60_000


class Effort:
    """Stops the odds of single dice, whose cost is not known beforehand, once they run long."""

    def __init__(self) -> None:
        self._steps = 0

    def spend(self, steps: int) -> None:
        self._steps += steps
        if self._steps > MAX_JOININGS:
            raise OddsDeclined("These odds would take too long to work out.")


class _Size(NamedTuple):
    """The outcomes of a distribution, the bits in its denominator, and the steps to make it."""

    outcomes: int
    bits: float
    steps: float


def seconds(expression: Expression, depth: int = EXPLOSION_DEPTH) -> float:
    """Roughly how long the odds take in Pyodide."""
    try:
        outcomes, bits, steps = _estimate(expression, depth)
        steps += outcomes * WEIGHTS.outcome * _slowdown(bits, 0)
    except OverflowError:
        return inf
    return steps / WEIGHTS.steps_a_second if bits <= _MAX_BITS else inf


def check_affordable(expressions: Iterable[Expression], depth: int = EXPLOSION_DEPTH) -> None:
    if sum(seconds(expression, depth) for expression in expressions) > MAX_SECONDS:
        raise OddsDeclined(
            f"These odds would take more than about {MAX_SECONDS} seconds to work out, which is "
            "the limit. Try fewer dice or fewer sides. The roll itself still works."
        )


def _estimate(expression: Expression, depth: int) -> _Size:
    low, high = bounds(expression, depth)
    span = high - low + 1
    match expression:
        case Number():
            return _Size(1, 0, WEIGHTS.die)
        case Negative(operand):
            inner = _estimate(operand, depth)
            return inner._replace(steps=inner.steps + inner.outcomes * WEIGHTS.outcome)
        case Operation(_, left, right):
            return _paired(_estimate(left, depth), _estimate(right, depth), span)
        case Group(items):
            parts = [_estimate(item, depth) for item in items]
            reached = [bounds(item, depth) for item in items]
            width = max(high for _, high in reached) - min(low for low, _ in reached) + 1
            values = min(width, sum(part.outcomes for part in parts))
            before = sum(part.steps + 3 * part.outcomes * WEIGHTS.outcome for part in parts)
        case Dice(number, faces, reroll):
            values = len(expression.final_faces())
            bits = log2(len(faces)) * (2 if reroll and reroll.once else 1)
            parts = [_Size(values, bits, 0)] * number
            before = 5 * len(faces) * WEIGHTS.outcome
    pool = _pool(expression, [part._replace(steps=0) for part in parts], values, span, depth)
    return pool._replace(steps=pool.steps + before)


def _pool(pool: Dice | Group, parts: list[_Size], values: int, span: int, depth: int) -> _Size:
    """`values` is how many different values the candidates can show between them."""
    chosen, number = method(pool), size(pool)
    if chosen is Method.NOTHING:
        return _Size(1, 0, 0)
    links = depth + 1 if isinstance(pool, Dice) and pool.explode else 1
    if chosen is Method.ADD:
        return _added(pool, parts, span, links)
    values = min(values, 3) if pool.tally else values
    bits = links * sum(part.bits for part in parts)
    if chosen is Method.EXTREME:
        return _Size(
            values,
            bits,
            number * (WEIGHTS.die + values * WEIGHTS.extreme_value * _slowdown(bits, 0)),
        )
    if chosen is Method.ONE_BY_ONE:
        return _Size(span, bits, _one_by_one(pool, parts, values, span, links) * _slowdown(bits, 0))
    if values > _MAX_RANKED_FACES:
        return _Size(span, bits, inf)
    keeping = kept(pool, number)
    branches = values * keeping * (keeping + 3) / 2
    sums = branches * span / 6
    binomials = number**2 * (1 if isinstance(pool, Dice) and pool.reroll else 0.4)
    # Each smaller pool that icepool looks up is hashed by its faces and its dice.
    lookup = WEIGHTS.lookup + WEIGHTS.lookup_face * values + WEIGHTS.lookup_die * number
    lookups = values * keeping * (number - keeping) * lookup
    steps = sums * WEIGHTS.ranked_sum * _slowdown(bits, bits / 4) + binomials * _slowdown(bits, 0)
    steps += branches * (WEIGHTS.ranked_branch + number / 10) + values**2 * WEIGHTS.ranked_face_pair
    return _Size(span, bits, steps + lookups)


def _added(pool: Dice | Group, parts: list[_Size], span: int, links: int) -> _Size:
    steps = 0.0
    if isinstance(pool, Dice) and pool.explode:
        low, high = bounds(pool._replace(number=1), links - 1)
        chain = _Size(high - low + 1, parts[0].bits * links, 0)
        exploding = sum(map(pool.explode.accepts, pool.final_faces()))
        each_link = exploding * (WEIGHTS.die + chain.outcomes) + parts[0].outcomes + chain.outcomes
        steps = links * each_link * WEIGHTS.exploded_outcome
        parts = [chain] * len(parts)
    elif pool.tally:
        parts = [part._replace(outcomes=min(2, part.outcomes)) for part in parts]
    total, *others = parts
    for count, part in enumerate(others, 2):
        so_far = span if isinstance(pool, Group) else (span - 1) * count // len(parts) + 1
        total = _paired(total, part, so_far)
    return total._replace(steps=total.steps + steps)


def _one_by_one(
    pool: Dice | Group, parts: list[_Size], values: int, span: int, links: int
) -> float:
    keep, steps = shortest(pool), 0.0
    rolls = inf if links > 1 else 1.0
    passes: float = links
    if isinstance(pool, Dice) and pool.explode and not keep.drop:
        faces = pool.final_faces()
        if pool.explode.accepts(faces[-1 if keep.highest else 0]):
            # Exploding faces soon crowd out the others, which leaves few states to follow.
            passes = 1 + links * (sum(map(pool.explode.accepts, faces)) - 0.5) / len(faces)
    # A die that explodes meets its own earlier links, as if it came one die later.
    for done, part in enumerate(parts, 1 if links > 1 else 0):
        held = min(keep.number, done * links)
        settled = 1 + span * done / len(parts) / 2 if keep.drop else 1
        states = min(rolls, comb(values + held - 1, held) * settled)
        steps += passes * states * min(part.outcomes, 2 * values) * (WEIGHTS.held_value + held / 4)
        rolls *= part.outcomes
    return steps


def _paired(left: _Size, right: _Size, span: int) -> _Size:
    pairs = left.outcomes * right.outcomes
    outcomes = min(pairs, span)
    steps = pairs * _slowdown(left.bits, right.bits) + outcomes * WEIGHTS.outcome + WEIGHTS.die
    return _Size(outcomes, left.bits + right.bits, left.steps + right.steps + steps)


def _slowdown(bits: float, other_bits: float) -> float:
    """Long whole numbers cost more to add, and more again to multiply."""
    adding = (bits + other_bits) / WEIGHTS.bits_to_double_a_sum
    return 1 + adding + bits * other_bits / WEIGHTS.bits_to_double_a_product
