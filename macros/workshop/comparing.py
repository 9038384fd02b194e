"""A game's measures, before and after a set's changes."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from inspect import signature
from math import sqrt
from random import Random
from time import monotonic
from typing import Any

from macros.workshop.fitting import Fit
from rules_py.errors import Refusal
from rules_py.flaws import Misfit
from rules_py.measures import Figure, Measure, Simulation
from rules_py.shapes import decode, parameters
from rules_py.web.drawing.charts import Chart, Series
from rules_py.words import counted, decimal, percent

AnyMeasure = Measure | Simulation
PARTY = "party"
# A true share lies within this many standard errors of the simulated one, 19 times in 20.
STANDARD_ERRORS = 1.96
BEFORE, AFTER = "The edition", "These rules"


@dataclass(frozen=True)
class Question:
    name: str
    label: str
    typed: str
    answer: int
    """The default, while what is typed has a `mistake`."""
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
    """Below 1 while a simulation runs."""


class Comparer:
    """`typed` has what the GM has answered to the measures' questions."""

    def __init__(
        self, before: Fit, after: Fit, party: Sequence[Any], typed: Mapping[str, str]
    ) -> None:
        self._fits = [before] if after.text == before.text else [before, after]
        self._party = _Party(replace(each, id=f"seat{at}") for at, each in enumerate(party))
        self._typed = typed

    def compare(self, measure: AnyMeasure, until: float = 0) -> Comparison:
        """A simulation plays on `until` that time, from where it last stopped."""
        work, skipped = (measure.figure, 1) if isinstance(measure, Measure) else (measure.trial, 2)
        questions = list(self._questions(work, skipped))
        asks_for_party = PARTY in parameters(work, skipped)
        answers: _Answers = tuple((each.name, each.answer) for each in questions)
        answers += ((PARTY, self._party),) if asks_for_party else ()
        shown = Comparison(measure.id, measure.title, questions, asks_for_party)
        try:
            if isinstance(measure, Measure):
                return _told(shown, measure, [_exact(work, fit, answers) for fit in self._fits])
            runs = [_trials(work, fit, answers) for fit in self._fits]
            for fit, run in zip(self._fits, runs, strict=True):
                while len(run) < measure.trials and monotonic() < until:
                    run.append(measure.trial(fit.edition, Random(len(run)), **dict(answers)))
            progress = sum(map(len, runs)) / (measure.trials * len(runs))
            if progress < 1:
                return replace(shown, progress=progress)
            return _told(shown, measure, [_estimate(measure, run) for run in runs])
        except Refusal as refusal:
            return replace(shown, sentence=refusal.message)
        except (ArithmeticError, LookupError, ValueError):
            return replace(shown, sentence="This cannot be worked out under these rules.")

    def _questions(self, work: Callable[..., object], skipped: int) -> Iterator[Question]:
        for name, (shape, _) in parameters(work, skipped).items():
            if name != PARTY:
                default = signature(work).parameters[name].default
                typed, label = (
                    self._typed.get(name, str(default)),
                    name.replace("_", " ").capitalize(),
                )
                try:
                    yield Question(name, label, typed, decode(shape, typed, from_text=True))
                except Misfit as misfit:
                    mistake = f"This {misfit.flaws[0].plainly}. Until then it is {default}."
                    yield Question(name, label, typed, default, mistake)


class _Party(tuple[Any, ...]):
    """Characters hold dicts, so a plain tuple of them could not be part of a cache's key."""

    def __hash__(self) -> int:
        return len(self)


_Answers = tuple[tuple[str, object], ...]


@lru_cache(maxsize=64)
def _exact(figure: Callable[..., Figure], fit: Fit, answers: _Answers) -> Figure:
    return figure(fit.edition, **dict(answers))


@lru_cache(maxsize=8)
def _trials(*_question: object) -> list[Mapping[str, float]]:
    """The trials that have been played so far for one question."""
    return []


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


def _told(shown: Comparison, measure: AnyMeasure, figures: Sequence[Figure]) -> Comparison:
    before, after = figures[0], figures[-1]
    sentence = f"{after.lead} {after.answer}"
    if after.answer != before.answer:
        sentence += f", in place of {before.answer}"
    elif figures[1:] and after == before:
        sentence += ", as in the edition"
    return replace(
        shown,
        sentence=f"{sentence}.",
        charts=_charts(measure, dict(zip((BEFORE, AFTER), figures, strict=False))),
        details=after.details,
        differs=before != after,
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
