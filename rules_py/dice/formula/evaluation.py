"""Works a formula out as far as its dice, which are left to be rolled.

Whatever the values are, what is left can be rolled. A pool has no fewer than no dice, a die has at
least one side, a re-roll or an explosion that could never end is left out, and x / 0 is 0.
"""

from collections.abc import Callable
from math import inf
from typing import Any, TypeAlias

from rules_py.dice.expression import (
    OPERATIONS,
    Dice,
    Expression,
    Group,
    Keep,
    Match,
    Negative,
    Number,
    Operation,
)
from rules_py.dice.formula.fallen_dice import Fallen, Question
from rules_py.dice.formula.tree import (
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
)
from rules_py.dice.limits import MAX_DICE, MAX_DIE_SIDES
from rules_py.dice.possible_totals import bounds, group_total

Value: TypeAlias = int | str | Expression | Fallen
"""A test is 1 or 0, and a choice is its id."""
Look: TypeAlias = Callable[[str], Value]
"""Gives the value of a name, by its key."""


def no_names(key: str) -> Value:
    raise KeyError(key)


def number(formula: Formula, look: Look = no_names) -> int:
    """What a formula without dice comes to. A test that holds is 1."""
    found = _worked(formula, look)
    assert isinstance(found, int)
    return found


def to_roll(formula: Formula, look: Look = no_names) -> Expression:
    return _as_expression(_worked(formula, look))


def question(kind: str, wanted: Wanted | None, look: Look) -> Question:
    if wanted is None:
        return Question(kind)
    target = number(wanted.target, look)
    match wanted.sign:
        case ">=" | ">":
            return Question(kind, target + (wanted.sign == ">"), inf)
        case "<=" | "<":
            return Question(kind, -inf, target - (wanted.sign == "<"))
    last = number(wanted.up_to, look) if wanted.up_to else target
    return Question(kind, target, last, others=wanted.sign == "!=")


def added(left: int | Expression, right: int | Expression) -> int | Expression:
    """Their sum, as it is best read: `2d6-1`, and never `2d6+-1` or `2d6+0`."""
    return _arithmetic("+", left, right)


def _worked(formula: Formula, look: Look) -> int | Expression:
    match formula:
        case Number(value):
            return value
        case Name():
            return _named(formula, look)
        case Arithmetic(sign, left, right):
            return _arithmetic(sign, _worked(left, look), _worked(right, look))
        case Comparison(left, wanted):
            return int(question("count", wanted, look).counts(number(left, look)))
        case SingleDice(kind, name, wanted):
            dice = look(name.key)
            assert isinstance(dice, Fallen)
            return dice.answer(question(kind, wanted, look))
        case Pool():
            return _pool(formula, look)
        case Joined(word, left, right):
            first = number(left, look)
            return first if bool(first) == (word == "or") else number(right, look)
        case Not(test):
            return 1 - number(test, look)
        case Is(name, choice):
            return int(look(name.key) == choice.id)
        case If(test, then, otherwise):
            return _worked(then if number(test, look) else otherwise, look)
        case Minus(operand):
            found = _worked(operand, look)
            return -found if isinstance(found, int) else Negative(found)
        case LookUp(operand, scale):
            level = number(operand, look)
            reached = [gives for least, gives in scale.steps if least <= level]
            return reached[-1] if reached else scale.steps[0][1]


def _named(name: Name, look: Look) -> int | Expression:
    value = look(name.key)
    if isinstance(value, str):
        worth = next((each.worth for each in name.choices if each.id == value), None)
        return _worked(worth, look) if worth else 0
    if isinstance(value, Fallen):
        return value.total
    return value.value if isinstance(value, Number) else value


def _arithmetic(sign: str, left: int | Expression, right: int | Expression) -> int | Expression:
    if isinstance(right, int):
        if sign == "/" and right == 0:
            return 0
        if isinstance(left, int):
            return OPERATIONS[sign](left, right)
        if sign in "+-":
            right = right if sign == "+" else -right
            return Operation("-+"[right > 0], left, Number(abs(right))) if right else left
    elif left == 0 and sign == "+":
        return right
    return Operation(sign, _as_expression(left), _as_expression(right))


def _as_expression(found: int | Expression) -> Expression:
    return Number(found) if isinstance(found, int) else found


def _pool(pool: Pool, look: Look) -> int | Expression:
    filled = pool.pattern
    for kind, formula in pool.blanks:
        filled = filled._replace(**_filling(filled, kind, number(formula, look)))
    if isinstance(filled, Dice):
        return _able_to_end(filled) if pool.blanks else filled
    items = [_worked(each, look) for each in pool.items]
    numbers = [each for each in items if isinstance(each, int)]
    if len(numbers) == len(items):
        return group_total(filled, numbers)
    if numbers and filled == Group((), Keep(1, highest=True)):
        # A die that was left out is 0, and `max(d8, 0)` is best read as `d8`.
        floor = max(bounds(each, depth=0)[0] for each in items if not isinstance(each, int))
        items = [each for each in items if not (each == 0 and floor > 0)]
        if len(items) == 1:
            return items[0]
    return filled._replace(items=tuple(map(_as_expression, items)))


def _filling(pool: Any, kind: str, value: int) -> dict[str, Any]:
    match kind:
        case "dice":
            return {"number": min(max(value, 0), MAX_DICE)}
        case "sides":
            sides, highest = min(max(value, 1), MAX_DIE_SIDES), Match("=", pool.faces[-1])
            explode = Match("=", sides) if pool.explode == highest else pool.explode
            return {"faces": range(1, sides + 1), "explode": explode}
        case "keep or drop":
            return {"keep": pool.keep._replace(number=max(value, 0))}
        case "count":
            return {"tally": pool.tally._replace(target=value)}
        case "explode":
            return {"explode": pool.explode._replace(target=value)}
        case "re-roll":
            return {"reroll": pool.reroll._replace(match=pool.reroll.match._replace(target=value))}
    return {"floor" if kind == "min" else "cap": value}


def _able_to_end(dice: Dice) -> Dice:
    if dice.reroll and not dice.final_faces():
        dice = dice._replace(reroll=None)
    if dice.explode and all(map(dice.explode.accepts, dice.final_faces())):
        dice = dice._replace(explode=None)
    return dice
