"""Rolls on a random table, and makes the rolls inside what comes up."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from rules_py.dice.notation.parser import parse
from rules_py.dice.notation.sentences import book_notation
from rules_py.dice.roll import roll_among_others
from rules_py.dice.rollers import Roller
from rules_py.errors import Refusal
from rules_py.journal import Face, Line, faces_of
from rules_py.oracles.marks import without_marks
from rules_py.oracles.oracle import Oracle
from rules_py.oracles.results import InnerRoll, Lookup, pieces

__all__ = ["Answer", "consult"]


@dataclass(frozen=True)
class Result:
    """What came up in one column. `text` may have Markdown."""

    column: str
    heading: str
    row: int
    total: int
    chance: str
    text: str


@dataclass(frozen=True)
class Answer:
    """What a roll on a random table gave."""

    title: str
    results: tuple[Result, ...]
    faces: tuple[Face, ...] = ()

    @property
    def cells(self) -> dict[str, str]:
        """Each column's result as plain text, by the column's id."""
        return {each.column: without_marks(each.text) for each in self.results}

    @property
    def text(self) -> str:
        if len(self.results) == 1:
            return without_marks(self.results[0].text)
        said = (f"{it.heading}: {without_marks(it.text)}" for it in self.results if it.text)
        return " ".join(text if text[-1] in ".!?…”" else f"{text}." for text in said)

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
) -> Answer:
    """Roll on `oracles[table]`, with `modifier` added.

    Of `columns`, those that the table has are read; with none, all are. The table's own dice are
    rolled first, then those inside its results, by `inner_roller` if there is one.
    """
    if table not in oracles:
        raise Refusal(f"This edition has no random table called “{table[:40]}”.")
    oracle = oracles[table]
    wanted = [each for each in oracle.columns if each in columns] or list(oracle.columns)
    dice = parse(oracle.notation).expression
    rolls = [roll_among_others(dice, roller) for _ in (wanted if oracle.each_column else [0])]
    results = []
    for at, column in enumerate(wanted):
        total = rolls[at if oracle.each_column else 0].total + modifier
        row = oracle.row_for(total)
        text = _rolled_out(oracle.cell(row, column), oracles, inner_roller or roller)
        chance = oracle.chance(row, modifier)
        results.append(Result(column, oracle.columns[column], row, total, chance, text))
    return Answer(oracle.title, tuple(results), faces_of(*rolls))


def _rolled_out(result: str, oracles: Mapping[str, Oracle], roller: Roller) -> str:
    def text_of(piece: str | Lookup | InnerRoll) -> str:
        match piece:
            case Lookup(table, column):
                usual = oracles[table].usual_modifier
                return consult(oracles, table, roller, columns=[column], modifier=usual).text
            case InnerRoll(written, bracketed):
                dice, _, times = parse(book_notation(written))
                totals = ", ".join(str(roll_among_others(dice, roller).total) for _ in range(times))
                return totals if bracketed else f"{totals} ({written})"
            case str():
                return piece

    return "".join(map(text_of, pieces(result, oracles)))
