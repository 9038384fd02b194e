"""Chooses the columns of a chart and the rows of a table, however many totals there are."""

from bisect import bisect_left
from collections.abc import Sequence
from itertools import count
from math import gcd
from typing import NamedTuple

from rules_py.dice.odds.distribution import Distribution

MAX_BANDS = 120
MAX_SINGLE_ROWS = 200
ALWAYS_WHOLE = 40
# A tail that comes up less often than once in this many rolls is too flat to see.
UNSEEN = 10_000


class Band(NamedTuple):
    """The totals from `low` to `high`, both included."""

    low: int
    high: int

    def __str__(self) -> str:
        return str(self.low) if self.low == self.high else f"{self.low} to {self.high}"


def columns(rolls: Sequence[Distribution]) -> list[Band]:
    """Choose evenly spaced bands over the totals that are likely enough to show in a chart."""
    seen = [_visible(odds) for odds in rolls]
    low, high = min(band.low for band in seen), max(band.high for band in seen)
    step = gcd(*(total - low for odds in rolls for total in odds.totals)) or 1
    widths = (step * factor * 10**power for power in count() for factor in (1, 2, 5))
    width = next(width for width in widths if (high - low) // width < MAX_BANDS)
    return [Band(start, start + width - step) for start in range(low, high + 1, width)]


def rows(odds: Distribution) -> list[Band]:
    """Choose bands that cover every total.

    Each total has its own, unless the table would be too long.
    """
    if len(odds.totals) <= MAX_SINGLE_ROWS:
        return [Band(total, total) for total in odds.totals]
    middle, least, most = columns([odds]), odds.totals[0], odds.totals[-1]
    bands = [Band(least, middle[0].low - 1), *middle, Band(middle[-1].high + 1, most)]
    return [Band(low, min(high, most)) for low, high in bands if odds.between(low, high)]


def _visible(odds: Distribution) -> Band:
    totals = odds.totals
    whole = Band(totals[0], totals[-1])
    if len(totals) <= ALWAYS_WHOLE:
        return whole
    first = bisect_left(totals, True, key=lambda total: odds.at_most(total) * UNSEEN >= 1)
    last = bisect_left(totals, True, key=lambda total: odds.at_least(total) * UNSEEN < 1) - 1
    worth_trimming = 4 * (totals[last] - totals[first]) < 3 * (whole.high - whole.low)
    return Band(totals[first], totals[last]) if worth_trimming else whole
