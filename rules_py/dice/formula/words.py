"""Says a formula in a reader's words."""

from collections.abc import Iterator

from rules_py.dice.expression import Dice, Expression, Group, Match, Negative, Number, Operation
from rules_py.dice.formula.evaluation import to_roll
from rules_py.dice.formula.tree import (
    ZERO,
    Arithmetic,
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
    SingleDice,
    Wanted,
    has_dice,
    is_test,
    names_in,
)
from rules_py.dice.notation.describe import in_notation
from rules_py.dice.rollers import FATE
from rules_py.words import series, with_minus, words

_SIGNS = {"+": "+", "-": "−", "*": "×", "/": "÷"}
_WANTED = {
    ">=": "{} or more",
    "<=": "{} or less",
    ">": "more than {}",
    "<": "less than {}",
    "=": "{}",
    "!=": "anything but {}",
}
_HOW_MANY = {">=": "at least", "<=": "at most", ">": "more than", "<": "fewer than", "=": "exactly"}


def _as_formula(expression: Expression) -> Formula:
    match expression:
        case Number():
            return expression
        case Negative(operand):
            return Minus(_as_formula(operand))
        case Operation(sign, left, right):
            return Arithmetic(sign, _as_formula(left), _as_formula(right))
        case Group(items):
            return Pool(expression._replace(items=()), tuple(map(_as_formula, items)))
        case Dice():
            return Pool(expression)


class Wording:
    """Plain text. A subclass may dress the names and the dice."""

    def label(self, text: str) -> str:
        return text

    def rollable(self, text: str, notation: str) -> str:
        """Words for dice that can be rolled as they stand."""
        return text

    def amount(self, formula: Formula) -> str:
        """As a noun, such as "2d6 + Nerve"."""
        if has_dice(formula) and not names_in(formula):
            return self.rollable(PLAIN._amount(formula), in_notation(to_roll(formula)))
        return self._amount(formula)

    def test(self, formula: Formula, holds: bool = True) -> str:
        """As a clause, such as "Nerve is 2 or more"."""
        verb = "is" if holds else "is not"
        match formula:
            case Not(test):
                return self.test(test, not holds)
            case Joined(word):
                sides = (self._side(each, holds) for each in _sides(formula, word))
                return series(sides, word if holds else "or" if word == "and" else "and")
            case Is(name, choice):
                return f"{self.label(name.label)} {verb} {self.label(choice.label)}"
            case Comparison(SingleDice("count" | "matches") as dice, wanted) if holds and (
                said := self._so_many(dice, wanted)
            ):
                return said
            case Comparison(Name(claims=(yes, no)), Wanted(">" | "=" as sign, Number(0), None)):
                return self.label(yes if holds == (sign == ">") else no)
            case Comparison(left, wanted):
                return f"{self.amount(left)} {verb} {self.wanted(wanted)}"
            case Name(claims=(yes, no)):
                return self.label(yes if holds else no)
        return f"{self._noun(formula)} {'applies' if holds else 'does not apply'}"

    def wanted(self, wanted: Wanted) -> str:
        target = self.amount(wanted.target)
        span = f"{target} to {self.amount(wanted.up_to)}" if wanted.up_to else target
        return _WANTED[wanted.sign].format(span)

    def dice_called(self, name: Name, one: bool = False) -> str:
        return f"{self.label(name.label)} {'die' if one else 'dice'}".strip()

    def _amount(self, formula: Formula) -> str:
        if is_test(formula):
            is_flag = isinstance(formula, Name) and not formula.claims
            return f"1 for {self._noun(formula)}" if is_flag else f"1 if {self.test(formula)}"
        return self._noun(formula)

    def _noun(self, formula: Formula) -> str:
        match formula:
            case Number(value):
                return with_minus(value)
            case Name(sort="named dice"):
                return " ".join(f"the {self.label(formula.label)} total".split())
            case Name():
                return self.label(formula.label)
            case Minus(operand):
                return f"−{self._term(operand, 3)}"
            case Arithmetic("/", left, Number(2)):
                return f"half of {self._term(left, 3)} (rounded down)"
            case Arithmetic(sign, left, right):
                binding = _binding(formula)
                sides = self._term(left, binding), self._term(right, binding + (sign != "+"))
                return f" {_SIGNS[sign]} ".join(sides) + " (rounded down)" * (sign == "/")
            case Pool():
                return self._pool(formula)
            case If(test, then, otherwise):
                rest = "" if otherwise == ZERO else f", or else {self.amount(otherwise)}"
                return f"{self._term(then, 1)} if {self.test(test)}{rest}"
            case LookUp(operand, scale):
                return f"the {self.label(scale.label)} for {self._term(operand, 3)}"
            case SingleDice("count", name, Wanted() as wanted):
                return f"the number of {self.dice_called(name)} that show {self.wanted(wanted)}"
            case SingleDice("matches", name):
                return f"the size of the largest set of matching {self.dice_called(name)}"
            case SingleDice(end, name):
                return f"the {end} {self.dice_called(name, one=True)}"
        raise TypeError(formula)

    def _term(self, formula: Formula, binding: int) -> str:
        text = self.amount(formula)
        return f"({text})" if _binding(formula) < binding else text

    def _side(self, side: Formula, holds: bool) -> str:
        is_mixed = isinstance(side.test if isinstance(side, Not) else side, Joined)
        return f"({self.test(side, holds)})" if is_mixed else self.test(side, holds)

    def _so_many(self, dice: SingleDice, wanted: Wanted) -> str:
        """Such as "at least two dice show 6", where the number is a plain one."""
        if not isinstance(wanted.target, Number) or wanted.up_to or wanted.sign == "!=":
            return ""
        sign, many = wanted.sign, wanted.target.value
        sign, many = (">=", many + 1) if sign == ">" else (sign, many)
        if many < (0 if dice.wanted else 2):
            return ""
        how_many = "no" if (sign, many) == ("=", 0) else f"{_HOW_MANY[sign]} {words(many)}"
        subject = f"{how_many} {self.dice_called(dice.name, one=many == 1 or how_many == 'no')}"
        if not dice.wanted:
            return f"{subject} match"
        return f"{subject} show{'s' * subject.endswith('die')} {self.wanted(dice.wanted)}"

    def _pool(self, pool: Pool) -> str:
        pattern, blanks = pool.pattern, dict(pool.blanks)
        steps = list(self._steps(pattern, blanks))
        if isinstance(pattern, Dice):
            text = self._dice(pattern, blanks)
        elif _end_of(pool) is not None:
            return self._extreme(pool)
        elif len(pool.items) == 1 and pattern.tally:
            wanted = self.wanted(_as_wanted(pattern.tally, blanks.get("count")))
            return f"1 if {self.amount(pool.items[0])} is {wanted}"
        else:
            text = series(self._term(each, 1) for each in pool.items)
            steps = steps or ["add them up"]
        return f"{text} ({', '.join(steps)})" if steps else text

    def _dice(self, dice: Dice, blanks: dict[str, Formula]) -> str:
        count = blanks.get("dice")
        many = "" if dice.number == 1 else str(dice.number)
        if sides := blanks.get("sides"):
            with_sides = f"with {self._term(sides, 3)} sides"
            one, several = f"a die {with_sides}", f"dice {with_sides}"
            fixed = f"{many} {several}" if many else one
        else:
            several = "dF" if dice.faces == FATE else f"d{len(dice.faces)}"
            one, fixed = f"a {several}", many + several
        if isinstance(count, Name) and count.sort == "number":
            return f"{one} for each point of {self.amount(count)}"
        return f"as many {several} as {self.amount(count)}" if count else fixed

    def _steps(self, pool: Dice | Group, blanks: dict[str, Formula]) -> Iterator[str]:
        def faces(kind: str, match: Match) -> str:
            return self.wanted(_as_wanted(match, blanks.get(kind)))

        if isinstance(pool, Dice):
            if pool.reroll:
                how = " once" if pool.reroll.once else ""
                yield f"re-roll each {faces('re-roll', pool.reroll.match)}{how}"
            if pool.explode:
                is_top = "sides" in blanks and pool.explode.target == pool.faces[-1]
                which = "highest face" if is_top else faces("explode", pool.explode)
                yield f"each {which} adds a die"
            for kind, limit, word in (("min", pool.floor, "less"), ("max", pool.cap, "more")):
                if limit is not None:
                    yield f"no die is {word} than {self.amount(blanks.get(kind, Number(limit)))}"
        if keep := pool.keep:
            given = blanks.get("keep or drop")
            many = self.amount(given) if given else "" if keep.number == 1 else words(keep.number)
            end = "highest" if keep.highest else "lowest"
            verb = "drop" if keep.drop else "keep"
            yield f"{verb} the {end} {many}".strip() if keep.number else f"{verb} none"
        if pool.tally:
            yield f"count each {faces('count', pool.tally)}"

    def _extreme(self, pool: Pool) -> str:
        """The higher or the lower of some things, or one thing between limits."""
        limits: dict[bool, str] = {}
        inner: Formula = pool
        while (found := _limited(inner)) and found[0] not in limits:
            limits[found[0]], inner = self.amount(found[1]), found[2]
        if limits:
            said = (f"at {'least' if it else 'most'} {limits[it]}" for it in sorted(limits)[::-1])
            return f"{self.amount(inner)} ({', '.join(said)})"
        end = ("high" if _end_of(pool) else "low") + ("er" if len(pool.items) == 2 else "est")
        return f"the {end} of {series(self._term(each, 1) for each in pool.items)}"


PLAIN = Wording()


def dice_in_words(expression: Expression) -> str:
    return PLAIN.amount(_as_formula(expression))


def _sides(test: Formula, word: str) -> list[Formula]:
    """All the tests that are joined in a row by one word."""
    if isinstance(test, Joined) and test.word == word:
        return [*_sides(test.left, word), *_sides(test.right, word)]
    return [test]


def _as_wanted(match: Match, target: Formula | None) -> Wanted:
    return Wanted(match.comparison, target or Number(match.target))


def _end_of(formula: Formula) -> bool | None:
    """Whether a group keeps its one highest item, or its one lowest. None for anything else."""
    if not isinstance(formula, Pool) or formula.blanks or not formula.items:
        return None
    keep = formula.pattern.keep
    keeps_one = keep and keep.kept(len(formula.items)) == 1 and not formula.pattern.tally
    return keep.favors_high if keep and keeps_one else None


def _limited(formula: Formula) -> tuple[bool, Number, Formula] | None:
    """For `max(x, 1)` and its like: whether the number is a floor, the number, and `x`."""
    is_floor = _end_of(formula)
    if is_floor is not None and isinstance(formula, Pool) and len(formula.items) == 2:
        for inner, limit in (formula.items, formula.items[::-1]):
            if isinstance(limit, Number):
                return is_floor, limit, inner
    return None


def _binding(formula: Formula) -> int:
    """How tightly its words hold together. Looser ones need brackets."""
    match formula:
        case Arithmetic(sign):
            return 1 if sign in "+-" else 2
        case Name():
            return 0 if formula.claims and is_test(formula) else 3
        case Pool(Group(), _, _):
            return 0
        case Pool(_, _, blanks):
            return 3 if isinstance(dict(blanks).get("dice", ZERO), Name | Number) else 0
    return 0 if isinstance(formula, If) or is_test(formula) else 3
