"""A game's measures, before and after a set's changes."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache, partial
from inspect import signature
from math import inf, sqrt
from random import Random
from time import monotonic
from typing import Any

from macros.workshop.changed_rules import ChangedRules
from rules_py.editions import Edition
from rules_py.errors import Refusal
from rules_py.flaws import Misfit
from rules_py.measures import Figure, Measure, Simulation, Steps
from rules_py.shapes import decode, parameters
from rules_py.web.drawing.charts import Chart, Series
from rules_py.words import counted, decimal, percent, series

AnyMeasure = Measure | Simulation
PARTY = "party"
# A true share lies within this many standard errors of the simulated one, 19 times in 20.
STANDARD_ERRORS = 1.96
ALMOST_DONE = 0.99
BEFORE, AFTER = "The edition", "These rules"


@dataclass(frozen=True)
class Question:
    name: str
    label: str
    typed: str
    answer: int
    """What was typed, or the default while there is a `mistake`."""
    mistake: str = ""


@dataclass(frozen=True)
class Comparison:
    id: str
    title: str
    questions: Sequence[Question]
    asks_for_party: bool
    sentence: str = ""
    charts: Sequence[Chart] = ()
    details: Sequence[str] = ()
    differs: bool = False
    progress: float = 1
    """Below 1 while the figures are being worked out."""


class Comparer:
    """`typed` has what the GM has answered to the measures' questions."""

    def __init__(
        self,
        before: ChangedRules,
        after: ChangedRules,
        party: Sequence[Any],
        typed: Mapping[str, str],
    ) -> None:
        self._rules = {BEFORE: before} | ({} if after.text == before.text else {AFTER: after})
        self._party = _Party(replace(each, id=f"seat{at}") for at, each in enumerate(party))
        self._typed = typed

    def compare(self, measure: AnyMeasure, until: float = inf) -> Comparison:
        """Long work goes on from where it last stopped, `until` that time by `monotonic()`."""
        work, skipped = (measure.figure, 1) if isinstance(measure, Measure) else (measure.trial, 2)
        questions = list(self._questions(work, skipped))
        asks_for_party = PARTY in parameters(work, skipped)
        answers: _Answers = tuple((each.name, each.answer) for each in questions)
        answers += ((PARTY, self._party),) if asks_for_party else ()
        shown = Comparison(measure.id, measure.title, questions, asks_for_party)
        sides = {name: _calculation(work, it, answers) for name, it in self._rules.items()}
        for name, side in sides.items():
            side.go_on(partial(_begin, measure, self._rules[name].edition, dict(answers)), until)
        if (progress := sum(each.progress for each in sides.values()) / len(sides)) < 1:
            return replace(shown, progress=progress)
        before, after = sides[BEFORE], sides.get(AFTER, sides[BEFORE])
        shown = replace(shown, sentence=after.obstacle, differs=before.figure != after.figure)
        figures = {name: side.figure for name, side in sides.items() if side.figure}
        return _told(shown, measure, figures) if after.figure else shown

    def _questions(self, work: Callable[..., object], skipped: int) -> Iterator[Question]:
        for name, (shape, _) in parameters(work, skipped).items():
            if name != PARTY:
                default = signature(work).parameters[name].default
                typed = self._typed.get(name, str(default))
                label = name.replace("_", " ").capitalize()
                try:
                    yield Question(name, label, typed, decode(shape, typed, from_text=True))
                except Misfit as misfit:
                    mistake = f"This {misfit.flaws[0].plainly}. For now it counts as {default}."
                    yield Question(name, label, typed, default, mistake)


class _Party(tuple[Any, ...]):
    """Characters hold dicts, so a plain tuple of them could not be part of a cache's key."""

    def __hash__(self) -> int:
        return len(self)


_Answers = tuple[tuple[str, object], ...]


@dataclass
class _Calculation:
    """One measure under one set of rules. It ends with a `figure`, or with an `obstacle`."""

    figure: Figure | None = None
    obstacle: str = ""
    progress: float = 0
    steps: Steps[Figure] | None = None

    def go_on(self, begin: Callable[[], Figure | Steps[Figure]], until: float) -> None:
        if self.figure or self.obstacle:
            return
        try:
            found = self.steps or begin()
            if not isinstance(found, Figure):
                self.steps = found
                while monotonic() < until:
                    self.progress = min(next(found), ALMOST_DONE)
                return
            self.figure = found
        except StopIteration as end:
            self.figure = end.value
        except Refusal as refusal:
            self.obstacle = refusal.message
        except (ArithmeticError, LookupError, ValueError):
            self.obstacle = "This cannot be worked out under these rules."
        self.progress = 1


@lru_cache(maxsize=256)
def _calculation(*_question: object) -> _Calculation:
    """The same question gets the same calculation, however far it has come."""
    return _Calculation()


def _begin(
    measure: AnyMeasure, edition: Edition, answers: Mapping[str, object]
) -> Figure | Steps[Figure]:
    if isinstance(measure, Measure):
        return measure.figure(edition, **answers)
    return _simulate(measure, edition, answers)


def _simulate(
    measure: Simulation, edition: Edition, answers: Mapping[str, object]
) -> Steps[Figure]:
    trials = []
    for seed in range(measure.trials):
        yield seed / measure.trials
        trials.append(measure.trial(edition, Random(seed), **answers))
    return _estimate(measure, trials)


def _estimate(measure: Simulation, trials: Sequence[Mapping[str, float]]) -> Figure:
    count, shares, told = len(trials), {}, {}
    for label in trials[0]:
        shares[label] = mean = sum(each[label] for each in trials) / count
        variance = sum((each[label] - mean) ** 2 for each in trials) / max(count - 1, 1)
        margin = decimal(100 * STANDARD_ERRORS * sqrt(variance / count), places=1)
        told[label] = f"{percent(mean)} ± {margin}"
    each = "; ".join(f"{label} {share}" for label, share in told.items())
    method = (
        f"From {counted(count, 'simulated game')}, with margins that hold 19 times in 20: {each}."
    )
    answer = f"{next(iter(told.values()))} of the time"
    return Figure(measure.lead, answer, shares, [method, *measure.details])


def _told(shown: Comparison, measure: AnyMeasure, figures: Mapping[str, Figure]) -> Comparison:
    before, after = figures.get(BEFORE) or figures[AFTER], figures.get(AFTER) or figures[BEFORE]
    old, new = ([it.answer] if isinstance(it.answer, str) else it.answer for it in (before, after))
    gone, come = [it for it in old if it not in new], [it for it in new if it not in old]
    sentence = f"{after.lead} {series(come or new)}"
    if gone:
        sentence += f", in place of {series(gone if come else old)}"
    elif len(figures) > 1 and after == before:
        sentence += ", as in the edition"
    return replace(
        shown,
        sentence=f"{sentence}.",
        charts=_charts(measure, figures),
        details=after.details,
    )


def _charts(measure: AnyMeasure, figures: Mapping[str, Figure]) -> list[Chart]:
    """One chart with both sets of bars, or one for each if a change has altered the labels."""
    unit = measure.unit if isinstance(measure, Measure) else "percent"
    bars = [
        (list(it.values), Series(name, list(it.values.values()))) for name, it in figures.items()
    ]
    if bars[0][0] == bars[-1][0]:
        groups = [(measure.title, bars[0][0], [series for _, series in bars])]
    else:
        groups = [(f"{it.name}: {measure.title.lower()}", labels, [it]) for labels, it in bars]
    return [
        Chart(title, measure.axis, labels, it, unit=unit) for title, labels, it in groups if labels
    ]
