"""Rolling on a random table, including the rolls inside the result."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from rules_py.dice.expression import Number
from rules_py.dice.notation.parser import parse
from rules_py.dice.notation.sentences import book_notation
from rules_py.dice.roll import Roll, roll_among_others
from rules_py.dice.rollers import MoreFaces, Roller
from rules_py.errors import Refusal
from rules_py.journal import Face, Line, faces_of
from rules_py.oracles.decks import Drawn, pile_of, rows_left
from rules_py.oracles.leads import ending_rows
from rules_py.oracles.marks import without_marks
from rules_py.oracles.oracle import Oracle
from rules_py.oracles.results import Again, InnerRoll, Lookup, Piece, pieces
from rules_py.words import series

__all__ = ["Answer", "consult"]

# How many times over a table may send a roll back to itself, as "roll twice" does.
MAX_RETURNS = 2
MAX_LOOKUPS = 100
# After this many rolls for a row that is still allowed, the nearest one is taken.
MAX_TRIES = 2000


@dataclass(frozen=True)
class Result:
    """The result in one column. `text` may have Markdown."""

    column: str
    heading: str
    row: int
    total: int
    chance: str
    text: str


@dataclass(frozen=True)
class Answer:
    """The outcome of a roll on a random table."""

    title: str
    results: tuple[Result, ...]
    faces: tuple[Face, ...] = ()
    drawn: dict[str, tuple[str, ...]] = field(default_factory=dict)
    """The rows that have now been drawn from the decks. Pass this as the next roll's `drawn`."""

    @property
    def cells(self) -> dict[str, str]:
        """Each column's result as plain text, by the column's id."""
        return {each.column: without_marks(each.text) for each in self.results}

    @property
    def text(self) -> str:
        return without_marks(_as_one_text(self.results))

    @property
    def line(self) -> Line:
        return Line(f"{self.title}: {self.text}", faces=self.faces)


def consult(
    oracles: Mapping[str, Oracle],
    table: str,
    roller: Roller,
    *,
    columns: Sequence[str] = (),
    modifier: int = 0,
    inner_roller: Roller | None = None,
    drawn: Drawn | None = None,
) -> Answer:
    """Roll on `oracles[table]`, with `modifier` added.

    Of `columns`, those that the table has are read; with none, all are. The table's own dice are
    rolled first, then those inside its results, by `inner_roller` if there is one. A table that
    is a deck gives no row that is in `drawn`, and is reshuffled when it has none left.
    """
    if table not in oracles:
        raise Refusal(f"This edition has no random table called “{table[:40]}”.")
    rolling = _Rolling(oracles, inner_roller or roller, dict(drawn or {}))
    answer = rolling.answer(table, columns, modifier, roller, ())
    return replace(answer, drawn=rolling.drawn)


def look_up(oracles: Mapping[str, Oracle], table: str, total: int, roller: Roller) -> Answer:
    """Read the row for a total, and make the rolls inside it."""
    return _Rolling(oracles, roller, {}).answer(table, (), 0, roller, (), total)


@dataclass
class _Rolling:
    """One roll on a table, with all that it leads to."""

    oracles: Mapping[str, Oracle]
    roller: Roller
    drawn: dict[str, tuple[str, ...]]
    lookups: int = 0

    def answer(
        self,
        table: str,
        columns: Sequence[str],
        modifier: int,
        roller: Roller,
        trail: tuple[Lookup, ...],
        given: int | None = None,
    ) -> Answer:
        """Roll on a table, or read the `given` total.

        `trail` has the columns whose results led here.
        """
        oracle = self.oracles[table]
        wanted = [each for each in oracle.columns if each in columns] or list(oracle.columns)
        groups = [[each] for each in wanted] if oracle.each_column else [wanted]
        if given is None:
            rolls = [self._row(table, group, modifier, roller, trail) for group in groups]
        else:
            rolls = [(Roll(given, (), Number(given), ()), oracle.row_for(given), "")] * len(groups)
        self.lookups += 1
        results = []
        for group, (roll, row, chance) in zip(groups, rolls, strict=True):
            # A row that only says "roll twice" does so for all the columns that were asked for.
            said = [each for each in group if oracle.cell(row, each).strip("-–— ")]
            for column in group:
                again = group if said == [column] else [column]
                inner = (*trail, Lookup(table, column))
                parts = pieces(oracle.cell(row, column), self.oracles, oracle.habits)
                text = "".join(self._text(each, again, modifier, inner) for each in parts)
                total = roll.total + modifier
                results.append(Result(column, oracle.columns[column], row, total, chance, text))
        faces = faces_of(*(roll for roll, *_ in rolls)) if oracle.needs_dice else ()
        return Answer(oracle.title, tuple(results), faces)

    def _row(
        self, table: str, group: list[str], modifier: int, roller: Roller, trail: Sequence[Lookup]
    ) -> tuple[Roll, int, str]:
        """Roll for a row.

        Return the roll, the row, and the row's chance if the printed one applies.
        """
        oracle, pile = self.oracles[table], pile_of(table, self.oracles[table], group[0])
        allowed = every = set(range(len(oracle.rows)))
        for column in group:
            if trail.count(Lookup(table, column)) >= MAX_RETURNS or self.lookups >= MAX_LOOKUPS:
                allowed = allowed & ending_rows(table, column, self.oracles) or allowed
        if oracle.deck:
            if not allowed & rows_left(oracle, self.drawn.get(pile, ()), modifier):
                self.drawn.pop(pile, None)
            allowed = allowed & rows_left(oracle, self.drawn.get(pile, ()), modifier) or allowed
        roll, row = _rolled_among(allowed, oracle, modifier, roller)
        is_fresh = not self.drawn.get(pile) if oracle.deck else allowed == every
        if oracle.deck:
            self.drawn[pile] = (*self.drawn.get(pile, ()), oracle.rows[row].label)
        return roll, row, oracle.chance(row, modifier) if is_fresh else ""

    def _text(
        self, piece: Piece, columns: Sequence[str], modifier: int, trail: tuple[Lookup, ...]
    ) -> str:
        match piece:
            case Lookup(table, column):
                usual = self.oracles[table].usual_modifier
                return _as_one_text(self.answer(table, [column], usual, self.roller, trail).results)
            case Again(times, last):
                table, trail = trail[-1].table, trail * MAX_RETURNS if last else trail
                rolls = (
                    self.answer(table, columns, modifier, self.roller, trail) for _ in range(times)
                )
                return " → " + series(f"“{_as_one_text(each.results)}”" for each in rolls)
            case InnerRoll(written, bracketed):
                habits = self.oracles[trail[-1].table].habits
                dice, _, times = parse(book_notation(written, habits))
                totals = (str(roll_among_others(dice, self.roller).total) for _ in range(times))
                return ", ".join(totals) + ("" if bracketed else f" ({written})")
            case str():
                return piece


def _rolled_among(
    allowed: set[int], oracle: Oracle, modifier: int, roller: Roller
) -> tuple[Roll, int]:
    """Roll again until the row is an allowed one, as a GM with dice would."""
    dice = parse(oracle.notation).expression
    for tries in range(MAX_TRIES):
        try:
            roll = roll_among_others(dice, roller)
        except MoreFaces:
            if not tries:
                raise
            raise Refusal("That row has been drawn already. Roll again, and type that.") from None
        if (row := oracle.row_for(roll.total + modifier)) in allowed:
            break
    return roll, min(allowed, key=lambda other: abs(other - row))


def _as_one_text(results: Sequence[Result]) -> str:
    if len(results) == 1:
        return results[0].text
    said = (f"{each.heading}: {each.text}" for each in results if each.text)
    return " ".join(it if without_marks(it)[-1] in ".!?…”" else f"{it}." for it in said)
