"""Checks the rolls inside results: that each can be made, and that they come to an end."""

import re
from collections.abc import Collection, Iterator, Mapping
from graphlib import CycleError, TopologicalSorter

from rules_py.dice.notation.sentences import book_notation
from rules_py.errors import Refusal
from rules_py.flaws import did_you_mean
from rules_py.oracles.marks import LINK
from rules_py.oracles.oracle import Oracle
from rules_py.oracles.results import InnerRoll, Lookup, pieces
from rules_py.shapes import Flaw
from rules_py.web.drawing.results import SAFE_ADDRESS

MAX_LOOKUPS = 100


def result_faults(
    result: str, oracles: Mapping[str, Oracle], ids: Collection[str]
) -> Iterator[str]:
    """What is wrong in one text. `ids` also has the tables that could not be read."""
    for piece in pieces(result, ids):
        match piece:
            case Lookup(table, column) if column and table in oracles:
                if column not in oracles[table].columns:
                    hint = did_you_mean(column, oracles[table].columns)
                    yield f"dead reference: “{table}” has no column “{column}”{hint}"
            case InnerRoll(written, bracketed=True):
                try:
                    book_notation(written)
                except Refusal as refusal:
                    if re.search(r"(?<![a-z_])[dw][0-9%]", written.lower()):
                        yield f"[[{written}]] cannot be rolled. {refusal.message[:-1]}"
                    else:
                        hint = did_you_mean(written, ids)
                        yield f"dead reference: no random table is called “{written}”{hint}"
            case str() if "[[" in piece:
                yield "this [[ has no closing ]]"
    for link in LINK.finditer(result):
        if not SAFE_ADDRESS.match(link[2]):
            yield f"a random table cannot link to “{link[2]}”. Put the link in a chapter's text"


def loop_flaws(oracles: Mapping[str, Oracle]) -> Iterator[Flaw]:
    """Tables that lead back to themselves, or to more rolls than a result can hold."""
    leads = {
        Lookup(table, column): [
            _lookups(oracle.cell(row, column), oracles) for row in range(len(oracle.rows))
        ]
        for table, oracle in oracles.items()
        for column in oracle.columns
    }
    graph = {column: [each for row in rows for each in row] for column, rows in leads.items()}
    try:
        order = list(TopologicalSorter(graph).static_order())
    except CycleError as error:
        loop = [each.table for each in reversed(error.args[1])]
        cause = f"loop: {' rolls on '.join(loop)}, which might never end. Take one of these out"
        yield Flaw((loop[0],), cause)
        return
    rolls: dict[Lookup, int] = {}
    for column in order:
        rolls[column] = 1 + max(sum(rolls[each] for each in row) for row in leads[column])
        if rolls[column] > MAX_LOOKUPS:
            yield Flaw((column.table,), f"one result could take over {MAX_LOOKUPS} rolls on tables")
            return


def reached_from(table: str, oracles: Mapping[str, Oracle]) -> dict[str, Oracle]:
    """A table, and all those that a roll on it can lead to."""
    reached, waiting = {}, [table]
    while waiting:
        if (key := waiting.pop()) not in reached:
            reached[key] = oracles[key]
            cells = (cell for row in oracles[key].rows for cell in row.cells)
            waiting += [each.table for cell in cells for each in _lookups(cell, oracles)]
    return reached


def _lookups(result: str, oracles: Mapping[str, Oracle]) -> list[Lookup]:
    """The columns that a result rolls on."""
    found = pieces(result, oracles) if "[[" in result else ()
    return [
        Lookup(piece.table, column)
        for piece in found
        if isinstance(piece, Lookup)
        for column in oracles[piece.table].columns
        if piece.column in ("", column)
    ]
