"""The exact odds of questions about single dice, such as the highest face. This imports icepool."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from itertools import product
from typing import Any

import icepool  # type: ignore[import-untyped, unused-ignore]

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
from rules_py.dice.formula.fallen_dice import FACES, Fallen, Question
from rules_py.dice.limits import EXPLOSION_DEPTH
from rules_py.dice.odds.cost import MAX_JOININGS, Effort
from rules_py.dice.odds.exact import exact_odds, one_die
from rules_py.dice.possible_totals import group_total

Looks = tuple[Fallen, ...]
"""The dice as they first fall, and then after some of them are thrown again, if any are."""

# icepool recurses once for each kind of face.
_MAX_FACES = 200


def fallen_odds(
    expression: Expression,
    questions: tuple[Question, ...],
    *,
    with_total: bool,
    again: Question | None = None,
) -> Counter[Looks]:
    """The ways to reach each set of answers, before and after a re-roll of what `again` counts.

    Every total is 0 unless it is asked for. `matches` can be asked only of one pool,
    whose dice have no floor, cap or re-roll afterward.
    """
    if with_total and not questions and not again:
        ways = exact_odds(expression).ways()
        return Counter({(Fallen(total),): each for total, each in ways.items()})
    return _Calculator(questions, with_total, again).ways(expression)


class _Calculator:
    def __init__(
        self,
        questions: tuple[Question, ...],
        with_total: bool,
        again: Question | None,
    ) -> None:
        self._questions = questions
        self._with_total = with_total
        self._again = again
        self._effort = Effort()
        self._looks = 2 if again else 1

    def ways(self, expression: Expression) -> Counter[Looks]:
        match expression:
            case Number(value):
                nothing = Fallen.of(value * self._with_total, (), self._questions)
                return Counter({(nothing,) * self._looks: 1})
            case Negative(operand):
                return self._combined([operand], lambda totals: -totals[0])
            case Operation(sign, left, right):
                return self._combined([left, right], lambda totals: OPERATIONS[sign](*totals))
            case Group(items):
                return self._combined(items, lambda totals: group_total(expression, totals))
            case Dice():
                return self._pool(expression)

    def _combined(
        self, items: Sequence[Expression], total_of: Callable[[list[int]], int]
    ) -> Counter[Looks]:
        def whole(parts: Sequence[Fallen]) -> Fallen:
            joined = parts[0]
            for each in parts[1:]:
                joined = joined.beside(each)
            total = total_of([each.total for each in parts]) if self._with_total else 0
            return joined._replace(total=total)

        found: Counter[Looks] = Counter()
        for chosen in product(*(self.ways(each).items() for each in items)):
            self._effort.spend(len(items))
            ways = 1
            for _, each in chosen:
                ways *= each
            found[tuple(map(whole, zip(*(looks for looks, _ in chosen), strict=True)))] += ways
        return found

    def _pool(self, dice: Dice) -> Counter[Looks]:
        # Which dice are kept is known only at the end, so their faces are needed until then.
        questions = (FACES,) if dice.keep else self._questions

        def shown(face: int, times: int) -> Fallen:
            total = worth(dice, face) * times if self._with_total and not dice.keep else 0
            return Fallen.of(total, [face] * times, questions)

        kinds = self._kinds_of_face(dice, shown)
        die = icepool.Die(dict(enumerate(ways for _, ways in kinds)))
        exploding = [at for at, ((explodes, _), _) in enumerate(kinds) if explodes]
        empty = (shown(0, 0),) * self._looks

        def step(looks: Looks, kind: int, times: int) -> Looks:
            self._effort.spend(1)
            pairs = zip(looks, kinds[kind][0][1], strict=True)
            return tuple(_trimmed(dice, it.beside(shown(face, times))) for it, face in pairs)

        self._effort.spend(dice.number**2 * (len(kinds) + EXPLOSION_DEPTH**2 * len(exploding)) // 4)
        found: Counter[Looks] = Counter()
        pool = die.explode_to_pool(dice.number, exploding, depth=EXPLOSION_DEPTH)
        for looks, ways in _Evaluator(empty, step).ways(pool) if dice.number else [(empty, 1)]:
            found[tuple(self._kept(dice, each) for each in looks) if dice.keep else looks] += ways
        return found

    def _kinds_of_face(
        self, dice: Dice, shown: Callable[[int, int], Fallen]
    ) -> list[tuple[tuple[bool, tuple[int, ...]], int]]:
        """List each kind of face, with the number of ways to roll it.

        A kind is whether the die explodes, and its face before and after any re-roll. Faces that
        answer every question alike count as one kind.
        """
        first: dict[object, tuple[bool, tuple[int, ...]]] = {}
        kinds: Counter[tuple[bool, tuple[int, ...]]] = Counter()
        tells_all = any(each.kind == "matches" for each in self._questions)
        self._effort.spend(len(dice.faces) ** self._looks)
        for face, ways in one_die(dice).items():
            explodes, face = bool(dice.explode and dice.explode.accepts(face)), dice.held(face)
            stories: list[tuple[int, ...]] = [(face,)]
            if self._again:
                later = map(dice.held, dice.faces)
                stories = [(face, each if self._again.counts(face) else face) for each in later]
            for faces in stories:
                alike = faces if tells_all else tuple(shown(each, 1) for each in faces)
                kinds[first.setdefault((explodes, alike), (explodes, faces))] += ways
        self._effort.spend(MAX_JOININGS if len(kinds) > _MAX_FACES else 0)
        return list(kinds.items())

    def _kept(self, dice: Dice, all_of_them: Fallen) -> Fallen:
        faces = _ranked(dice, all_of_them)
        faces = faces[: kept(dice, len(faces))]
        total = sum(worth(dice, each) for each in faces) if self._with_total else 0
        return Fallen.of(total, faces, self._questions)


def _ranked(dice: Dice, fallen: Fallen) -> list[int]:
    return sorted(fallen.answers[0], reverse=bool(dice.keep and dice.keep.favors_high))


def _trimmed(dice: Dice, fallen: Fallen) -> Fallen:
    """Forget the dice that can no longer be kept."""
    if not dice.keep or dice.keep.drop:
        return fallen
    return Fallen.of(0, _ranked(dice, fallen)[: dice.keep.number], (FACES,))


class _Evaluator(icepool.MultisetEvaluator):  # type: ignore[misc, type-arg, unused-ignore]
    """Meets the dice of a pool one kind of face at a time."""

    def __init__(self, empty: Looks, step: Callable[[Looks, int, int], Looks]) -> None:
        self._empty = empty
        self._step = step
        self._ends: dict[Looks, int] = {}

    def ways(self, pool: Any) -> Iterable[tuple[Looks, int]]:
        try:
            ways: Any = self.evaluate(pool)
        finally:
            icepool.Pool.clear_cache()
        return [(looks, ways.quantity(at)) for looks, at in self._ends.items()]

    def initial_state(self, *_: Any, **__: Any) -> Any:
        return self._empty

    def next_state(self, state: Any, order: Any, outcome: Any, /, *counts: Any) -> Any:
        return self._step(state, outcome, counts[0]) if counts[0] else state

    def final_outcome(self, final_state: Any, *_: Any, **__: Any) -> int:
        return self._ends.setdefault(final_state, len(self._ends))
