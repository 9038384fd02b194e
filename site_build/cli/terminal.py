"""Rolls and odds as text, for `rollbook roll` and `rollbook odds`."""

import json
from collections.abc import Iterator, Sequence
from unicodedata import east_asian_width

from rules_py.dice.errors import NotationError
from rules_py.dice.expression import Number
from rules_py.dice.notation.describe import in_notation, in_words
from rules_py.dice.notation.parser import Notation, parse
from rules_py.dice.odds.answers import cut_off_note, repeats_note
from rules_py.dice.odds.exact import exact_odds
from rules_py.dice.roll import Roll, roll_repeatedly
from rules_py.dice.rollers import typed_roller
from rules_py.dice.transcript import digits_advice
from rules_py.errors import Refusal
from rules_py.words import decimal, percent

BAR_WIDTH = 30


def roll_report(expression: str, faces: str = "") -> str:
    """Report a roll: the notation as understood, each die, and the total on the last line."""
    notation = _read(expression)
    rolls = roll_repeatedly(notation.expression, notation.times, typed_roller(faces))
    lines = [_heading(notation), *(line for each in rolls for line in _working(each))]
    totals = ", ".join(str(each.total) for each in rolls)
    return "\n".join([*lines, f"{'Totals' if len(rolls) > 1 else 'Total'}: {totals}"])


def odds_report(expression: str) -> str:
    notation = _read(expression)
    odds = exact_odds(notation.expression)
    lines = [
        _heading(notation),
        f"Mean {decimal(odds.mean(), 2)}, standard deviation {decimal(odds.spread(), 2)}, "
        f"from {odds.totals[0]} to {odds.totals[-1]}",
    ]
    lines += filter(None, [repeats_note(notation.times), cut_off_note(odds.cut_off)])
    chances = {total: odds.exactly(total) for total in odds.totals}
    peak = max(chances.values())
    rows = [("Total", "Exactly", "At least", "At most")] + [
        (str(total), percent(chance), percent(odds.at_least(total)), percent(odds.at_most(total)))
        for total, chance in chances.items()
    ]
    bars = [""] + ["#" * round(BAR_WIDTH * chance / peak) for chance in chances.values()]
    table = [f"{row}  {bar}".rstrip() for row, bar in zip(_aligned(rows), bars, strict=True)]
    return "\n".join([*lines, "", *table])


def odds_json(expression: str) -> str:
    """Exact figures are fractions, written as text."""
    notation = _read(expression)
    odds = exact_odds(notation.expression)
    report = {
        "expression": in_notation(notation.expression),
        "words": in_words(notation.expression),
        **({"times": notation.times} if notation.times > 1 else {}),
        "mean": str(odds.mean()),
        "standard_deviation": decimal(odds.spread(), 4).replace(",", ""),
        "cut_off": str(odds.cut_off),
        "distribution": {str(total): str(odds.exactly(total)) for total in odds.totals},
    }
    return json.dumps(report, indent=2)


def _read(expression: str) -> Notation:
    """Parse, with carets under the place of any mistake."""
    try:
        return parse(expression)
    except NotationError as error:
        if not error.typed:
            raise
        before, place, after = error.excerpt()
        carets = " " * _columns(before) + "^" * max(1, _columns(place))
        raise Refusal(f"{error.message}\n  {before}{place}{after}\n  {carets}") from error


def _columns(text: str) -> int:
    return sum(2 if east_asian_width(character) in "WF" else 1 for character in text)


def _heading(notation: Notation) -> str:
    expression, label, times = notation
    labeled = in_notation(expression, times) + (f" [{label}]" if label else "")
    heading = f"{labeled}: {in_words(expression, times)}"
    if advice := digits_advice(notation):
        heading += "\n{} For that, write {}.".format(*advice)
    return heading


def _working(result: Roll) -> Iterator[str]:
    for pool in result.pools:
        yield f"  {in_notation(pool.source)}: {pool.listed() or 'no dice'} = {pool.total}"
    if result.pools and not isinstance(result.working, Number):
        yield f"  {in_notation(result.working)} = {result.total}"


def _aligned(rows: Sequence[Sequence[str]]) -> list[str]:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return ["  ".join(map(str.rjust, row, widths)) for row in rows]
