"""A random table, once it has been read and checked."""

from dataclasses import dataclass

from rules_py.dice.notation.habits import USUAL, DiceHabits
from rules_py.words import with_minus

# The id of the only column of a table that names none.
RESULT = "result"


@dataclass(frozen=True, kw_only=True)
class Row:
    least: int | None
    """The lowest total that gives this row, if there is one."""
    most: int | None
    cells: tuple[str, ...]
    """A result for each column."""
    chances: tuple[str, ...] = ()
    """The row's chance in percent, for each of the table's modifiers."""

    @property
    def label(self) -> str:
        """The row's totals as a book prints them, such as "3–5"."""
        if self.least is None or self.most is None:
            text = f"{self.most} or less" if self.least is None else f"{self.least}+"
        elif self.least == self.most:
            text = str(self.least)
        else:
            text = f"{self.least}{' to ' if self.least < 0 else '–'}{self.most}"
        return with_minus(text)

    def holds(self, total: int) -> bool:
        return (self.least is None or self.least <= total) and self.reaches(total)

    def reaches(self, total: int) -> bool:
        return self.most is None or total <= self.most


@dataclass(frozen=True, kw_only=True)
class Oracle:
    title: str
    about: str = ""
    dice: str
    """The table's dice as its author wrote them, such as `d66`."""
    notation: str
    """The dice notation that is rolled for `dice`."""
    modifiers: tuple[int, ...] = (0,)
    """The numbers that may be added to the roll."""
    modifier_name: str = ""
    columns: dict[str, str]
    """The columns' headings, by id."""
    each_column: bool = False
    """Whether each column gets a roll of its own."""
    deck: bool = False
    """Whether each row comes only once, until the table is reshuffled."""
    habits: DiceHabits = USUAL
    """How to read the dice that are written in the table's results."""
    rows: tuple[Row, ...]
    """The rows, from the lowest totals to the highest."""

    @property
    def usual_modifier(self) -> int:
        return min(self.modifiers, key=abs)

    @property
    def needs_dice(self) -> bool:
        """Whether to show dice. A table with one row only joins the results of other tables."""
        return len(self.rows) > 1

    def row_for(self, total: int) -> int:
        """Find the index of the row for a total.

        A total past either end takes the row at that end.
        """
        reaching = (at for at, row in enumerate(self.rows) if row.reaches(total))
        return next(reaching, len(self.rows) - 1)

    def cell(self, row: int, column: str) -> str:
        return self.rows[row].cells[list(self.columns).index(column)]

    def chance(self, row: int, modifier: int) -> str:
        """Return a row's chance, or "" for a modifier that the table does not expect."""
        return dict(zip(self.modifiers, self.rows[row].chances, strict=False)).get(modifier, "")
