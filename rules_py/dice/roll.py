"""Rolling an expression, with a record of every die."""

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
from rules_py.dice.limits import MAX_DICE
from rules_py.dice.rollers import MoreFaces, Roller

# `1000d10000rr<10000` would take ten million re-rolls. After this many, a die is drawn straight
# from the faces that can stand, which gives each the same chance.
MAX_REROLLS = 2_000
_MAX_EARLIER_NAMED = 5


class Candidate(NamedTuple):
    """One die, or the total of one item in a group. `earlier` faces were re-rolled.

    `held_from` is the face that it showed, if a floor or a cap changed it.
    """

    value: int
    earlier: tuple[int, ...] = ()
    exploded: bool = False
    dropped: bool = False
    counted: bool = False
    held_from: int | None = None

    def notes(self) -> list[str]:
        """Describe what happened to this die, such as "exploded"."""
        was = ", ".join(map(str, self.earlier[:_MAX_EARLIER_NAMED]))
        if len(self.earlier) > _MAX_EARLIER_NAMED:
            was += " and more"
        held = "raised" if (self.held_from or 0) < self.value else "lowered"
        notes = {
            f"re-rolled from {was}": bool(self.earlier),
            f"{held} from {self.held_from}": self.held_from is not None,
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
        """List the dice in words, such as "1 (dropped), 5, 3"."""
        return ", ".join(
            f"{each.value} ({'; '.join(notes)})" if (notes := each.notes()) else str(each.value)
            for each in self.candidates
        )


class Roll(NamedTuple):
    """A finished roll. `working` is the expression with each pool replaced by its total.

    A scripted roller that is given `script` makes the same roll again.
    """

    total: int
    pools: tuple[Pool, ...]
    working: Expression
    script: tuple[int, ...]

    @property
    def size(self) -> int:
        """How many dice and group items the roll shows."""
        return sum(len(pool.candidates) for pool in self.pools)


def roll(expression: Expression, roller: Roller) -> Roll:
    """Roll pools from left to right: the dice, then their re-rolls, then those they add."""
    return roll_repeatedly(expression, 1, roller)[0]


def roll_repeatedly(expression: Expression, times: int, roller: Roller) -> list[Roll]:
    """Several rolls, which share the limit on dice."""
    evaluator = _Evaluator(roller)
    rolls = [evaluator.roll(expression) for _ in range(times)]
    roller.finish()
    return rolls


def roll_among_others(expression: Expression, roller: Roller) -> Roll:
    """Roll, and leave any faces that the roller has left for the next roll."""
    return _Evaluator(roller).roll(expression)


class _Evaluator:
    def __init__(self, roller: Roller) -> None:
        self.pools: list[Pool] = []
        self.script: list[int] = []
        self._roller = roller
        self._dice = 0
        self._rerolls = 0

    def roll(self, expression: Expression) -> Roll:
        self.pools, self.script = [], []
        total, working = self.evaluate(expression)
        return Roll(total, tuple(self.pools), working, tuple(self.script))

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
            if self._dice > MAX_DICE:
                raise TooManyDice(
                    f"A roll can have at most {MAX_DICE:,} dice, and explosions took this one "
                    "past that."
                )
            faces = [self._face(dice.faces, why) for _ in unfinished]
            for chain, face in zip(unfinished, faces, strict=True):
                *earlier, shown = self._rerolled(dice, face, standing)
                exploded = bool(dice.explode and dice.explode.accepts(shown))
                value = dice.held(shown)
                held_from = None if value == shown else shown
                chain.append(Candidate(value, tuple(earlier), exploded, held_from=held_from))
            unfinished, why = [c for c in unfinished if c[-1].exploded], "A die exploded."
        return [candidate for chain in chains for candidate in chain]

    def _rerolled(self, dice: Dice, face: int, standing: Sequence[int]) -> list[int]:
        """Every face that one die shows, ending with the one that stands."""
        shown = [face]
        while dice.reroll and dice.reroll.match.accepts(shown[-1]):
            self._rerolls += 1
            if self._rerolls > MAX_REROLLS and not dice.reroll.once:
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
