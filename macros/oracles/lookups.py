"""Checks the rolls inside results: that each can be made, and that they come to an end."""

import re
from collections.abc import Collection, Iterator, Mapping
from graphlib import CycleError, TopologicalSorter

from macros.markdown.nodes import WIKI
from rules_py.dice.notation.sentences import book_notation
from rules_py.errors import Refusal
from rules_py.flaws import did_you_mean
from rules_py.oracles.leads import columns_in, ending_rows
from rules_py.oracles.marks import LINK
from rules_py.oracles.oracle import Oracle
from rules_py.oracles.results import InnerRoll, Lookup, pieces
from rules_py.oracles.rolling import MAX_LOOKUPS
from rules_py.shapes import Flaw
from rules_py.web.drawing.results import SAFE_ADDRESS


def result_faults(
    result: str, oracles: Mapping[str, Oracle], ids: Collection[str]
) -> Iterator[str]:
    """List the faults in one result. `ids` includes the tables that could not be read."""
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
        if not SAFE_ADDRESS.match(link[2].removeprefix(WIKI)):
            yield f"a random table cannot link to “{link[2]}”. Put the link in a chapter's text"


def loop_flaws(oracles: Mapping[str, Oracle]) -> Iterator[Flaw]:
    """Find tables that never end, or that lead to more rolls than a result can hold.

    A row may lead back to its own table if some other row does not, since rolling falls back on
    that row.
    """
    leads = {}
    for table, oracle in oracles.items():
        for column in oracle.columns:
            here = Lookup(table, column)
            rows = ending_rows(table, column, oracles) or range(len(oracle.rows))
            leads[here] = [columns_in(oracle.cell(row, column), here, oracles) for row in rows]
    graph = {column: [each for row in rows for each in row] for column, rows in leads.items()}
    try:
        order = list(TopologicalSorter(graph).static_order())
    except CycleError as error:
        loop = [each.table for each in reversed(error.args[1])]
        cause = f"loop: {' rolls on '.join(loop)}, which never ends. Add a row that does not"
        yield Flaw((loop[0],), cause)
        return
    rolls: dict[Lookup, int] = {}
    for step in order:
        rolls[step] = 1 + max(sum(rolls[each] for each in row) for row in leads[step])
        if rolls[step] > MAX_LOOKUPS:
            yield Flaw((step.table,), f"one result could take over {MAX_LOOKUPS} rolls on tables")
            return
