"""The totals of a random table's rows: how they are written, and whether they fit its dice."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Mapping, Sequence

from macros.reading.report import runs
from rules_py.dice.notation.normalize import plain
from rules_py.oracles.oracle import Row
from rules_py.shapes import Flaw
from rules_py.words import series

Span = tuple[int | None, int | None]

_NUMBER = r"([-+]?[0-9]{1,6})"
MAX_GAPS_NAMED = 8


def span_of(written: str, highest: int = 0) -> Span | None:
    """The least and most totals that a text names. Dice show their `highest`, 10 or 100, as zeros.

    >>> span_of("3–5"), span_of("9+"), span_of("2 or less"), span_of("96-00", highest=100)
    ((3, 5), (9, None), (None, 2), (96, 100))
    """

    def number(text: str) -> int:
        return highest if text == str(highest)[1:] and not int(text) else int(text)

    text = plain(written).strip()
    if found := re.fullmatch(rf"{_NUMBER}(?: *(?:-|to|\.\.) *{_NUMBER})?", text):
        least, most = number(found[1]), number(found[2] or found[1])
        return (least, most) if least <= most else None
    if found := re.fullmatch(rf"{_NUMBER} *(?:\+|or (?:more|higher))|>= *{_NUMBER}", text):
        return int(found[1] or found[2]), None
    if found := re.fullmatch(rf"{_NUMBER} *(?:-|or (?:less|lower))|<= *{_NUMBER}", text):
        return None, int(found[1] or found[2])
    return None


def coverage_flaws(
    rows: Mapping[str | int, Row], totals: Sequence[int], dice: str
) -> Iterator[Flaw]:
    """Overlaps, rows that cannot come up, and gaps. `totals` are those of the dice, in order."""
    taken: dict[int, Row] = {}
    for key, row in rows.items():
        first = 0 if row.least is None else bisect_left(totals, row.least)
        last = len(totals) if row.most is None else bisect_right(totals, row.most)
        own = totals[first:last]
        if not own:
            cause = f"this row cannot come up: {dice} gives {_runs(totals)}"
            yield Flaw(("rows", key), cause)
        elif (shared := next((total for total in own if total in taken), None)) is not None:
            cause = f"overlap: a {shared} also gives the row {taken[shared].label}"
            yield Flaw(("rows", key), f"{cause}. Give each total to one row")
        taken |= dict.fromkeys(own, row)
    if missing := [total for total in totals if total not in taken]:
        cause = f"gap: {dice} can give {_runs(missing)}, which no row has"
        yield Flaw(("rows",), f"{cause}. Add a row, or widen one, as in 3-5 or 9+")


def _runs(totals: Sequence[int]) -> str:
    """List totals in runs, such as "2, 5 to 7 and 12"."""
    named = runs(totals)
    return series(named if len(named) <= MAX_GAPS_NAMED else [*named[:MAX_GAPS_NAMED], "more"])
