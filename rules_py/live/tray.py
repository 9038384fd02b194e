"""A roll from the dice tray, as a line that the whole table sees."""

from rules_py.dice.errors import printable
from rules_py.dice.expression import Dice
from rules_py.dice.notation.parser import parse
from rules_py.dice.roll import roll_repeatedly
from rules_py.dice.rollers import FATE, Roller
from rules_py.journal import Face, Line
from rules_py.words import series

MAX_DRAWN = 20


def shown_roll(name: str, typed: str, roller: Roller) -> Line:
    notation = parse(typed)
    rolls = roll_repeatedly(notation.expression, notation.times, roller)
    faces = [
        Face(
            6 if pool.source.faces == FATE else len(pool.source.faces),
            die.value,
            "dropped" if die.dropped else "plain",
            "dropped" if die.dropped else "Fate" if pool.source.faces == FATE else "",
        )
        for each in rolls
        for pool in each.pools
        if isinstance(pool.source, Dice)
        for die in pool.candidates
    ]
    return Line(
        f"{name} rolls {printable(typed).strip()}.",
        faces=tuple(faces) if len(faces) <= MAX_DRAWN else (),
        verdict=f"{'Totals' if rolls[1:] else 'Total'} {series(each.total for each in rolls)}",
    )
