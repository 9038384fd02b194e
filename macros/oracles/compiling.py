"""One random table, from how it is written to an `Oracle` with the chance of each row."""

import re
from collections.abc import Sequence
from dataclasses import replace
from math import inf
from typing import NoReturn

from macros.oracles.totals import Span, coverage_flaws, span_of
from macros.oracles.written import Written
from rules_py.dice.notation.habits import USUAL, DiceHabits
from rules_py.dice.notation.parser import parse
from rules_py.dice.notation.sentences import book_notation
from rules_py.dice.odds.distribution import Distribution
from rules_py.dice.odds.exact import exact_odds
from rules_py.errors import Refusal
from rules_py.flaws import Misfit
from rules_py.limits import MAX_NUMBER, MAX_TEXT
from rules_py.oracles.oracle import RESULT, Oracle, Row
from rules_py.shapes import Flaw
from rules_py.shapes import Path as Keys
from rules_py.words import counted, percent

MAX_MODIFIERS = 41


def compile_oracle(written: Written, habits: DiceHabits = USUAL) -> Oracle:
    """The table, or a Misfit whose flaws have their paths within `written`."""
    columns, modifiers = _columns(written.columns), _modifiers(written.modifier)
    match written.rows:
        case list(listed) if listed:
            weights = [_weight(row, ("rows", at)) for at, row in enumerate(listed)]
            dice = written.dice or f"d{sum(weights)}"
            entries = dict[str | int, object](enumerate(listed))
        case dict(entries) if entries:
            weights, dice = [], written.dice or _one_die(list(entries))
        case _:
            _refuse(("rows",), "expected a list of results, or results by their totals")
    notation, odds = _dice(dice, habits if written.dice else None)
    totals = sorted({total + modifier for total in odds.totals for modifier in modifiers})
    spans = _dealt(weights, totals, dice) if weights else _spans(list(entries), totals)
    rows, flaws = {}, []
    for (key, entry), (least, most) in zip(entries.items(), spans, strict=True):
        try:
            cells = _cells(entry, len(columns), ("rows", key))
        except Misfit as misfit:
            cells = ()
            flaws += misfit.flaws
        row = Row(least=least, most=most, cells=cells)
        rows[key] = replace(row, chances=tuple(_chance(row, odds, each) for each in modifiers))
    named = dice if modifiers == (0,) else f"{dice} with its modifier"
    if flaws := [*flaws, *coverage_flaws(rows, totals, named)]:
        raise Misfit(flaws)
    return Oracle(
        title=written.title,
        about=written.about.strip(),
        dice=dice,
        notation=notation,
        modifiers=modifiers,
        modifier_name=written.modifier_name,
        columns=columns,
        each_column=written.each_column,
        deck=written.deck,
        habits=habits,
        rows=tuple(sorted(rows.values(), key=lambda row: inf if row.most is None else row.most)),
    )


def _refuse(path: Keys, cause: str) -> NoReturn:
    raise Misfit([Flaw(path, cause)])


def _columns(written: object) -> dict[str, str]:
    if not written:
        return {RESULT: "Result"}
    headings = list(written.values()) if isinstance(written, dict) else written
    if not isinstance(headings, list) or not all(isinstance(each, str) for each in headings):
        _refuse(("columns",), "expected headings, as in [Who, Wants] or {who: Who, wants: Wants}")
    names = written if isinstance(written, dict) else [each.lower() for each in headings]
    ids = [re.sub(r"\W+", "_", name).strip("_") or f"_{at}" for at, name in enumerate(names, 1)]
    if len(set(ids)) < len(ids):
        _refuse(("columns",), "two columns have the same name")
    return dict(zip(ids, headings, strict=True))


def _modifiers(written: str) -> tuple[int, ...]:
    least, most = span_of(written) or (None, None)
    if least is None or most is None or most - least >= MAX_MODIFIERS:
        cause = f"expected a range of at most {MAX_MODIFIERS} numbers, such as 0-4 or -2 to 3"
        _refuse(("modifier",), cause)
    return tuple(range(least, most + 1))


def _weight(row: object, path: Keys) -> int:
    weight = str(row.get("weight", 1)) if isinstance(row, dict) else "1"
    if not re.fullmatch(r"[0-9]{1,4}", weight) or not int(weight):
        _refuse((*path, "weight"), "a weight is a whole number from 1 to 9999")
    return int(weight)


def _one_die(keys: Sequence[str | int]) -> str:
    """The die of rows that run from 1 to some number."""
    ends = [end for span in _spans(keys, []) for end in span]
    closed = [end for end in ends if end is not None]
    if closed != ends or min(closed) != 1:
        _refuse((), "“dice” is missing, and these rows are not the faces of one die")
    return f"d{max(closed)}"


def _dice(written: str, habits: DiceHabits | None) -> tuple[str, Distribution]:
    """Read a table's dice. With no `habits` they were inferred, so d66 is one die with 66 faces."""
    try:
        notation = book_notation(written, habits) if habits else written
        expression, _, times = parse(notation)
        if times > 1:
            raise Refusal("A table is rolled once, so its dice cannot be repeated.")
        odds = exact_odds(expression)
        if max(-odds.totals[0], odds.totals[-1]) >= MAX_NUMBER:
            raise Refusal(f"A table's totals must stay under {MAX_NUMBER:,}.")
    except Refusal as refusal:
        _refuse(("dice",), refusal.message.removesuffix("."))
    return notation, odds


def _dealt(weights: Sequence[int], totals: Sequence[int], dice: str) -> list[Span]:
    """Deal out totals to listed rows. Each row takes as many of the next totals as its weight."""
    if sum(weights) != len(totals):
        cause = (
            f"{dice} has {counted(len(totals), 'total')}, and these rows take {sum(weights)}. "
            "Change the rows or their weights, or leave out “dice”"
        )
        _refuse(("rows",), cause)
    spans: list[Span] = []
    done = 0
    for weight in weights:
        spans.append((totals[done], totals[done + weight - 1]))
        done += weight
    return spans


def _spans(keys: Sequence[str | int], totals: Sequence[int]) -> list[Span]:
    highest = totals[-1] if totals and totals[0] > 0 else 0
    spans = {key: span_of(str(key), highest) for key in keys}
    cause = "expected totals, from low to high: 3, 3-5, 9+ or 2 or less"
    if flaws := [Flaw(("rows", key), cause) for key, span in spans.items() if span is None]:
        raise Misfit(flaws)
    return list(filter(None, spans.values()))


def _cells(row: object, columns: int, path: Keys) -> tuple[str, ...]:
    if isinstance(row, dict) and isinstance(path[-1], int) and row.keys() <= {"weight", "text"}:
        row = row.get("text")
    cells = row if isinstance(row, list) else [row]
    if any(isinstance(cell, list) for cell in cells):
        _refuse(path, "put quotes around a result that starts with [[, or has it inside a list")
    if any(isinstance(cell, dict) for cell in cells):
        cause = "put quotes around a result that holds a colon. Only a listed row takes keys"
        _refuse(path, f"{cause}: “weight” and “text”")
    if not any(cells):
        _refuse(path, "this row has no result")
    if len(cells) != columns:
        cause = f"this row has {counted(len(cells), 'result')} for {counted(columns, 'column')}"
        _refuse(path, f"{cause}. Inside [ ], put quotes around a result that holds a comma")
    texts = tuple(" ".join(str(cell or "").split()) for cell in cells)
    if max(map(len, texts)) > MAX_TEXT:
        _refuse(path, f"a result can have at most {MAX_TEXT:,} characters")
    return texts


def _chance(row: Row, odds: Distribution, modifier: int) -> str:
    least = odds.totals[0] if row.least is None else row.least - modifier
    most = odds.totals[-1] if row.most is None else row.most - modifier
    return percent(odds.between(least, most))
