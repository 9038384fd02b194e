"""Reads a formula into a typed tree. The notation's parser reads the dice in it.

formula    = both ("or" both)*
both       = denial ("and" denial)*
denial     = "not" denial | sum (("=" | "!=") word | wanted)?
wanted     = ("<" | "<=" | ">" | ">=") sum | ("=" | "!=") sum ("to" sum)?
sum        = product (("+" | "-") product)*
product    = factor (("*" | "/") factor)*
factor     = "-" factor | group | value? dice | value
value      = number | "@" name | "(" formula ")" | function "(" … ")"
"""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, Literal, NamedTuple, NoReturn, Protocol

from rules_py.dice.expression import Dice, Expression, Group, Keep, Number, dice_in
from rules_py.dice.formula.evaluation import to_roll
from rules_py.dice.formula.tree import (
    Arithmetic,
    Blank,
    Comparison,
    Formula,
    If,
    Is,
    Joined,
    LookUp,
    Minus,
    Name,
    Not,
    Pool,
    Scale,
    SingleDice,
    Wanted,
    has_dice,
    is_dice,
    is_test,
    names_in,
    parts,
)
from rules_py.dice.limits import MAX_DIE_SIDES, MAX_FORMULA_CHARACTERS, MAX_NESTING
from rules_py.dice.notation import diagnostics
from rules_py.dice.notation.normalize import Normalized, normalize
from rules_py.dice.notation.parser import ADVANTAGE, Parser
from rules_py.dice.possible_totals import may_be_zero
from rules_py.words import series

Kind = Literal["number", "dice", "test"]
"""What a formula must give. Only `dice` may roll, and in a sum a test counts as 1 or 0."""

FUNCTIONS = ("count", "has", "highest", "if", "look_up", "lowest", "matches", "max", "min")
_PATH = r"\w+(?:\.\w+)*"
_DIE = r"d(?=[0-9%(@]|f(?![a-z_])|f(?:k|d[hl]|r[or]|min|max))|w(?=[0-9%])"
_SIGN = r" *(?:[<>!=]=|[<>=])"
_RANGE_WITH_A_DASH = r" *([0-9]+) *- *([0-9]+) *(?:$|[),]|and\b|or\b)"
_NO_DICE = {
    "number": "This is worked out and never rolled, so it cannot have dice.",
    "test": (
        "A test cannot roll dice. Name them in the roll, as in “dice: {luck: 2d6}”, and test @luck."
    ),
}


class Unknown(Exception):
    """Says why a name cannot be used."""


class Names(Protocol):
    """What the names in a formula mean. Each method may raise `Unknown`."""

    def value(self, path: str) -> Formula:
        """For `@path`."""

    def holding(self, path: str) -> Formula:
        """For `has(path)`."""

    def scale(self, id: str) -> Scale:
        """For `look_up(…, id)`."""


class Again(NamedTuple):
    """Named dice to throw again: those that show what is `wanted`, or else all of them."""

    name: Name
    wanted: Wanted | None


def parse_formula(text: str, kind: Kind, names: Names) -> Formula:
    """Whatever this returns can be worked out and rolled, with any values."""
    if re.fullmatch(r"-?[0-9]{1,9}", text) and kind != "test":
        return Number(int(text))
    return _FormulaParser(normalize(text, MAX_FORMULA_CHARACTERS), names).formula(kind)


def parse_again(text: str, names: Names) -> Again:
    """Such as `@dice`, or `@dice = 2 to 5`."""
    return _FormulaParser(normalize(text, MAX_FORMULA_CHARACTERS), names).again()


def parse_worked_out(notation: str) -> Expression:
    """Reads stored notation that came from `to_roll`, which may count faces that no die has."""
    parser = _FormulaParser(normalize(notation, len(notation)), _NoNames(), is_written=False)
    return to_roll(parser.formula("dice"))


class _NoNames:
    def value(self, path: str) -> Any:
        raise Unknown("A name cannot stand here.")

    holding = value

    def scale(self, id: str) -> Any:
        return self.value(id)


class _FormulaParser(Parser):
    def __init__(self, source: Normalized, names: Names, is_written: bool = True) -> None:
        super().__init__(source)
        self._names = names
        self._is_written = is_written
        self._kind: Kind = "dice"
        self._blanks: list[Blank] = []

    def formula(self, kind: Kind) -> Formula:
        if not self._text:
            self._refuse("This is empty.", 0)
        if self._sees(r" *[0-9]+ *x"):
            self._refuse("A formula gives one result, so it cannot be repeated with “x”.", 0)
        self._take(r" *\+")  # as in `add: {coin: +2}`
        formula = self._with_edge(self._of_kind(kind))
        self._end("")
        return formula

    def again(self) -> Again:
        name = self._named_dice()
        wanted = self._wanted()
        self._end("")
        return Again(name, wanted)

    def _of_kind(self, kind: Kind, read: Callable[[], Formula] | None = None) -> Formula:
        start, outer = self._skip_spaces(), self._kind
        self._kind = outer if kind == "dice" else kind  # dice never come back further in
        formula = (read or self._either)()
        self._kind = outer
        return self._tested(formula, start) if kind == "test" else formula

    def _tested(self, formula: Formula, start: int) -> Formula:
        if not is_test(formula):
            self._refuse("This is a number, and a test is needed. Compare it, as in > 0.", start)
        return formula

    def _either(self) -> Formula:
        return self._joined("or", lambda: self._joined("and", self._denial))

    def _joined(self, word: Literal["and", "or"], read: Callable[[], Formula]) -> Formula:
        start, left = self._skip_spaces(), read()
        while self._take(rf" *{word}\b"):
            left = Joined(word, self._tested(left, start), self._of_kind("test", read))
        return left

    def _denial(self) -> Formula:
        start = self._skip_spaces()
        if self._take(r"not\b"):
            with self._nested(start):
                return Not(self._of_kind("test", self._denial))
        if chosen := self._choice_test():
            return chosen
        left = self._terms()
        if self._sees(_SIGN) and has_dice(left):
            self._refuse(f"{_NO_DICE['test']} To count single dice, write 5d10>=7.", start)
        wanted = self._wanted()
        return Comparison(left, wanted) if wanted else left

    def _choice_test(self) -> Formula | None:
        found = self._sees(rf"@({_PATH}) *(!=|==?) *(\w+)\b(?!\()")
        name = found and self._known("value", found[1], found.start(), found.end(1))
        if not (found and isinstance(name, Name) and name.choices):
            return None
        choice = next((each for each in name.choices if each.word == found[3]), None)
        if choice is None and found[3].isdigit():
            return None
        self._at = found.end()
        if choice is None:
            words = series((each.word for each in name.choices), "or")
            self._refuse(f"@{found[1]} is never “{found[3]}”. It is {words}.", found.start(3))
        return Not(Is(name, choice)) if found[2] == "!=" else Is(name, choice)

    def _wanted(self) -> Wanted | None:
        start = self._skip_spaces()
        if not (sign := self._take(_SIGN).replace("==", "=")):
            return None
        if sign == "=" and (turned := self._take("[<>]")):
            self._refuse(f"Write {turned}= in place of ={turned}.", start)
        if sign in ("=", "!=") and (span := self._sees(_RANGE_WITH_A_DASH)):
            self._refuse(f"This subtracts. For a range, write {span[1]} to {span[2]}.", start)
        outer, self._kind = self._kind, "test"
        target = self._terms()
        up_to = self._terms() if sign in ("=", "!=") and self._take(r" *to\b") else None
        self._kind = outer
        return Wanted(sign, target, up_to)

    def _terms(self) -> Formula:
        left = self._factors()
        while sign := self._take(r" *[-+]"):
            left = Arithmetic(sign, left, self._factors())
        return left

    def _factors(self) -> Formula:
        left = self._signed()
        while sign := self._take(r" *[*/]"):
            start, right = self._skip_spaces(), self._signed()
            is_fixed = not names_in(right)
            if sign == "/" and (may_be_zero(to_roll(right)) if is_fixed else has_dice(right)):
                self._refuse("This divisor could be zero.", start)
            left = Arithmetic(sign, left, right)
        return left

    def _signed(self) -> Formula:
        start = self._skip_spaces()
        if self._take("-"):
            with self._nested(start):
                operand = self._signed()
            return Number(-operand.value) if isinstance(operand, Number) else Minus(operand)
        if self._take(r"\{"):
            return self._group(start)
        if self._sees(_DIE):
            return self._dice_pool(Number(1), start)
        if digits := self._take("[0-9]+"):
            count = Number(int(digits))
            return self._dice_pool(count, start) if self._sees(_DIE) else count
        value = self._value()
        if not self._sees(f" *(?:{_DIE})"):
            return value
        if has_dice(value):
            self._refuse("A number of dice cannot itself be rolled.", start)
        return self._dice_pool(value, start)

    def _value(self) -> Formula:
        start = self._skip_spaces()
        if path := self._take(f"@{_PATH}"):
            return self._name(path[1:], start)
        if self._take(r"\("):
            return self._arguments(start, self._either)[0]
        if function := self._take(r"[a-z_]+ *\(").rstrip(" ("):
            return self._function(function, start)
        if word := self._take(r"[a-z_]\w*"):
            self._refuse(f"A name needs an @ before it: @{word}.", start)
        raise diagnostics.for_value(self._source, start)

    def _name(self, path: str, start: int) -> Formula:
        found: Formula = self._known("value", path, start, self._at)
        if isinstance(found, Name) and not all(each.worth for each in found.choices):
            test = f"@{path} = {found.choices[0].word}"
            self._refuse(f"@{path} is a choice, and no number. Test it, as in {test}.", start)
        if has_dice(found):
            self._allow_dice(start)
        return found

    def _known(self, method: str, path: str, start: int, end: int) -> Any:
        try:
            return getattr(self._names, method)(path)
        except Unknown as unknown:
            pool = re.fullmatch(r"(.+?)(d[0-9]+\w*)", path)
            cause = f"Put a count of dice in brackets: (@{pool[1]}){pool[2]}." if pool else ""
            raise self._source.error(cause or str(unknown), start, end) from None

    def _function(self, function: str, start: int) -> Formula:
        def number() -> Formula:
            return self._of_kind("number")

        def by_id(method: str) -> Callable[[], Any]:
            return lambda: self._known(method, self._take(f" *@?{_PATH}").lstrip("@"), start, 0)

        match function:
            case "min" | "max":
                items = self._arguments(start, self._either, repeats=True)
                if len(items) < 2:
                    self._refuse(f"{function}() takes two or more numbers.", start)
                return Pool(Group((), Keep(1, highest=function == "max")), items)
            case "if":
                read = (lambda: self._of_kind("test"), self._either, self._either)
                return If(*self._arguments(start, *read))
            case "look_up":
                return LookUp(*self._arguments(start, number, by_id("scale")))
            case "has":
                return self._arguments(start, by_id("holding"))[0]
            case "count" | "highest" | "lowest" | "matches":
                return self._arguments(start, lambda: self._single_dice(function))[0]
        listed = series(f"{each}()" for each in FUNCTIONS)
        cause = f"There is no function {function}(). There are {listed}."
        raise self._source.error(cause, start, self._at)

    def _arguments(
        self, start: int, *readers: Callable[[], Any], repeats: bool = False, closer: str = ")"
    ) -> tuple[Formula, ...] | Any:
        with self._nested(start):
            found = [readers[0]()]
            while (repeats or len(found) < len(readers)) and self._take(" *,"):
                found.append(readers[0 if repeats else len(found)]())
            if len(found) < len(readers):
                self._refuse(f"This takes {len(readers)} things, with commas between.", start)
            self._end(closer)
        return tuple(found)

    def _single_dice(self, function: str) -> Formula:
        start, name = self._skip_spaces(), self._named_dice()
        wanted = self._wanted() if function == "count" else None
        if function == "count" and not wanted:
            self._refuse("Say which dice to count, as in count(@dice = 6).", start)
        return SingleDice(function, name, wanted)

    def _named_dice(self) -> Name:
        start, path = self._skip_spaces(), self._take(f"@{_PATH}")
        name = path and self._known("value", path[1:], start, self._at)
        if not (isinstance(name, Name) and name.sort == "named dice"):
            self._refuse("The name of a roll’s dice goes here, such as @dice.", start)
        return name

    def _group(self, start: int) -> Formula:
        items = self._arguments(start, self._either, repeats=True, closer="}")
        pool = self._modified_pool(lambda: Group(()), [])
        if pool.pattern.keep and len(items) == 1:
            self._refuse("A group keeps or drops whole items. Put commas between them.", start)
        return pool._replace(items=items)

    def _dice_pool(self, count: Formula, start: int) -> Formula:
        self._take(" *[dw]")
        self._allow_dice(start)
        if isinstance(count, Number):
            pool = self._modified_pool(lambda: self._plain_dice(max(count.value, 0), start), [])
        else:
            pool = self._modified_pool(lambda: self._plain_dice(1, start), [Blank("dice", count)])
        # In `d20 + @stat adv`, the word is about the whole roll.
        return pool if self._sees(f"{ADVANTAGE} *$") else self._with_edge(pool)

    def _modified_pool(self, plain: Callable[[], Dice | Group], blanks: list[Blank]) -> Pool:
        outer, self._blanks = self._blanks, blanks
        pattern = self._modified(plain())
        self._blanks = outer
        return Pool(pattern, (), tuple(blanks))

    def _modifier(self) -> tuple[str, str] | None:
        """In a test, a comparison after a group is the test's own."""
        return None if self._kind == "test" and self._sees(_SIGN) else super()._modifier()

    def _figure(self, kind: str, pattern: str) -> str:
        if not self._sees(" *[@(]"):
            return self._take(pattern)
        self._blanks.append(Blank(kind, self._of_kind("number", self._value)))
        return str(MAX_DIE_SIDES if kind == "sides" else 1)

    def _fault(self, pool: Dice | Group) -> tuple[str, str] | None:
        is_fixed = all(each.kind in ("dice", "keep or drop") for each in self._blanks)
        return super()._fault(pool) if is_fixed and self._is_written else None

    def _with_edge(self, formula: Formula) -> Formula:
        """If "adv" or "dis" is next, the notation's parser says which die is rolled twice."""
        if not self._sees(ADVANTAGE):
            return formula
        pools = [each for each in parts(formula) if isinstance(each, Pool) and is_dice(each)]
        counted = [each.pattern for each in pools if "dice" not in dict(each.blanks)]
        edged = self._with_advantage(Group(tuple(counted if len(counted) == len(pools) else ())), 0)
        old, new = next(it for it in zip(counted, dice_in(edged), strict=True) if it[0] != it[1])
        swapped: Formula = _swapped(formula, old, new)
        return swapped

    def _allow_dice(self, start: int) -> None:
        if self._kind != "dice":
            self._refuse(_NO_DICE[self._kind], start)

    @contextmanager
    def _nested(self, start: int) -> Iterator[None]:
        self._nesting += 1
        # Dice that were put in for a name bring their own levels.
        if self._nesting > MAX_NESTING * (1 if self._is_written else 2):
            self._refuse(f"A formula can have at most {MAX_NESTING} levels of nesting.", start)
        yield
        self._nesting -= 1

    def _end(self, closer: str) -> None:
        at = self._skip_spaces()
        if at == len(self._text) and closer:
            self._refuse(f"A “{closer}” is missing.", at)
        if at < len(self._text) and not (closer and self._take(re.escape(closer))):
            self._stray(at)

    def _stray(self, at: int) -> NoReturn:
        if self._take(_SIGN):
            self._refuse("Compare two things at a time, and join the tests with “and”.", at)
        if self._take("[&|]"):
            self._refuse("Join tests with the words “and” and “or”.", at)
        if self._take("[@(]"):
            self._refuse("A sign such as + or * is missing before this.", at)
        raise diagnostics.after_value(self._source, at, Number(0))


def _swapped(part: Any, old: object, new: object) -> Any:
    if part is old or not isinstance(part, tuple):
        return new if part is old else part
    return tuple.__new__(type(part), (_swapped(each, old, new) for each in part))
