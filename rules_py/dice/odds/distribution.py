"""Exact odds, and the questions that can be asked of them."""

from bisect import bisect_left, bisect_right
from collections.abc import Mapping
from fractions import Fraction
from itertools import accumulate
from math import isqrt


class Distribution:
    """The number of ways to reach each total.

    `cut_off` is the chance that a die would have exploded more often than the odds follow it.
    Those rolls are counted with the dice they had by then, so the chances still add up to 1.
    """

    def __init__(self, ways: Mapping[int, int], cut_off: Fraction = Fraction(0)) -> None:
        self.totals = sorted(ways)
        self.cut_off = cut_off
        self._ways = [ways[total] for total in self.totals]
        self._below = [0, *accumulate(self._ways)]
        self._all = self._below[-1]

    def ways(self) -> dict[int, int]:
        return dict(zip(self.totals, self._ways, strict=True))

    def between(self, low: int, high: int) -> Fraction:
        """The chance of a total from `low` to `high`, both included."""
        first, last = bisect_left(self.totals, low), bisect_right(self.totals, high)
        return Fraction(self._below[max(first, last)] - self._below[first], self._all)

    def exactly(self, total: int) -> Fraction:
        return self.between(total, total)

    def at_least(self, total: int) -> Fraction:
        return self.between(total, self.totals[-1])

    def at_most(self, total: int) -> Fraction:
        return self.between(self.totals[0], total)

    def beats(self, other: "Distribution") -> Fraction:
        """The chance that this roll comes out higher than the other."""
        wins = sum(
            ways * other._below[bisect_left(other.totals, total)]
            for total, ways in zip(self.totals, self._ways, strict=True)
        )
        return Fraction(wins, self._all * other._all)

    def mean(self) -> Fraction:
        return self._moment(1)

    def spread(self) -> Fraction:
        """The standard deviation, to six decimal places."""
        variance = self._moment(2) - self.mean() ** 2
        return Fraction(isqrt(int(variance * 10**12)), 10**6)

    def _moment(self, power: int) -> Fraction:
        pairs = zip(self.totals, self._ways, strict=True)
        return Fraction(sum(total**power * ways for total, ways in pairs), self._all)
