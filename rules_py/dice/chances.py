"""Chances and averages, written for a reader."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from fractions import Fraction


def percent(chance: "float | Fraction") -> str:
    """A chance from 0 to 1 in percent, never rounded to impossible or to certain.

    >>> percent(0.9375), percent(0.0001), percent(1)
    ('93.8%', '<0.1%', '100.0%')
    """
    text = decimal(chance * 100, places=1)
    if text == "0.0" and chance > 0:
        return "<0.1%"
    if text == "100.0" and chance < 1:
        return ">99.9%"
    return f"{text}%"


def decimal(value: "float | Fraction", places: int) -> str:
    """`value` to one or more decimal places, with halves rounded away from zero.

    >>> decimal(1234.125, places=2)
    '1,234.13'
    """
    if isinstance(value, float):
        # A float that was meant as an exact half may be stored just under it.
        numerator, denominator = round(abs(value) * 10**10), 10**10
    else:
        numerator, denominator = abs(value).as_integer_ratio()
    scale = 10**places
    rounded = (2 * numerator * scale + denominator) // (2 * denominator)
    sign = "-" if value < 0 and rounded else ""
    return f"{sign}{rounded // scale:,}.{rounded % scale:0{places}}"


def cut_off_note(chance: "Fraction", depth: int) -> str:
    """What a reader of odds should know about explosions that were not followed to the end."""
    odds = percent(chance) if chance * 1000 >= 1 else f"1 in {_roughly(round(1 / chance))}"
    return (
        f"Each die is followed through {depth} explosions. The chance of more is {odds}; "
        "those rolls count with the dice they had by then."
    )


def _roughly(number: int) -> str:
    return f"{number:,}" if number < 10**12 else f"about 10^{len(str(number * 3)) - 1}"
