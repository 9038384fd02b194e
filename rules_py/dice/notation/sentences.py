"""Finds the rolls in running text. The parser decides how far each one reaches."""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from rules_py.dice.digit_dice import as_digits
from rules_py.dice.errors import NotationError
from rules_py.dice.expression import dice_in
from rules_py.dice.limits import MAX_CHARACTERS
from rules_py.dice.notation.describe import in_notation
from rules_py.dice.notation.habits import USUAL, DiceHabits
from rules_py.dice.notation.normalize import HALF_WIDTH, plain
from rules_py.dice.notation.parser import parse

# How far before its first dice a roll can start, as "(10 + 2d6) × 5" does.
MAX_LEAD_IN = 16
# A letter or digit, but for those of Thai, Chinese, Japanese and Korean, which touch a roll.
_IN_WORD = r"[^\W\u0e00-\u0e7f\u2e80-\ud7af\uf900-\ufaff\uff66-\uff9f]"
# With no count, a capital is a die only in the usual sizes: D7 and W25 are more often labels.
_DICE = re.compile(
    rf"(?<!{_IN_WORD}|[.^])(?<!\D#)(?<!^#)(?:\d+[dDwW](?:\d+|[%fF])|d(?:\d+|[%F])"
    r"|[DW](?:%|(?:[348]|6+|1[02]|20|100)(?!\d)))"
)
# After these words, as in "Area D3" and "rooms D4 and D6", a capital starts a label.
_BEFORE_LABEL = re.compile(
    r"(?i:\b(?:area|room|hex(?:es)?|map|zone|sector|square|cell|chamber|location|level|module|entry"
    r"|section|appendix|figure|handout|vitamin|see)s?)"
    r" (?:[A-Z]\d+(?:,? and |,? or | to |, |[-–]))*$"
)
_MAX_BEFORE_LABEL = 60
_CYRILLIC_DIE = re.compile(r"[кдКД](?=[\d%])")
_K_DIE = re.compile(r"(?<![a-zA-Z])(?<![dk]\d)(?<![dk]\d\d)[kK](?=[\d%])")
_LEAD_IN = re.compile(r"(?:[({] *|[0-9]+ *[+*×−] *)*$|[0-9]+#$")
# A space belongs to a roll only beside a sign, so that no word is read as a modifier.
_FOLLOWING = re.compile(r"(?: *[-+*/(){},] *| x ?(?=[0-9])| (?=(?:adv|dis)\b)|[0-9a-z%!<>=])*")
# "d4–d12" is a range and "d6/d8" a choice. A long dash is punctuation.
_NO_ARITHMETIC = re.compile(r"(?<=\d)[-–](?=[dD]\d)| */ *(?=\d*[dD]\d)|[—―]")
_UNFINISHED = re.compile(rf"{_IN_WORD}|%|[.,]\d+\b|-[LH]\b")


class WrittenRoll(NamedTuple):
    """A roll at `text[start:end]`, and the notation that makes it."""

    start: int
    end: int
    notation: str


def rolls_in(text: str, habits: DiceHabits = USUAL) -> Iterator[WrittenRoll]:
    """Each roll in plain text, whole and without the words around it.

    >>> [each.notation for each in rolls_in("Take 2d6 + 3 damage, then roll d66.")]
    ['2d6 + 3', 'd6*10+d6']
    """
    text, reached = _with_letter_d(text.translate(HALF_WIDTH), habits), 0
    for dice in _DICE.finditer(text):
        if dice.start() < reached or _is_label(text, dice):
            continue
        if found := _longest_roll(text, reached, dice):
            start, reached = found
            yield WrittenRoll(start, reached, book_notation(text[start:reached], habits))


@lru_cache(maxsize=1024)
def book_notation(written: str, habits: DiceHabits = USUAL) -> str:
    """The notation for a roll as books write it: with x, thousands marks and digit dice."""
    written = _with_letter_d(written, habits)
    if meant := habits.meant(written):
        return meant
    typed = re.sub(r"(?<=[\d)])( ?)[xX](?= ?\d)", r"\1*", " ".join(written.split()))
    typed = re.sub(r"(?<=\d),(?=000)", "", typed)
    expression, _, times = parse(typed)
    digits = as_digits(expression)
    return typed if digits == expression else in_notation(digits, times)


def is_roll(text: str, habits: DiceHabits = USUAL) -> bool:
    """Whether the whole text is one roll with dice in it, as in a book's `[[2d6]]`."""
    try:
        return "#" not in text and bool(dice_in(parse(book_notation(text, habits)).expression))
    except NotationError:
        return False


def _with_letter_d(text: str, habits: DiceHabits) -> str:
    text = _CYRILLIC_DIE.sub("d", text)
    return _K_DIE.sub("d", text) if habits.k_is_d else text


def _is_label(text: str, dice: re.Match[str]) -> bool:
    at = dice.start()
    return dice[0][0] in "DW" and bool(_BEFORE_LABEL.search(text, at - _MAX_BEFORE_LABEL, at))


def _longest_roll(text: str, earliest: int, dice: re.Match[str]) -> tuple[int, int] | None:
    for start, end in product(_starts(text, earliest, dice.start()), _ends(text, dice)):
        if _is_one_roll(text[start:end]):
            return start, end
    return None


@lru_cache(maxsize=4096)  # a book has the same few rolls many times, and a refusal is slow to word
def _is_one_roll(written: str) -> bool:
    if written.count("(") != written.count(")") or written[-1] in ",+-*/":
        return False
    try:
        expression = parse(book_notation(written)).expression
    except NotationError:
        return False
    # Brackets that the roll does not need are the sentence's, as in "Spear (d8)".
    return written[0] != "(" or in_notation(expression)[0] == "("


def _starts(text: str, earliest: int, dice_at: int) -> list[int]:
    """Where a roll might start, the earliest first."""
    lead_in = _LEAD_IN.search(text, max(earliest, dice_at - MAX_LEAD_IN), dice_at)
    openings = re.compile(r"[({]|(?<![\w.,])[0-9]")
    first = lead_in.start() if lead_in else dice_at
    return [*(each.start() for each in openings.finditer(text, first, dice_at)), dice_at]


def _ends(text: str, dice: re.Match[str]) -> list[int]:
    """Where a roll might end, the latest first."""
    last = dice.start() + MAX_CHARACTERS
    if stop := _NO_ARITHMETIC.search(text, dice.end(), last):
        last = stop.start()
    simplified = "".join(plain(character)[0] for character in text[dice.end() : last])
    following = _FOLLOWING.match(simplified)
    ends = range(dice.end() + (following.end() if following else 0), dice.end() - 1, -1)
    return [end for end in ends if text[end - 1].strip() and not _UNFINISHED.match(text, end)]
