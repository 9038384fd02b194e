"""Numbers and lists in English, for prose, templates and journal lines alike."""

from collections.abc import Iterable

NUMBER_WORDS = (
    "zero", "one", "two", "three", "four", "five", "six",
    "seven", "eight", "nine", "ten", "eleven", "twelve",
)  # fmt: skip


def counted(count: int, noun: str, plural: str = "") -> str:
    """`counted(2, "die", "dice")` is "2 dice"."""
    return f"{count:,} {noun if count == 1 else plural or noun + 's'}"


def words(number: int) -> str:
    """A small number as a word, and any other in figures."""
    return NUMBER_WORDS[number] if number in range(len(NUMBER_WORDS)) else f"{number:,}"


def series(items: Iterable[object], last: str = "and") -> str:
    """`series("abc")` is "a, b and c"."""
    *most, final = [*map(str, items)] or [""]
    return f"{', '.join(most)} {last} {final}" if most else final
