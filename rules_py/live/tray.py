"""A roll from the dice tray, as a line that the whole table sees."""

from rules_py.dice.errors import printable
from rules_py.dice.notation.parser import parse
from rules_py.dice.roll import roll_repeatedly
from rules_py.dice.rollers import Roller
from rules_py.journal import Line, faces_of
from rules_py.words import series


def shown_roll(name: str, typed: str, roller: Roller) -> Line:
    notation = parse(typed)
    rolls = roll_repeatedly(notation.expression, notation.times, roller)
    return Line(
        f"{name} rolls {printable(typed).strip()}.",
        faces=faces_of(*rolls),
        verdict=f"{'Totals' if rolls[1:] else 'Total'} {series(each.total for each in rolls)}",
    )
