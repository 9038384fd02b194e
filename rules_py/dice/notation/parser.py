"""Reads dice notation into an expression, or points at what is wrong with it.

roll      = (number ("x" | "#"))? sum advantage?
sum       = product (("+" | "-") product)*
product   = factor (("*" | "/") factor)*
factor    = "-" factor | "(" sum ")" | dice | group | number
dice      = number? ("d" | "w") (number | "%" | "f") modifiers advantage?
modifiers = reroll? explode? min? max? keep? count?
group     = "{" sum ("," sum)* "}" keep? count?
"""

import re
from typing import NamedTuple, NoReturn

from rules_py.dice.errors import NotationError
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
    dice_in,
    with_dice,
)
from rules_py.dice.limits import MAX_DICE, MAX_DIE_SIDES, MAX_NESTING, MAX_REPEATS
from rules_py.dice.notation import diagnostics
from rules_py.dice.notation.describe import in_notation
from rules_py.dice.notation.normalize import Normalized, normalize
from rules_py.dice.notation.other_tools import named_form
from rules_py.dice.possible_totals import may_be_zero
from rules_py.dice.rollers import FATE, die_name

_COMPARISON = r" *([<>]=?|=)"
ADVANTAGE = r" *(?:with +)?(?:disadvantage|advantage|disadv|adv|dis)(?![a-z])"
_WORD_ENDS = r"(?![a-z])"
# In the order in which they must come. A lone `d` after a space is another die, not a drop.
_MODIFIERS = {
    "re-roll": rf" *r[or]{_WORD_ENDS}",
    "explode": r" *!",
    "min": rf" *min{_WORD_ENDS}",
    "max": rf" *max{_WORD_ENDS}",
    "keep or drop": rf" *(?:k[hl]|k(?![<>=])|d[hl]){_WORD_ENDS}|d(?=[0-9])",
    "count": rf"(?={_COMPARISON})",
}


class Notation(NamedTuple):
    expression: Expression
    label: str
    times: int = 1


def parse(typed: str) -> Notation:
    """Read a roll. Whatever this returns can be rolled.

    >>> parse("2D6 [fire]")  # doctest: +ELLIPSIS
    Notation(expression=Dice(number=2, faces=range(1, 7), ...), label='fire', times=1)
    """
    source = normalize(typed)
    try:
        return Parser(source).whole()
    except NotationError as error:
        if error.start in source.places:
            error = named_form(source, source.places.index(error.start)) or error
        raise _with_sound_offer(error) from None


def _with_sound_offer(error: NotationError) -> NotationError:
    """Add the tidied offer to an error's message, or drop an offer that cannot be rolled."""
    try:
        expression, _, times = Parser(normalize(error.offer)).whole()
    except NotationError:
        return NotationError(error.cause, error.typed, error.start, error.end)
    offer = in_notation(expression, times)
    cause = f"{error.cause} Write {offer}."
    return NotationError(cause, error.typed, error.start, error.end, offer)


class Parser:
    """Parses one roll. `formula/parser.py` extends it, so that a name may stand for any number."""

    def __init__(self, source: Normalized) -> None:
        self._source = source
        self._text = source.text.rstrip()
        self._at = 0
        self._dice = 0
        self._nesting = 0
        self._times = 1

    def whole(self) -> Notation:
        if not self._text:
            self._refuse("There is nothing to roll. Type some dice, such as 2d6+3.", 0)
        if repeat := self._take(r" *[0-9]+x(?=[-+*/({0-9 ]*[dw][0-9%f])"):
            self._times = int(repeat[:-1])
            if not 1 <= self._times <= MAX_REPEATS:
                self._refuse(f"A roll can be made 1 to {MAX_REPEATS} times over.", 0)
        expression = self._with_advantage(self._sum(), 0)
        if self._skip_spaces() < len(self._text):
            raise diagnostics.after_value(self._source, self._at, expression)
        return Notation(expression, self._source.label, self._times)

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
            group = self._modified(Group(self._enclosed("}")))
            if isinstance(group, Group) and group.keep and len(group.items) == 1:
                raise diagnostics.lone_item(self._source, group, start, self._at)
            return group
        number = self._take("[0-9]+")
        if self._take("d(?![a-eg-z])|w(?=[0-9%])"):
            dice = self._modified(self._plain_dice(int(number or 1), start))
            # In `d20+d4 adv`, the word is about the whole roll.
            ends_roll = self._sees(f"{ADVANTAGE} *$")
            return dice if ends_roll else self._with_advantage(dice, start)
        if not number:
            raise diagnostics.for_value(self._source, start)
        return Number(int(number))

    def _with_advantage(self, expression: Expression, begins: int) -> Expression:
        """If "adv" or "dis" is next, roll the expression's one die, or its one d20, twice."""
        word = self._take(ADVANTAGE)
        if not word:
            return expression
        start, keep = self._at - len(word), Keep(1, highest="dis" not in word)
        found = dice_in(expression)
        if len(found) > 1:
            found = [dice for dice in found if len(dice.faces) == 20]
        if len(found) != 1 or found[0].number != 1 or found[0].keep or found[0].explode:
            self._refuse(
                "Advantage and disadvantage go straight after one plain die, as in d20 adv +3. "
                "For more dice, say what to keep: 2d20kh1, or {2d6, 2d6}kl1.",
                start,
            )
        self._count_dice(1, begins)
        twice = found[0]._replace(number=2, keep=keep)
        return with_dice(expression, lambda dice: twice if dice is found[0] else dice)

    def _count_dice(self, number: int, start: int) -> None:
        self._dice += number * self._times
        if self._dice > MAX_DICE:
            self._refuse(f"A roll can have at most {MAX_DICE:,} dice.", start)

    def _enclosed(self, closer: str) -> tuple[Expression, ...]:
        opener = self._at - 1
        self._nesting += 1
        if self._nesting > MAX_NESTING:
            self._refuse(f"A roll can have at most {MAX_NESTING} levels of nesting.", opener)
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
        size = self._figure("sides", "[0-9]+|%|f")
        if not size:
            cause = "Straight after “d” comes the number of sides, % or F, as in d6, d% or dF."
            self._refuse(cause, self._at - 1)
        self._count_dice(number, start)
        if size == "f":
            return Dice(number, FATE)
        sides = 100 if size == "%" else int(size)
        if sides < 1:
            self._refuse("A die needs at least 1 side.", self._at - len(size))
        if sides > MAX_DIE_SIDES:
            self._refuse(f"A die can have at most {MAX_DIE_SIDES:,} sides.", self._at - len(size))
        return Dice(number, range(1, sides + 1))

    def _modified(self, pool: Dice | Group) -> Dice | Group:
        spans: dict[str, tuple[int, int]] = {}
        while modifier := self._modifier():
            kind, word = modifier
            start = self._at - len(word) if word else self._skip_spaces()
            if kind in spans:
                self._refuse(f"Dice can have only one {kind} modifier.", start)
            pool = self._with_modifier(pool, kind, word, start)
            spans[kind] = start, self._at
        order = [kind for kind in _MODIFIERS if kind in spans]
        for found, due in zip(spans, order, strict=True):
            if found != due:
                cause = f"Modifiers go in this order: {', '.join(_MODIFIERS)}."
                raise self._source.error(f"{cause} Write {in_notation(pool)}.", *spans[due])
        if fault := self._fault(pool):
            kind, cause = fault
            raise self._source.error(cause, *spans[kind])
        return pool

    def _fault(self, pool: Dice | Group) -> tuple[str, str] | None:
        return diagnostics.unrollable(pool) if isinstance(pool, Dice) else None

    def _modifier(self) -> tuple[str, str] | None:
        for kind, pattern in _MODIFIERS.items():
            if self._sees(pattern):
                return kind, self._take(pattern)
        return None

    def _with_modifier(self, pool: Dice | Group, kind: str, word: str, start: int) -> Dice | Group:
        if kind == "count":
            return pool._replace(tally=self._match(kind, bare=""))
        if kind == "keep or drop":
            number = int(self._figure(kind, " *[0-9]+") or 1)
            return pool._replace(keep=Keep(number, word in ("k", "kh", "dh"), word[0] == "d"))
        if isinstance(pool, Group):
            what = f"have a {kind}" if kind == word else kind
            self._refuse(f"A group cannot {what}. Put “{word}” on the dice inside it.", start)
        if kind in ("min", "max"):
            if not (limit := self._figure(kind, " *-?[0-9]+")):
                self._refuse(f"“{word}” needs a number after it, as in 2d6{word}3.", start)
            held = int(limit)
            return pool._replace(floor=held) if kind == "min" else pool._replace(cap=held)
        if kind == "explode":
            match = self._match(kind, bare="[0-9]+")
            return pool._replace(explode=match or Match("=", pool.faces[-1]))
        match = self._match(kind, bare=" *-?[0-9]+" if pool.faces == FATE else " *[0-9]+")
        if match is None:
            die = die_name(pool.faces)
            self._refuse(f"Say which faces of the {die} to re-roll: {word}1, or {word}<=2.", start)
        return pool._replace(reroll=Reroll(match, once=word == "ro"))

    def _match(self, kind: str, bare: str) -> Match | None:
        """A comparison and its number, or a `bare` number, which means `=`."""
        comparison = self._take(_COMPARISON)
        start = self._at - len(comparison)
        target = self._figure(kind, " *-?[0-9]+" if comparison else bare)
        if comparison and not target:
            self._refuse(f"“{comparison}” needs a number after it, as in {comparison}5.", start)
        return Match(comparison or "=", int(target)) if target else None

    def _figure(self, kind: str, pattern: str) -> str:
        """The dice's sides, or the number in one `kind` of modifier."""
        return self._take(pattern)

    def _sees(self, pattern: str) -> re.Match[str] | None:
        return re.compile(pattern).match(self._text, self._at)

    def _take(self, pattern: str) -> str:
        """Move past `pattern` if it is next, and return the matched text without its spaces."""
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
