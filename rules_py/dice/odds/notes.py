"""What a reader of odds should know besides the figures. Each note is empty if it is not needed."""

from fractions import Fraction

from rules_py.dice.limits import EXPLOSION_DEPTH
from rules_py.words import percent, words


def cut_off_note(chance: Fraction) -> str:
    """About explosions that were not followed to the end."""
    if not chance:
        return ""
    odds = percent(chance) if chance * 1000 >= 1 else f"1 in {_roughly(round(1 / chance))}"
    return (
        f"Each die is followed through {EXPLOSION_DEPTH} explosions. The chance of more is {odds}; "
        "those rolls count with the dice they had by then."
    )


def repeats_note(times: int) -> str:
    return f"These are the odds for each of the {words(times)} rolls." if times > 1 else ""


def _roughly(number: int) -> str:
    return f"{number:,}" if number < 10**12 else f"about 10^{len(str(number * 3)) - 1}"
