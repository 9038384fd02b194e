"""Charts: figures go in, and the geometry that `templates/charts.html` draws comes out.

Marks are paths in a box that stretches to the page's width. Text is placed outside that box, in
percent, so that it keeps its size on a phone.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal, NamedTuple

from rules_py.words import decimal, percent

__all__ = ["MOST_SERIES", "Chart", "Series"]

if TYPE_CHECKING:
    from fractions import Fraction

MOST_SERIES = 6
"""How many series a chart can tell apart."""
MOST_COLUMNS = 240
MOST_MARKERS = 24
MOST_ROWS = 24
# The ratio of the largest count to the smallest from which the scale is logarithmic.
LOG_RATIO = 100
WIDTH, HEIGHT = 1000, 200
# Characters of axis text that fit across a 320 px screen, and across a wide one.
NARROW, WIDE = 34, 68
# In pixels, for bars that lie in rows.
ROW_WIDTH, ROW_LABEL, ROW_BAR, ROW_GAP = 320, 20, 16, 8


@dataclass(frozen=True)
class Series:
    """One line or one set of bars."""

    name: str
    values: Sequence["float | Fraction"]


class Tick(NamedTuple):
    """Text at `at` percent along an axis. `screen` limits it to narrow or wide screens."""

    text: str
    at: float
    screen: Literal["any", "narrow", "wide"] = "any"


class Marks(NamedTuple):
    """One series. A stroke of `thickness` along `spine` gives bars a texture."""

    outline: str
    spine: str = ""
    thickness: float = 0
    points: Sequence[tuple[float, float]] = ()


class Scale(NamedTuple):
    steps: Sequence[float]
    logarithmic: bool = False

    def share(self, value: float) -> float:
        """How far up the scale `value` stands, from 0 to 1."""
        low, high = self.steps[0], self.steps[-1]
        if self.logarithmic:
            return math.log(max(value, low) / low) / math.log(high / low)
        return (value - low) / (high - low)


class Drawing(NamedTuple):
    in_rows: bool
    logarithmic: bool
    width: int
    height: int
    grid: Sequence[Tick]
    labels: Sequence[Tick]
    marks: Sequence[Marks]


@dataclass(frozen=True)
class Chart:
    """One value for each label in each series. `axis` says what the labels are.

    Percent values are chances from 0 to 1.
    """

    title: str
    axis: str
    labels: Sequence[str]
    series: Sequence[Series]
    kind: Literal["bars", "lines", "stacked"] = "bars"
    unit: Literal["percent", "count"] = "percent"

    def __post_init__(self) -> None:
        if not self.labels or not 1 <= len(self.series) <= MOST_SERIES:
            raise ValueError(f"“{self.title}” needs labels and 1 to {MOST_SERIES} series.")
        for series in self.series:
            if len(series.values) != len(self.labels):
                raise ValueError(f"“{series.name}” needs one value for each label.")

    def figure(self, value: "float | Fraction") -> str:
        """A value as the table shows it."""
        if self.unit == "percent":
            return percent(value)
        return "∞" if value == math.inf else decimal(value, places=1).removesuffix(".0")

    def drawing(self) -> Drawing:
        in_rows = self.kind != "lines" and _too_wordy_for_columns(self.labels)
        tops = [_peaks(values) for values in self._tops()]
        scale = _scale(tops, may_be_logarithmic=self.unit == "count" and self.kind != "stacked")
        shares = [[min(scale.share(value), 1) for value in values] for values in tops]
        grid = [Tick(self._step(step), round(100 * scale.share(step), 2)) for step in scale.steps]
        stacked, count = self.kind == "stacked", len(shares[0])
        if in_rows:
            bars = ROW_BAR * (1 if stacked else len(shares))
            row = ROW_LABEL + bars + ROW_GAP
            width, height = ROW_WIDTH, row * count
            labels = [Tick(text, round(100 * i / count, 2)) for i, text in enumerate(self.labels)]
            marks = _bars(shares, stacked, row, ROW_LABEL, bars, in_rows=True)
        else:
            column, width, height = WIDTH / count, WIDTH, HEIGHT
            labels = _column_labels(self.labels)
            if self.kind == "lines":
                marks = [_line(values) for values in shares]
            else:
                marks = _bars(shares, stacked, column, column * 0.1, column * 0.8, in_rows=False)
        return Drawing(in_rows, scale.logarithmic, width, height, grid, labels, marks)

    def _tops(self) -> list[list[float]]:
        """The height of each mark. In a stack, the height includes the marks beneath."""
        tops = [[float(value) for value in series.values] for series in self.series]
        if self.kind == "stacked":
            for i in range(1, len(tops)):
                tops[i] = [below + own for below, own in zip(tops[i - 1], tops[i], strict=True)]
        return tops

    def _step(self, step: float) -> str:
        if self.unit == "percent":
            return f"{step * 100:g}%"
        for size, suffix in ((1e9, "B"), (1e6, "M"), (1e3, "k")):
            if step >= size:
                return f"{step / size:g}{suffix}"
        return f"{step:g}"


def _peaks(values: list[float]) -> list[float]:
    """Reduce values to at most `MOST_COLUMNS`, by keeping the highest of each group."""
    count = len(values)
    if count <= MOST_COLUMNS:
        return values
    return [
        max(values[i * count // MOST_COLUMNS : (i + 1) * count // MOST_COLUMNS])
        for i in range(MOST_COLUMNS)
    ]


def _scale(tops: list[list[float]], may_be_logarithmic: bool) -> Scale:
    positive = [value for values in tops for value in values if 0 < value < math.inf] or [1.0]
    # Floats that should add up to 100% can pass it by a hair.
    least, most = min(positive), max(positive) * (1 - 1e-9)
    if may_be_logarithmic and most > LOG_RATIO * least:
        low, high = math.ceil(math.log10(least)) - 1, math.ceil(math.log10(most))
        stride = math.ceil((high - low) / 5)
        return Scale([10.0**power for power in range(low, high + stride, stride)], logarithmic=True)
    size = 10.0 ** math.floor(math.log10(most / 4))
    step = next(size * factor for factor in (1, 2, 2.5, 5, 10) if size * factor * 4 >= most)
    return Scale([step * i for i in range(math.ceil(most / step) + 1)])


def _too_wordy_for_columns(labels: Sequence[str]) -> bool:
    """Whether to draw bars in rows. An axis can skip numbers and still be read, but not names."""
    named = any(character.isalpha() for label in labels for character in label)
    return named and len(labels) <= MOST_ROWS and _stride(labels, NARROW) > 1


def _stride(labels: Sequence[str], room: int) -> int:
    """The smallest round n such that every n-th label fits in `room` characters."""
    needed = min(len(labels), len(labels) * (max(map(len, labels)) + 1) / room)
    size: int = 10 ** max(0, math.floor(math.log10(needed)))
    return next(size * factor for factor in (1, 2, 5, 10) if size * factor >= needed)


def _column_labels(labels: Sequence[str]) -> list[Tick]:
    first = int(labels[0]) if labels[0].removeprefix("-").isdecimal() else 0
    narrow, wide = (
        range(-first % stride, len(labels), stride) or range(1)
        for stride in (_stride(labels, NARROW), _stride(labels, WIDE))
    )
    return [
        Tick(
            labels[i],
            round(100 * (i + 0.5) / len(labels), 2),
            "wide" if i not in narrow else "narrow" if i not in wide else "any",
        )
        for i in sorted({*narrow, *wide})
    ]


def _line(shares: list[float]) -> Marks:
    points = [
        (round(100 * (i + 0.5) / len(shares), 2), round(100 * (1 - share), 2))
        for i, share in enumerate(shares)
    ]
    outline = "M" + "L".join(f"{x * WIDTH / 100:g} {y * HEIGHT / 100:g}" for x, y in points)
    return Marks(outline, points=points if len(points) <= MOST_MARKERS else ())


def _bars(
    shares: list[list[float]], stacked: bool, pitch: float, inset: float, room: float, in_rows: bool
) -> list[Marks]:
    """Each label takes `pitch` along its axis, of which its bars share `room` after `inset`."""

    def point(along: float, share: float) -> str:
        x, y = (share * ROW_WIDTH, along) if in_rows else (along, (1 - share) * HEIGHT)
        return f"{round(x, 1):g} {round(y, 1):g}"

    thickness = room if stacked else room / len(shares)
    marks = []
    for number, tops in enumerate(shares):
        outline, spine = [], []
        for i, top in enumerate(tops):
            base = shares[number - 1][i] if stacked and number else 0
            if top <= base:
                continue
            near = i * pitch + inset + (0 if stacked else number * thickness)
            middle, far = near + thickness / 2, near + thickness
            corners = (point(near, base), point(near, top), point(far, top), point(far, base))
            outline.append(f"M{' '.join(corners)}Z")
            spine.append(f"M{point(middle, base)} {point(middle, top)}")
        marks.append(Marks("".join(outline), "".join(spine), round(thickness, 2)))
    return marks
