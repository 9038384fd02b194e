"""Reads a published table as numbered lists, however it is folded, turned or headed."""

import re
from dataclasses import dataclass, field, replace

from macros.markdown_pages.grids import Cell
from macros.markdown_pages.numbering import is_unbroken, labels_in, totals
from rules_py.dice.notation.sentences import rolls_in

Rows = list[list[Cell]]
ONE_DIE = re.compile(r"\b1?d(\d{1,2})\b", re.I)
DASH = re.compile(r"[-–—−]*")


@dataclass
class NumberedList:
    """One numbered list. A table holds several when they stand side by side."""

    key: str
    """The heading over the list's numbers."""
    columns: list[str]
    """The headings over the list's results."""
    rows: list[tuple[str, list[str]]] = field(default_factory=list)
    """Each row's number or range, and its results."""
    unread: list[str] = field(default_factory=list)
    """The cells in the column of numbers that could not be read as numbers."""
    aside: list[str] = field(default_factory=list)
    """The results of rows that have a dash for a number, and so cannot be rolled."""
    dice: str = ""
    """The notation for two dice that are read one after the other, if it has those."""

    @property
    def labels(self) -> list[str]:
        return [label for label, _ in self.rows]

    def in_one_column(self) -> "NumberedList":
        """Join the columns into one.

        Columns with no headings mostly hold a name and its meaning.
        """
        rows = [(label, [" – ".join(filter(None, cells))]) for label, cells in self.rows]
        return replace(self, columns=[""], rows=rows)

    def goes_on_in(self, other: "NumberedList") -> bool:
        repeats = set(totals(self.labels)) & set(totals(other.labels))
        return len(self.columns) == len(other.columns) and not repeats


def numbered_lists(cells: Rows) -> list[NumberedList]:
    """The numbered lists among a table's cells, of which the first row is the header."""
    rows = _without_blanks(cells)
    if len(rows) < 2 or len(rows[0]) < 2:
        return []
    if by_two_dice := _by_two_dice(rows):
        return [by_two_dice]
    if _runs_across(rows):
        rows = [list(column) for column in zip(*rows, strict=True)]
    if _label(rows[0][0]):  # it has no header, or Markdown made one of its first row
        rows = [[Cell()] * len(rows[0]), *rows]
    header, body = [cell.words for cell in rows[0]], rows[1:]
    if body[-1][0].words == "0" and totals(_label(rows[-2][0]))[-1:] == (99,):
        body[-1][0] = Cell("100", "100")  # percentile dice show it as zeros
    unfolded = _unfolded(header, body, _numbered_columns(header, body))
    if len(unfolded) > 1 and not all(is_unbroken(each.labels) for each in unfolded):
        # The table's other numbers are prices or weights, then, and belong to the results.
        unfolded = _unfolded(header, body, [0])
    return [each for each in unfolded if each.columns and len(each.rows) > max(len(each.unread), 1)]


def _label(cell: Cell) -> list[str]:
    return labels_in(cell.words)


def _by_two_dice(rows: Rows) -> NumberedList | None:
    """Read a table in which one die picks a group of rows, and another picks a row or a column."""
    header, body = [cell.words for cell in rows[0]], rows[1:]
    sides = [int(each) for words in header[:2] for each in ONE_DIE.findall(words)]
    if len(header) > 2 and all(map(_label, rows[0][1:])) and (sides == [66] or len(sides) == 2):
        across = [(cell, at) for at, cell in enumerate(rows[0]) if at]
        body = [[row[0], second, row[at]] for row in body for second, at in across]
        header, sides = ["", "", ""], [6, 6] if sides == [66] else sides
    if len(sides) != 2 or len(header) < 3 or not all(_label(row[1]) for row in body):
        return None
    place = 10 ** len(str(sides[1]))
    key = f"d{sides[0]}{sides[1]}" if sides == [6, 6] else f"d{sides[0]}, d{sides[1]}"
    found = NumberedList(key, header[2:], dice=f"d{sides[0]}*{place}+d{sides[1]}")
    group: tuple[int, ...] = ()
    for first, second, *cells in body:
        group = totals(_label(first)) if first.words else group  # it is often written only once
        for tens in group:
            for units in (totals([each]) for each in _label(second)):
                label = f"{tens * place + units[0]}-{tens * place + units[-1]}"
                found.rows.append((label, [cell.result for cell in cells]))
    return found if found.rows else None


def _without_blanks(cells: Rows) -> Rows:
    """Drop an empty header row, and the empty columns that separate two lists."""
    rows = [row for row in cells if any(cell.result for cell in row)]
    columns = [column for column in zip(*rows, strict=True) if any(it.result for it in column)]
    return [list(row) for row in zip(*columns, strict=True)]


def _runs_across(rows: Rows) -> bool:
    """Whether a table's numbers stand in its first row, over one result each."""
    return len(rows[0]) > 2 and all(map(_label, rows[0][1:])) and not _label(rows[1][0])


def _numbered_columns(header: list[str], body: Rows) -> list[int]:
    found = [0]
    for at in range(2, len(header) - 1):
        cells = [row[at] for row in body if row[at].words]
        headed_alike = header[at] in (header[0], "") or any(rolls_in(header[at]))
        if at - found[-1] > 1 and headed_alike and cells and all(map(_label, cells)):
            found.append(at)
    return found


def _unfolded(header: list[str], body: Rows, numbered: list[int]) -> list[NumberedList]:
    found: list[NumberedList] = []
    for start, end in zip(numbered, [*numbered[1:], len(header)], strict=True):
        part = NumberedList(header[start], header[start + 1 : end])
        for row in body:
            results = [cell.result for cell in row[start + 1 : end]]
            if labels := _label(row[start]):
                part.rows += [(label, results) for label in labels]
            elif row[start].words and DASH.fullmatch(row[start].words):
                part.aside += [" – ".join(it for it in results if not DASH.fullmatch(it))]
            elif row[start].words or any(results):
                part.unread.append(row[start].words)
        if found and found[-1].goes_on_in(part):
            found[-1].rows += part.rows
            found[-1].aside += part.aside
        else:
            found.append(part)
    return found
