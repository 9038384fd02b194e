"""Reads a published table as numbered lists, however it is folded, turned or headed."""

from dataclasses import dataclass, field, replace

from macros.markdown_pages.grids import as_markdown, words_of
from macros.markdown_pages.numbering import is_unbroken, span, totals
from rules_py.dice.notation.sentences import rolls_in

Rows = list[list[str]]


@dataclass
class NumberedList:
    """One numbered list. A table holds several when they stand side by side."""

    key: str
    """The heading over its numbers."""
    columns: list[str]
    """The headings over its results."""
    rows: list[tuple[str, list[str]]] = field(default_factory=list)
    """Each row's number or range, and its results."""
    unread: list[str] = field(default_factory=list)
    """What stands among its numbers, and is none."""

    @property
    def labels(self) -> list[str]:
        return [label for label, _ in self.rows]

    def in_one_column(self) -> "NumberedList":
        """For columns with no headings, which mostly hold a name and then what it means."""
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
    if _runs_across(rows):
        rows = [list(column) for column in zip(*rows, strict=True)]
    if _label(rows[0][0]):  # it has no header, or Markdown made one of its first row
        rows = [[""] * len(rows[0]), *rows]
    header, body = [words_of(cell) for cell in rows[0]], rows[1:]
    unfolded = _unfolded(header, body, _numbered_columns(header, body))
    if len(unfolded) > 1 and not all(is_unbroken(each.labels) for each in unfolded):
        # Then its other numbers are prices or weights, and belong to the results.
        unfolded = _unfolded(header, body, [0])
    return [each for each in unfolded if each.columns and len(each.rows) > max(len(each.unread), 1)]


def _label(cell: str) -> str:
    """The number or range that a cell holds, or nothing."""
    words = words_of(cell).rstrip(".")
    return words if span(words) else ""


def _without_blanks(cells: Rows) -> Rows:
    """Without an empty header row, and without the empty columns that part two lists."""
    rows = [row for row in cells if any(map(as_markdown, row))]
    columns = [column for column in zip(*rows, strict=True) if any(map(as_markdown, column))]
    return [list(row) for row in zip(*columns, strict=True)]


def _runs_across(rows: Rows) -> bool:
    """Whether its numbers stand in the first row, over one result each."""
    return len(rows[0]) > 2 and all(map(_label, rows[0][1:])) and not _label(rows[1][0])


def _numbered_columns(header: list[str], body: Rows) -> list[int]:
    found = [0]
    for at in range(2, len(header) - 1):
        cells = [row[at] for row in body if words_of(row[at])]
        headed_alike = header[at] in (header[0], "") or any(rolls_in(header[at]))
        if at - found[-1] > 1 and headed_alike and cells and all(map(_label, cells)):
            found.append(at)
    return found


def _unfolded(header: list[str], body: Rows, numbered: list[int]) -> list[NumberedList]:
    found: list[NumberedList] = []
    for start, end in zip(numbered, [*numbered[1:], len(header)], strict=True):
        part = NumberedList(header[start], header[start + 1 : end])
        for row in body:
            results = [as_markdown(cell) for cell in row[start + 1 : end]]
            if label := _label(row[start]):
                part.rows.append((label, results))
            elif words_of(row[start]) or any(results):
                part.unread.append(words_of(row[start]))
        if found and found[-1].goes_on_in(part):
            found[-1].rows += part.rows
        else:
            found.append(part)
    return found
