"""The numbers beside a published table's rows, and the dice that they stand for."""

import re
from collections import Counter
from collections.abc import Iterable
from itertools import product

from macros.oracles.totals import Span, span_of
from macros.reading.report import runs

MAX_TOTALS = 10_000
# The dice that people own, and the handfuls that tables are made for, by their totals.
USUAL_DICE = {
    **{tuple(range(1, sides + 1)): f"d{sides}" for sides in (4, 6, 8, 10, 12, 20, 100)},
    **{tuple(range(2, 2 * sides + 1)): f"2d{sides}" for sides in (4, 6, 8, 10, 12)},
    tuple(range(3, 19)): "3d6",
    tuple(range(10)): "d10",
    tuple(range(100)): "d100",
    **{
        tuple(int("".join(digits)) for digits in product("123456", repeat=count)): "d" + "6" * count
        for count in (2, 3)
    },
}


def span(label: str) -> Span | None:
    """Read a row's least and most before its die is known. 00 is 100, unless it starts a range."""
    return span_of(label, 100) or span_of(label) or span_of(label, 10)


def labels_in(words: str) -> list[str]:
    """The numbers and ranges that a cell holds, or none if it holds anything else.

    >>> labels_in("7–9."), labels_in("1, 2"), labels_in("2 or 12"), labels_in("1,000")
    (['7–9'], ['1 to 2'], ['2', '12'], [])
    """
    # On a keyboard, = is beside -. If that is not what was meant, the rows will not fit the dice.
    if span(words := re.sub(r"(?<=\d)=(?=\d)", "-", words.rstrip("."))):
        return [words]
    parts = re.split(r" *(?:,(?!\d{3})|/|&|\bor\b|\band\b) *", words)
    if not all(map(span, parts)) or any(None in each for each in spans(parts)):
        return []
    return runs(totals(parts))


def spans(labels: Iterable[str]) -> list[Span]:
    return list(filter(None, map(span, labels)))


def totals(labels: Iterable[str]) -> tuple[int, ...]:
    """Every total that these rows name, in order. An open end, as in 10+, names one."""
    found: list[int] = []
    for each in spans(labels):
        ends = [end for end in each if end is not None]
        found += range(ends[0], ends[-1] + 1)[:MAX_TOTALS]
    return tuple(sorted(found))


def is_unbroken(labels: Iterable[str]) -> bool:
    """Whether the labels count on with no gap and no repeat, or are the totals of digit dice."""
    found = totals(labels)
    return bool(found) and (found in USUAL_DICE or found == tuple(range(found[0], found[-1] + 1)))


def usual_dice(labels: list[str]) -> str:
    """Name the usual dice whose totals are exactly these labels, or return ""."""
    is_open = any(None in each for each in spans(labels))
    return "" if is_open else USUAL_DICE.get(totals(labels), "")


def with_slip_mended(labels: list[str], sides: int) -> tuple[list[str], str] | None:
    """Mend rows that miss one face of the die, or give it twice, as a GM would read them.

    A missing face gets a new last row. Return the labels, and a description of the mend.
    """
    named = Counter(total for label in labels for total in totals([label]))
    twice = [face for face, times in named.items() if times > 1]
    missing = [face for face in range(1, sides + 1) if face not in named]
    if len(twice) + len(missing) != 1 or max(named) > sides or min(named) < 1:
        return None
    if missing:
        return [*labels, str(missing[0])], f"no row has {missing[0]}, so that is rolled again"
    at = max(at for at, label in enumerate(labels) if twice[0] in totals([label]))
    rest = runs(total for total in totals([labels[at]]) if total != twice[0])
    done = f"two rows have {twice[0]}, and the first of them takes it"
    return ([*labels[:at], *rest, *labels[at + 1 :]], done) if len(rest) == 1 else None
