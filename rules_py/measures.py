"""The figures that a game declares for its Workshop, to show the effect of a change."""

from collections.abc import Callable, Generator, Mapping, Sequence
from dataclasses import dataclass
from typing import Literal, TypeVar

__all__ = ["Figure", "Measure", "Simulation", "Steps"]

T = TypeVar("T")
Steps = Generator[float, None, T]
"""Long work that lets taps through. It often yields its progress, from 0 to 1, and then returns."""


@dataclass(frozen=True)
class Figure:
    """The result of a measure under one set of rules.

    `lead` and `answer` make a sentence, such as "A Chapter takes" and "360 rolls". Where a change
    alters the answer, the Workshop adds the old one: "…, in place of 360 rolls."
    """

    lead: str
    answer: str | Sequence[str]
    """Of several phrases, only those that a change alters are told."""
    values: Mapping[str, float]
    """The chart's bars, by their labels. A chance is from 0 to 1."""
    details: Sequence[str] = ()
    """Further sentences, which stand under the chart."""


@dataclass(frozen=True, kw_only=True)
class _Declared:
    id: str
    title: str
    axis: str
    """The name for the chart's labels, such as "Die"."""
    beside: tuple[str, ...] = ()
    """The Workshop shows this figure beside a change at or under one of these paths in
    `rules.yaml`.
    """


@dataclass(frozen=True, kw_only=True)
class Measure(_Declared):
    """An exact figure, which is worked out at every edit."""

    figure: Callable[..., Figure | Steps[Figure]]
    """`figure(edition, ...)`. An argument called `party` gets the characters that the GM picks.
    Any other is a whole number with a default, and gets a box that is labelled with its name.
    A figure that takes long is a generator, and is worked out between the GM's taps."""
    unit: Literal["percent", "count"] = "percent"


@dataclass(frozen=True, kw_only=True)
class Simulation(_Declared):
    """Shares that are found by playing. Trials run between the GM's taps, so keep each short."""

    trial: Callable[..., Mapping[str, float]]
    """`trial(edition, chance, ...)` plays once with a seeded `Random`, and gives a share from 0 to
    1 for every label. Further arguments are as for a `Measure`."""
    lead: str
    """The start of a sentence about the first label's share, such as "The heroes win"."""
    trials: int = 100
    details: Sequence[str] = ()
    """What the trials assume."""
