"""A finished roll in words: to be read out, or pasted into a chat."""

from collections.abc import Sequence

from rules_py.dice.digit_dice import DIGIT_DICE, as_digits
from rules_py.dice.expression import Dice, dice_in
from rules_py.dice.notation.describe import in_notation, in_words
from rules_py.dice.notation.parser import Notation
from rules_py.dice.roll import Roll
from rules_py.words import series

# Past this many dice, a result is not read out die by die.
MAX_SPOKEN = 12


def spoken(notation: Notation, rolls: Sequence[Roll]) -> str:
    """Write a roll to be read out. The totals come first, since a listener waits for them."""
    totals = f"{'Totals' if len(rolls) > 1 else 'Total'} {series(each.total for each in rolls)}."
    words = in_words(notation.expression, notation.times)
    sentences = [totals, f"{words[0].upper()}{words[1:]}."]
    if sum(each.size for each in rolls) <= MAX_SPOKEN:
        sentences += [
            f"{'Rolled' if isinstance(pool.source, Dice) else 'Group of'} {pool.listed()}."
            for each in rolls
            for pool in each.pools
            if pool.candidates
        ]
    return " ".join(sentences)


def for_chat(notation: Notation, rolls: Sequence[Roll]) -> str:
    """A line for each roll, such as "Might: 2d6+1 [3, 5] = 9"."""
    label = f"{notation.label}: " if notation.label else ""
    lines = []
    for each in rolls:
        faces = "".join(f" [{pool.listed()}]" for pool in each.pools)
        lines.append(f"{label}{in_notation(notation.expression)}{faces} = {each.total}")
    return "\n".join(lines)


def digits_advice(notation: Notation) -> tuple[str, str] | None:
    """For a typed d66: a note that it is one die, and the notation for its digits."""
    digits = as_digits(notation.expression)
    if digits == notation.expression:
        return None
    sizes = (len(dice.faces) for dice in dice_in(notation.expression))
    sides = next(size for size in sizes if size in DIGIT_DICE)
    note = f"Here d{sides} is one die with {sides} sides. Many books mean a d6 for each digit."
    return note, in_notation(digits, notation.times)
