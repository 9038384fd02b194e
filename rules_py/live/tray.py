"""A roll from the dice tray, as a line that the whole table sees."""

from rules_py.dice.errors import printable
from rules_py.dice.expression import Dice
from rules_py.dice.notation.parser import parse
from rules_py.dice.roll import roll
from rules_py.dice.rollers import FATE, Roller
from rules_py.journal import Face, Line

MOST_SHOWN = 20


def shown_roll(name: str, notation: str, roller: Roller) -> Line:
    result = roll(parse(notation).expression, roller)
    faces = [
        Face(
            6 if pool.source.faces == FATE else len(pool.source.faces),
            die.value,
            "dropped" if die.dropped else "plain",
            "dropped" if die.dropped else "",
        )
        for pool in result.pools
        if isinstance(pool.source, Dice)
        for die in pool.candidates
    ]
    return Line(
        f"{name} rolls {printable(notation).strip()}.",
        faces=tuple(faces) if len(faces) <= MOST_SHOWN else (),
        verdict=f"Total {result.total}",
    )
