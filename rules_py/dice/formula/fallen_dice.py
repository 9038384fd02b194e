"""Named dice once they have fallen: what a formula may ask of them, and throwing some again."""

from collections import Counter
from collections.abc import Sequence
from math import inf, isinf
from typing import Any, NamedTuple

from rules_py.dice.expression import Dice, Expression, with_dice
from rules_py.dice.roll import Roll, roll
from rules_py.dice.rollers import Roller, ScriptedRoller


class Question(NamedTuple):
    """Something to find out about single dice: a count, highest, lowest, matches or faces.

    A count is of the faces from `low` to `high`, or with `others` of all the rest.
    """

    kind: str
    low: float = -inf
    high: float = inf
    others: bool = False

    def counts(self, face: int) -> bool:
        return (self.low <= face <= self.high) != self.others

    def of(self, faces: Sequence[int]) -> Any:
        match self.kind:
            case "count":
                return sum(map(self.counts, faces))
            case "highest":
                return max(faces, default=-inf)
            case "lowest":
                return min(faces, default=inf)
            case "matches":
                return max(Counter(faces).values(), default=0)
        return tuple(sorted(faces))

    def of_both(self, one: Any, other: Any) -> Any:
        """Joins the answers for two sets of dice. For `matches`, they must share no face."""
        match self.kind:
            case "count":
                return one + other
            case "highest" | "matches":
                return max(one, other)
            case "lowest":
                return min(one, other)
        return tuple(sorted(one + other))


FACES = Question("faces")
"""Any other question can be answered from this one."""


class Fallen(NamedTuple):
    """A total, and answers about its single dice. Odds keep only the answers that they need."""

    total: int
    questions: tuple[Question, ...] = ()
    answers: tuple[Any, ...] = ()

    @classmethod
    def of(cls, total: int, faces: Sequence[int], questions: tuple[Question, ...]) -> "Fallen":
        return cls(total, questions, tuple(each.of(faces) for each in questions))

    def answer(self, question: Question) -> int:
        """The highest and the lowest of no dice are 0."""
        if question in self.questions:
            found = self.answers[self.questions.index(question)]
        else:
            found = question.of(self.answers[self.questions.index(FACES)])
        return 0 if isinf(found) else int(found)

    def beside(self, other: "Fallen") -> "Fallen":
        """Two sets of dice as one. Both must answer the same questions."""
        answers = tuple(map(Question.of_both, self.questions, self.answers, other.answers))
        return Fallen(self.total + other.total, self.questions, answers)


def fallen(rolled: Roll) -> Fallen:
    """A die that its own pool dropped is not among the single dice."""
    pools = (each.candidates for each in rolled.pools if isinstance(each.source, Dice))
    faces = [die.value for dice in pools for die in dice if not die.dropped]
    return Fallen.of(rolled.total, faces, (FACES,))


def faces_by_pool(rolled: Roll) -> tuple[tuple[int, ...], ...]:
    return tuple(
        tuple(die.value if die.held_from is None else die.held_from for die in each.candidates)
        for each in rolled.pools
        if isinstance(each.source, Dice)
    )


def as_they_lie(
    expression: Expression,
    faces: Sequence[Sequence[int]],
    again: Question | None = None,
    roller: Roller | None = None,
) -> Roll:
    """Rebuilds a roll from its `faces_by_pool`, and re-rolls each die that matches `again`.

    Such a die is thrown once, and neither explodes nor is re-rolled by its notation.
    """
    pools, script = iter(faces), []

    def settled(dice: Dice) -> Dice:
        shown = next(pools)
        for face in shown:
            is_thrown = roller and again and again.counts(dice.held(face))
            script.append(roller.face(dice.faces) if roller and is_thrown else face)
        return dice._replace(number=len(shown), reroll=None, explode=None)

    return roll(with_dice(expression, settled), ScriptedRoller(script))
