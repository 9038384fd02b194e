"""Reads dice notation into an expression, or points at what is wrong with it.

sum       = product (("+" | "-") product)*
product   = factor (("*" | "/") factor)*
factor    = "-" factor | "(" sum ")" | dice | group | number
dice      = number? "d" (number | "%" | "f") reroll? explode? keep? count?
group     = "{" sum ("," sum)* "}" keep? count?
"""

import re
from typing import NamedTuple, NoReturn

from rules_py.dice.expression import (
    Dice,
    Expression,
    Group,
    Keep,
    Match,
    Negative,
    Number,
    Operation,
    Reroll,
)
from rules_py.dice.limits import MOST_DICE, MOST_NESTING, MOST_SIDES
from rules_py.dice.notation import diagnostics
from rules_py.dice.notation.describe import in_notation
from rules_py.dice.notation.normalize import Normalized, normalize
from rules_py.dice.possible_totals import may_be_zero
from rules_py.dice.rollers import FATE, die_name

_COMPARISON = r" *([<>]=?|=)"
# In the order in which they must come. A lone `d` after a space is another die, not a drop.
_MODIFIERS = {
    "re-roll": r" *r[or]",
    "explode": r" *!",
    "keep or drop": r" *(?:k[hl]?|d[hl])|d(?=[0-9])",
    "count": rf"(?={_COMPARISON})",
}


class Notation(NamedTuple):
    expression: Expression
    label: str


def parse(typed: str) -> Notation:
    """Read a roll. Whatever this returns can be rolled.

    >>> parse("2D6 [fire]")  # doctest: +ELLIPSIS
    Notation(expression=Dice(number=2, faces=range(1, 7), ...), label='fire')
    """
    source = normalize(typed)
    return Notation(_Parser(source).whole(), source.label)


class _Parser:
    def __init__(self, source: Normalized) -> None:
        self._source = source
        self._text = source.text.rstrip()
        self._at = 0
        self._dice = 0
        self._nesting = 0

    def whole(self) -> Expression:
        if not self._text:
            self._refuse("There is nothing to roll. Type some dice, such as 2d6+3.", 0)
        expression = self._sum()
        if self._skip_spaces() < len(self._text):
            raise diagnostics.after_value(self._source, self._at, expression)
        return expression

    def _sum(self) -> Expression:
        left = self._product()
        while sign := self._take(r" *[-+]"):
            left = Operation(sign, left, self._product())
        return left

    def _product(self) -> Expression:
        left = self._factor()
        while sign := self._take(r" *[*/]"):
            start = self._skip_spaces()
            right = self._factor()
            if sign == "/" and may_be_zero(right):
                self._refuse("This divisor could be zero.", start)
            left = Operation(sign, left, right)
        return left

    def _factor(self) -> Expression:
        start = self._skip_spaces()
        if self._take("-"):
            return Negative(self._factor())
        if self._take(r"\("):
            return self._enclosed(")")[0]
        if self._take(r"\{"):
            return self._modified(Group(self._enclosed("}")))
        number = self._take("[0-9]+")
        if self._take("d"):
            return self._modified(self._plain_dice(int(number or 1), start))
        if not number:
            raise diagnostics.for_value(self._source, start)
        return Number(int(number))

    def _enclosed(self, closer: str) -> tuple[Expression, ...]:
        opener = self._at - 1
        self._nesting += 1
        if self._nesting > MOST_NESTING:
            self._refuse(f"A roll can have at most {MOST_NESTING} levels of nesting.", opener)
        items = [self._sum()]
        while closer == "}" and self._take(" *,"):
            items.append(self._sum())
        if self._skip_spaces() == len(self._text):
            cause = f"This “{self._text[opener]}” has no closing “{closer}”."
            raise self._source.error(cause, opener, opener + 1)
        if not self._take(re.escape(closer)):
            raise diagnostics.after_value(self._source, self._at, items[-1])
        self._nesting -= 1
        return tuple(items)

    def _plain_dice(self, number: int, start: int) -> Dice:
        size = self._take("[0-9]+|%|f")
        if not size:
            cause = "Straight after “d” comes the number of sides, % or F, as in d6, d% or dF."
            self._refuse(cause, self._at - 1)
        self._dice += number
        if self._dice > MOST_DICE:
            self._refuse(f"A roll can have at most {MOST_DICE:,} dice.", start)
        if size == "f":
            return Dice(number, FATE)
        sides = 100 if size == "%" else int(size)
        if sides < 1:
            self._refuse("A die needs at least 1 side.", self._at - len(size))
        if sides > MOST_SIDES:
            self._refuse(f"A die can have at most {MOST_SIDES:,} sides.", self._at - len(size))
        return Dice(number, range(1, sides + 1))

    def _modified(self, pool: Dice | Group) -> Dice | Group:
        spans: dict[str, tuple[int, int]] = {}
        while modifier := self._modifier():
            kind, word = modifier
            start = self._at - len(word) if word else self._skip_spaces()
            if kind in spans:
                self._refuse(diagnostics.repeated(kind), start)
            pool = self._with_modifier(pool, kind, word, start)
            spans[kind] = start, self._at
        order = [kind for kind in _MODIFIERS if kind in spans]
        for found, due in zip(spans, order, strict=True):
            if found != due:
                cause = f"Modifiers go in this order: {', '.join(_MODIFIERS)}."
                raise self._source.error(f"{cause} Write {in_notation(pool)}.", *spans[due])
        if isinstance(pool, Dice) and (fault := diagnostics.unrollable(pool)):
            kind, cause = fault
            raise self._source.error(cause, *spans[kind])
        return pool

    def _modifier(self) -> tuple[str, str] | None:
        for kind, pattern in _MODIFIERS.items():
            if self._sees(pattern):
                return kind, self._take(pattern)
        return None

    def _with_modifier(self, pool: Dice | Group, kind: str, word: str, start: int) -> Dice | Group:
        if kind == "count":
            return pool._replace(tally=self._match(bare=""))
        if kind == "keep or drop":
            number = int(self._take(" *[0-9]+") or 1)
            return pool._replace(keep=Keep(number, word in ("k", "kh", "dh"), word[0] == "d"))
        if isinstance(pool, Group):
            self._refuse(f"A group cannot {kind}. Put “{word}” on the dice inside it.", start)
        if kind == "explode":
            return pool._replace(explode=self._match(bare="[0-9]+") or Match("=", pool.faces[-1]))
        match = self._match(bare=" *-?[0-9]+" if pool.faces == FATE else " *[0-9]+")
        if match is None:
            die = die_name(pool.faces)
            self._refuse(f"Say which faces of the {die} to re-roll: {word}1, or {word}<=2.", start)
        return pool._replace(reroll=Reroll(match, once=word == "ro"))

    def _match(self, bare: str) -> Match | None:
        """A comparison and its number, or a `bare` number, which means `=`."""
        comparison = self._take(_COMPARISON)
        start = self._at - len(comparison)
        target = self._take(" *-?[0-9]+" if comparison else bare)
        if comparison and not target:
            self._refuse(f"“{comparison}” needs a number after it, as in {comparison}5.", start)
        return Match(comparison or "=", int(target)) if target else None

    def _sees(self, pattern: str) -> re.Match[str] | None:
        return re.compile(pattern).match(self._text, self._at)

    def _take(self, pattern: str) -> str:
        """Move past `pattern` if it is next, and give what it matched without the spaces."""
        found = self._sees(pattern)
        if not found:
            return ""
        self._at = found.end()
        return found[0].strip()

    def _skip_spaces(self) -> int:
        self._take(" *")
        return self._at

    def _refuse(self, cause: str, start: int) -> NoReturn:
        raise self._source.error(cause, start, self._at)
