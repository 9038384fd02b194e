"""What a piece of dice notation means, as a tree."""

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
    """`tally` counts the kept dice that match, in place of adding them up."""

    number: int
    faces: range
    reroll: Reroll | None = None
    explode: Match | None = None
    keep: Keep | None = None
    tally: Match | None = None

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


def kept(pool: Dice | Group, candidates: int) -> int:
    return pool.keep.kept(candidates) if pool.keep else candidates


def worth(pool: Dice | Group, value: int) -> int:
    """What a kept die or item adds to its pool's total."""
    return int(pool.tally.accepts(value)) if pool.tally else value
