"""Numbers, lists and chances in English, for prose, templates and journal lines alike."""

import re
import unicodedata
from collections.abc import Iterable
from typing import TYPE_CHECKING

__all__ = [
    "NUMBER_WORDS",
    "counted",
    "decimal",
    "name_order",
    "percent",
    "series",
    "shortened",
    "words",
]

if TYPE_CHECKING:
    from fractions import Fraction

NUMBER_WORDS = (
    "zero", "one", "two", "three", "four", "five", "six",
    "seven", "eight", "nine", "ten", "eleven", "twelve",
)  # fmt: skip
"""The words for the numbers from zero to twelve."""
WEEKDAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")
MONTHS = (
    "January", "February", "March", "April", "May", "June",
    "July", "August", "September", "October", "November", "December",
)  # fmt: skip
# Letters that Unicode does not take apart into a plain letter and an accent.
UNACCENTED = str.maketrans({"ø": "o", "ł": "l", "đ": "d", "æ": "ae", "œ": "oe"})


def counted(count: int, noun: str, plural: str = "") -> str:
    """`counted(2, "die", "dice")` is "2 dice"."""
    return f"{count:,} {noun if count == 1 else plural or noun + 's'}"


def words(number: int) -> str:
    """A small number as a word, and any other in figures."""
    return NUMBER_WORDS[number] if number in range(len(NUMBER_WORDS)) else f"{number:,}"


def with_minus(value: object) -> str:
    """Write a value with a true minus sign in place of a hyphen."""
    return str(value).replace("-", "−")


def signed(number: int) -> str:
    return with_minus(f"{number:+}")


def shortened(text: str, length: int) -> str:
    """`text` in at most `length` characters, ending in “…” if it was cut."""
    return text if len(text) <= length else text[: length - 1] + "…"


def series(items: Iterable[object], last: str = "and") -> str:
    """`series("abc")` is "a, b and c"."""
    *most, final = [*map(str, items)] or [""]
    return f"{', '.join(most)} {last} {final}" if most else final


def name_order(name: str) -> list[tuple[str, int, str]]:
    """A sort key that ignores case and accents, and reads figures as numbers.

    >>> sorted(["Zed", "Élodie", "bob", "Guard 10", "Guard 2"], key=name_order)
    ['bob', 'Élodie', 'Guard 2', 'Guard 10', 'Zed']
    """
    runs = re.findall(r"([^0-9]*)0*([0-9]*)", unaccented(name.strip()))
    return [(text, len(figures), figures) for text, figures in runs]


def long_date(day: str) -> str:
    """An ISO date in words. Anything else stays as it is.

    >>> long_date("2030-01-02")
    'Wednesday 2 January 2030'
    """
    from datetime import date  # the first roll does not wait for it

    try:
        it = date.fromisoformat(day)
    except ValueError:
        return day
    return f"{WEEKDAYS[it.weekday()]} {it.day} {MONTHS[it.month - 1]} {it.year}"


def unaccented(text: str) -> str:
    """Put text in lower case and without accents, for comparing."""
    if text.isascii():
        return text.lower()
    letters = unicodedata.normalize("NFKD", text.casefold())
    return "".join(it for it in letters if not unicodedata.combining(it)).translate(UNACCENTED)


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
