"""Choosing the method for a pool's odds. The cost estimate and the odds share this choice."""

from enum import Enum, auto

from rules_py.dice.expression import Dice, Group, Keep, kept


class Method(Enum):
    NOTHING = auto()  # No die is kept.
    ADD = auto()  # Every die is kept.
    EXTREME = auto()  # Only the highest or the lowest is kept.
    RANKED = auto()  # Several of a fixed number of equal dice are kept.
    ONE_BY_ONE = auto()  # Dice that explode, or differ, are kept or dropped.


def method(pool: Dice | Group) -> Method:
    keep, number = pool.keep, size(pool)
    if not number:
        return Method.NOTHING
    if not keep:
        return Method.ADD
    if isinstance(pool, Dice) and pool.explode:
        return Method.ONE_BY_ONE
    if kept(pool, number) == number:
        return Method.ADD
    if kept(pool, number) <= 1:
        return Method.EXTREME if kept(pool, number) else Method.NOTHING
    return Method.RANKED if isinstance(pool, Dice) else Method.ONE_BY_ONE


def size(pool: Dice | Group) -> int:
    """The number of candidates before any explosion."""
    return pool.number if isinstance(pool, Dice) else len(pool.items)


def shortest(pool: Dice | Group) -> Keep:
    """The pool's keep, said with the smaller number: keeping 5 of 6 is dropping 1."""
    assert pool.keep
    number, highest, drop = pool.keep
    if isinstance(pool, Group) and size(pool) - number < number:
        return Keep(size(pool) - number, not highest, not drop)
    return pool.keep
