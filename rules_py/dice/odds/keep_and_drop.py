"""The odds of keeping and dropping where icepool's pools do not reach.

A pool has a fixed size and slows sharply with each different die in it. Exploding dice and mixed
groups are therefore followed one die at a time, remembering only the few values that may yet
change places: those kept so far, or those dropped so far.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from typing import NamedTuple

from rules_py.dice.expression import Keep

# The values still in question, the most extreme first, and the worth of all that are settled.
_State = tuple[tuple[int, ...], int]


class Source(NamedTuple):
    """One die or group item: the ways to reach each value that ends it, and each that explodes."""

    ending: Mapping[int, int]
    exploding: Mapping[int, int]


def kept_ways(
    sources: Iterable[Source], keep: Keep, worth: Callable[[int], int], depth: int
) -> Counter[int]:
    """The ways to reach each total of what is kept."""

    def add(states: Counter[_State], values: Mapping[int, int], scale: int) -> Counter[_State]:
        added: Counter[_State] = Counter()
        for (held, settled), ways in states.items():
            ways *= scale
            for value, weight in values.items():
                ranked = sorted((*held, value), reverse=keep.highest)
                gain = 0
                if len(ranked) > keep.number:
                    passed = ranked.pop()
                    gain = worth(passed) if keep.drop else 0
                added[tuple(ranked), settled + gain] += ways * weight
        return added

    states: Counter[_State] = Counter({((), 0): 1})
    for ending, exploding in sources:
        sides = sum(ending.values()) + sum(exploding.values())
        rolling, states = states, Counter()
        for still_to_come in reversed(range(depth + 1 if exploding else 1)):
            states.update(add(rolling, ending, sides**still_to_come))
            rolling = add(rolling, exploding, 1)
        states.update(rolling)

    totals: Counter[int] = Counter()
    for (held, settled), ways in states.items():
        totals[settled if keep.drop else sum(map(worth, held))] += ways
    return totals
