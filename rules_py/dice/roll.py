"""Rolls an expression, and remembers what became of every die."""

from collections.abc import Sequence
from typing import NamedTuple

from rules_py.dice.errors import TooManyDice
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
from rules_py.dice.limits import MOST_DICE
from rules_py.dice.rollers import MoreFaces, Roller

# `1000d10000rr<10000` would take ten million re-rolls. After this many, a die is drawn straight
# from the faces that can stand, which gives each the same chance.
PATIENCE = 2_000
_MOST_EARLIER_NAMED = 5


class Candidate(NamedTuple):
    """One die, or the total of one item in a group. `earlier` faces were re-rolled."""

    value: int
    earlier: tuple[int, ...] = ()
    exploded: bool = False
    dropped: bool = False
    counted: bool = False

    def notes(self) -> list[str]:
        """What became of it, in words."""
        was = ", ".join(map(str, self.earlier[:_MOST_EARLIER_NAMED]))
        if len(self.earlier) > _MOST_EARLIER_NAMED:
            was += " and more"
        notes = {
            f"re-rolled from {was}": bool(self.earlier),
            "exploded": self.exploded,
            "dropped": self.dropped,
            "counted": self.counted,
        }
        return [note for note, applies in notes.items() if applies]


class Pool(NamedTuple):
    """How some dice or a group fell. A die added by an explosion follows the one that exploded."""

    source: Dice | Group
    candidates: tuple[Candidate, ...]
    total: int

    def listed(self) -> str:
        """Such as "1 (dropped), 5, 3"."""
        return ", ".join(
            f"{each.value} ({'; '.join(notes)})" if (notes := each.notes()) else str(each.value)
            for each in self.candidates
        )


class Roll(NamedTuple):
    """`working` is the expression with each pool replaced by its total.

    A scripted roller that is given `script` makes the same roll again.
    """

    total: int
    pools: tuple[Pool, ...]
    working: Expression
    script: tuple[int, ...]


def roll(expression: Expression, roller: Roller) -> Roll:
    """Roll pools from left to right: the dice, then their re-rolls, then those they add."""
    hand = _Hand(roller)
    total, working = hand.evaluate(expression)
    roller.finish()
    return Roll(total, tuple(hand.pools), working, tuple(hand.script))


class _Hand:
    def __init__(self, roller: Roller) -> None:
        self.pools: list[Pool] = []
        self.script: list[int] = []
        self._roller = roller
        self._dice = 0
        self._rerolls = 0

    def evaluate(self, expression: Expression) -> tuple[int, Expression]:
        match expression:
            case Number(value):
                return value, expression
            case Negative(operand):
                value, working = self.evaluate(operand)
                return -value, Negative(working)
            case Operation(sign, left, right):
                (a, first), (b, second) = self.evaluate(left), self.evaluate(right)
                return OPERATIONS[sign](a, b), Operation(sign, first, second)
            case Group(items):
                candidates = [Candidate(self.evaluate(item)[0]) for item in items]
            case Dice():
                candidates = self._throw(expression)
        pool = _settle(expression, candidates)
        self.pools.append(pool)
        return pool.total, Number(pool.total)

    def _throw(self, dice: Dice) -> list[Candidate]:
        chains: list[list[Candidate]] = [[] for _ in range(dice.number)]
        standing = dice.final_faces()
        unfinished, why = chains, ""
        while unfinished:
            self._dice += len(unfinished)
            if self._dice > MOST_DICE:
                raise TooManyDice(
                    f"A roll can have at most {MOST_DICE:,} dice, and explosions took this one "
                    "past that."
                )
            faces = [self._face(dice.faces, why) for _ in unfinished]
            for chain, face in zip(unfinished, faces, strict=True):
                *earlier, value = self._rerolled(dice, face, standing)
                exploded = bool(dice.explode and dice.explode.accepts(value))
                chain.append(Candidate(value, tuple(earlier), exploded))
            unfinished, why = [c for c in unfinished if c[-1].exploded], "A die exploded."
        return [candidate for chain in chains for candidate in chain]

    def _rerolled(self, dice: Dice, face: int, standing: Sequence[int]) -> list[int]:
        """Every face that one die shows, ending with the one that stands."""
        shown = [face]
        while dice.reroll and dice.reroll.match.accepts(shown[-1]):
            self._rerolls += 1
            if self._rerolls > PATIENCE and not dice.reroll.once:
                return [*shown, standing[self._face(range(len(standing)), "")]]
            shown.append(self._face(dice.faces, f"The {shown[-1]} is re-rolled."))
            if dice.reroll.once:
                break
        return shown

    def _face(self, faces: range, why: str) -> int:
        try:
            self.script.append(self._roller.face(faces))
        except MoreFaces as more:
            raise MoreFaces(f"{why} {more.message}".strip(), more.so_far) from None
        return self.script[-1]


def _settle(source: Dice | Group, candidates: list[Candidate]) -> Pool:
    """Keep or drop, then add up or count. Of equal dice, the earlier is kept."""
    ranked = sorted(
        range(len(candidates)),
        key=lambda i: candidates[i].value,
        reverse=bool(source.keep and source.keep.favors_high),
    )
    keeping = set(ranked[: kept(source, len(candidates))])
    settled = tuple(
        candidate._replace(
            dropped=i not in keeping,
            counted=i in keeping and bool(source.tally and source.tally.accepts(candidate.value)),
        )
        for i, candidate in enumerate(candidates)
    )
    return Pool(source, settled, sum(worth(source, candidates[i].value) for i in keeping))
