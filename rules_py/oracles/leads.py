"""Which tables a roll on a random table can lead to."""

from collections.abc import Mapping

from rules_py.oracles.oracle import Oracle
from rules_py.oracles.results import Again, Lookup, pieces


def reached_from(table: str, oracles: Mapping[str, Oracle]) -> dict[str, Oracle]:
    """Collect a table and every table that a roll on it can lead to."""
    reached, waiting = {}, [table]
    while waiting:
        if (key := waiting.pop()) not in reached:
            reached[key] = oracles[key]
            cells = (cell for row in oracles[key].rows for cell in row.cells if "[[" in cell)
            found = (each for cell in cells for each in pieces(cell, oracles, dice=None))
            waiting += [each.table for each in found if isinstance(each, Lookup)]
    return reached


def ending_rows(table: str, column: str, oracles: Mapping[str, Oracle]) -> set[int]:
    """The rows whose result in this column cannot lead back to the same column."""
    start = Lookup(table, column)

    def leads_back(result: str) -> bool:
        seen, waiting = set(), columns_in(result, start, oracles)
        while waiting and start not in seen:
            if (step := waiting.pop()) not in seen:
                seen.add(step)
                for row in range(len(oracles[step.table].rows)):
                    cell = oracles[step.table].cell(row, step.column)
                    waiting += columns_in(cell, step, oracles)
        return start in seen

    rows = range(len(oracles[table].rows))
    return {row for row in rows if not leads_back(oracles[table].cell(row, column))}


def columns_in(result: str, within: Lookup, oracles: Mapping[str, Oracle]) -> list[Lookup]:
    """The columns that one result of the column `within` rolls on."""
    found: list[Lookup] = []
    for piece in pieces(result, oracles, dice=None):
        if isinstance(piece, Again):
            found += [within] * piece.times
        elif isinstance(piece, Lookup):
            columns = (it for it in oracles[piece.table].columns if piece.column in ("", it))
            found += [Lookup(piece.table, each) for each in columns]
    return found
