"""Digit dice: a book's d66 is two d6, read as the tens and the units."""

from rules_py.dice.expression import Dice, Expression, Group, Number, Operation, with_dice

_D6 = Dice(1, range(1, 7))


def _digits(count: int) -> Expression:
    total: Expression = Operation("*", _D6, Number(10 ** (count - 1)))
    for power in range(count - 2, 0, -1):
        total = Operation("+", total, Operation("*", _D6, Number(10**power)))
    return Operation("+", total, _D6)


# The expression for each digit die, by the number of sides that it is written with.
DIGIT_DICE = {int("6" * count): _digits(count) for count in (2, 3, 4)}


def as_digits(expression: Expression) -> Expression:
    """`expression` with a d6 for each digit of any d66, d666 or d6666."""
    return with_dice(expression, _read_as_digits)


def digit_count(expression: Expression) -> int:
    """Count the digits if this is the expression for a digit die, or else return 0."""
    return next((len(str(sides)) for sides, it in DIGIT_DICE.items() if it == expression), 0)


def _read_as_digits(dice: Dice) -> Expression:
    digits = DIGIT_DICE.get(len(dice.faces))
    plain = Dice(dice.number, dice.faces, keep=dice.keep, tally=dice.tally)
    if digits is None or dice != plain or not dice.number:
        return dice
    if dice.number == 1 and not dice.tally:
        return digits
    return Group((digits,) * dice.number, dice.keep if dice.number > 1 else None, dice.tally)
