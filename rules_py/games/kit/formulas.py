"""Dice notation with `@names` in it."""

import re
from collections.abc import Mapping
from functools import lru_cache

from rules_py.dice.expression import Expression
from rules_py.dice.notation.normalize import plain
from rules_py.dice.notation.parser import parse
from rules_py.dice.roll import roll
from rules_py.dice.rollers import ScriptedRoller

Values = Mapping[str, int]

NAME = re.compile(r"@(\w+)")
# Brackets with no dice inside. The number in them may be a count of dice, or their sides.
_SUM = re.compile(r"(?P<sides>d?)\((?P<sum>[-+*/0-9 ]+)\)(?P<count> *d(?=[0-9%f(]))?")


def names_in(*formulas: str) -> list[str]:
    return list(dict.fromkeys(name for each in formulas for name in NAME.findall(each)))


def expression(formula: str, values: Values) -> Expression:
    """The formula with its names filled in. A pool never has fewer than no dice.

    >>> expression("(@grit - 3)d6", {"grit": 1}).number
    0
    """
    return _parsed(NAME.sub(lambda name: f"({values[name[1]]})", formula))


def number(formula: str, values: Values) -> int:
    """What a formula without dice comes to.

    >>> number("10 + @grit / 2", {"grit": -3})
    8
    """
    return _total(expression(formula, values))


@lru_cache(maxsize=1024)
def _parsed(text: str) -> Expression:
    text, changed = plain(text), 1
    while changed:
        text, changed = _SUM.subn(_worked_out, text, count=1)
    return parse(text).expression


def _worked_out(found: re.Match[str]) -> str:
    total = _total(parse(found["sum"]).expression)
    # The space keeps `2d6 (3)` from becoming 2d63.
    before = found["sides"] or " "
    return f"{before}{max(total, 0)}d" if found["count"] else f"{before}{total}"


@lru_cache(maxsize=1024)
def _total(diceless: Expression) -> int:
    return roll(diceless, ScriptedRoller(())).total
