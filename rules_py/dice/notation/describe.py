"""Describing an expression, in words and in its cleanest notation."""

from rules_py.dice.digit_dice import digit_count
from rules_py.dice.expression import (
    Dice,
    Expression,
    Group,
    Keep,
    Match,
    Negative,
    Number,
    Operation,
)
from rules_py.dice.rollers import FATE, die_name
from rules_py.words import words

_SIGNS = {"+": "plus", "-": "minus", "*": "times", "/": "divided by"}
_MATCHES = {
    ">=": "{} or more",
    "<=": "{} or less",
    ">": "more than {}",
    "<": "less than {}",
    "=": "{}",
}


def in_words(expression: Expression, times: int = 1) -> str:
    """Describe a roll in words, such as "roll four d6, keep the highest three"."""
    if times > 1:
        return f"{_amount(times)} times over, {in_words(expression)}"
    if isinstance(expression, Dice | Group):
        return ", ".join([f"roll {_pool(expression)}", *_steps(expression)])
    return f"{'roll' if _has_dice(expression) else 'take'} {_phrase(expression)}"


def in_notation(expression: Expression, times: int = 1) -> str:
    """Notation that reads back as the same expression."""
    if times > 1:
        return f"{times}x {in_notation(expression)}"
    match expression:
        case Number(value):
            return str(value)
        case Negative(operand):
            return "-" + _bracketed(in_notation(operand), isinstance(operand, Operation))
        case Operation(sign, left, right):
            first = _bracketed(in_notation(left), _binding(left) < _binding(expression))
            second = _bracketed(in_notation(right), _binding(right) <= _binding(expression))
            return f"{first}{sign}{second}"
        case Group(items):
            text = f"{{{', '.join(map(in_notation, items))}}}"
        case Dice():
            text = _dice_notation(expression)
    if keep := expression.keep:
        text += f"{'d' if keep.drop else 'k'}{'h' if keep.highest else 'l'}{keep.number}"
    if tally := expression.tally:
        text += f"{tally.comparison}{tally.target}"
    return text


def _dice_notation(dice: Dice) -> str:
    size = "F" if dice.faces == FATE else len(dice.faces)
    text = f"{'' if dice.number == 1 else dice.number}d{size}"
    if dice.reroll:
        comparison, target = dice.reroll.match
        text += "ro" if dice.reroll.once else "rr"
        text += f"{'' if comparison == '=' and target >= 0 else comparison}{target}"
    held = (("min", dice.floor), ("max", dice.cap))
    limits = "".join(f"{word}{limit}" for word, limit in held if limit is not None)
    if dice.explode:
        # A count straight after a bare "!" would be read as the explosion's comparison.
        parted = dice.keep or limits or not dice.tally
        bare = dice.explode == Match("=", dice.faces[-1]) and parted
        text += "!" if bare else f"!{dice.explode.comparison}{dice.explode.target}"
    return text + limits


def _binding(expression: Expression) -> int:
    if not isinstance(expression, Operation):
        return 3
    return 1 if expression.sign in "+-" else 2


def _bracketed(text: str, needed: bool) -> str:
    return f"({text})" if needed else text


def _phrase(expression: Expression) -> str:
    if digits := digit_count(expression):
        return f"{words(digits)} d6 as the digits of one number"
    match expression:
        case Number(value):
            return str(value)
        case Negative(operand):
            return f"the negative of {_term(operand)}"
        case Operation(sign, left, right):
            # Words have no precedence, so only a run of additions goes without brackets.
            first = _phrase(left) if _binding(left) == _binding(expression) == 1 else _term(left)
            return f"{first} {_SIGNS[sign]} {_term(right)}{', rounded down' if sign == '/' else ''}"
        case Dice() | Group():
            steps = ", ".join(_steps(expression))
            return _pool(expression) + (f" ({steps})" if steps else "")


def _term(expression: Expression) -> str:
    if isinstance(expression, Negative) and isinstance(expression.operand, Number):
        return in_notation(expression)
    return _bracketed(_phrase(expression), isinstance(expression, Operation | Negative))


def _pool(pool: Dice | Group) -> str:
    if isinstance(pool, Group):
        return f"the group {{{'; '.join(map(_phrase, pool.items))}}}"
    die = "Fate dice" if pool.faces == FATE and pool.number != 1 else die_name(pool.faces)
    return f"{_amount(pool.number)} {die}"


def _steps(pool: Dice | Group) -> list[str]:
    steps = []
    if isinstance(pool, Dice):
        if pool.reroll:
            how = "once" if pool.reroll.once else "until it shows something else"
            steps.append(f"re-roll any die showing {_faces(pool.reroll.match, pool)} {how}")
        if pool.explode:
            steps.append(f"add another die for each showing {_faces(pool.explode, pool)}")
        if pool.floor is not None:
            steps.append(f"raise any die under {pool.floor} to {pool.floor}")
        if pool.cap is not None:
            steps.append(f"lower any die over {pool.cap} to {pool.cap}")
    if pool.keep:
        steps.append(_keep(pool.keep))
    if pool.tally:
        what = "dice showing" if isinstance(pool, Dice) else "totals of"
        steps.append(f"count the {what} {_match(pool.tally)}")
    return steps


def _keep(keep: Keep) -> str:
    verb, end = "drop" if keep.drop else "keep", "highest" if keep.highest else "lowest"
    return f"{verb} the {end} {_amount(keep.number)}" if keep.number else f"{verb} none"


def _faces(match: Match, dice: Dice) -> str:
    return _match(match) + ("" if any(map(match.accepts, dice.faces)) else " (no face does)")


def _match(match: Match) -> str:
    return _MATCHES[match.comparison].format(match.target)


def _amount(number: int) -> str:
    return "no" if number == 0 else words(number) if number <= 10 else f"{number:,}"


def _has_dice(expression: Expression) -> bool:
    match expression:
        case Negative(operand):
            return _has_dice(operand)
        case Operation(_, left, right):
            return _has_dice(left) or _has_dice(right)
        case _:
            return not isinstance(expression, Number)
