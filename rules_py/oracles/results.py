"""The rolls inside a result: dice, and rolls on other tables."""

import re
from collections.abc import Container, Iterator, Mapping
from typing import NamedTuple

from rules_py.dice.notation.habits import USUAL, DiceHabits
from rules_py.dice.notation.sentences import rolls_in
from rules_py.oracles.oracle import Oracle

# Code and a link's address are matched only so that no dice are found in them.
_SET_APART = re.compile(r"(\[\[[^\[\]]*\]\]|`[^`]+`|\]\([^()\s]+\))")
# A result that starts by asking for more rolls on its own table, and for no other kind of roll.
_AGAIN = re.compile(
    r"[*_ ]*re-?roll[*_.! ]*$|[*_ ]*(?:re-?)?roll(?: again)?"
    r" (?P<times>again|twice|thrice|(?:two|three|[23])(?: more)? times)(?: more| again)?"
    r"(?: on this (?:table|list|oracle))?[*_]*"
    r"(?:$|[.!;:]|,? (?:\(|and |& )?(?:apply|combine|use both|take both|keep both|ignor|re-?roll))",
    re.I,
)
_TIMES = {"twice": 2, "two": 2, "2": 2, "thrice": 3, "three": 3, "3": 3}
_ONLY_ONCE = re.compile(r"\b(?:ignor|re-?roll)\w* (?:any |all )?(?:this|further|[0-9])", re.I)
_ONE_OF_THEM = re.compile(r"\b(?:high|low)(?:er|est)\b", re.I)


class Lookup(NamedTuple):
    """A roll on another table, or on one of its columns."""

    table: str
    column: str


class InnerRoll(NamedTuple):
    """Dice in a result. The total replaces `bracketed` dice, and is written beside any others."""

    written: str
    bracketed: bool


class Again(NamedTuple):
    """More rolls on the result's own table, which its words ask for, as in "Roll twice"."""

    times: int
    last: bool
    """Whether the words say to pass over this row if it comes again."""


Piece = str | Lookup | InnerRoll | Again


def pieces(result: str, tables: Container[str], dice: DiceHabits | None = USUAL) -> Iterator[Piece]:
    """Split a result, from left to right, into its words and its rolls.

    If `dice` is None, dice that stand unbracketed among the words are left as words.

    >>> list(pieces("1d4 bats in [[places]]", ["places"]))[1::2]
    [InnerRoll(written='1d4', bracketed=False), Lookup(table='places', column='')]
    """
    for at, text in enumerate(_SET_APART.split(result)):
        if at % 2 == 0:
            yield from _words_and_dice(text, dice) if dice else [text]
        elif text.startswith("[["):
            inside = text[2:-2].strip()
            table, _, column = inside.partition(".")
            yield Lookup(table, column) if table in tables else InnerRoll(inside, bracketed=True)
        else:
            yield text
    if (again := _AGAIN.match(result)) and "[[" not in result and not _ONE_OF_THEM.search(result):
        times = _TIMES.get((again["times"] or "").lower().partition(" ")[0], 1)
        yield Again(times, last=times == 1 or bool(_ONLY_ONCE.search(result)))


def unrolled(result: str, oracles: Mapping[str, Oracle]) -> str:
    """Write a result as its table prints it, with its inner rolls named but not yet rolled."""

    def text_of(piece: Piece) -> str:
        match piece:
            case Lookup(table, column):
                other = oracles[table]
                heading = f": {other.columns[column]}" if column else ""
                return f"*(roll on {other.title}{heading})*"
            case InnerRoll(written):
                return written
            case Again():
                return ""
            case str():
                return piece

    return "".join(map(text_of, pieces(result, oracles, dice=None)))


def _words_and_dice(text: str, habits: DiceHabits) -> Iterator[str | InnerRoll]:
    done = 0
    for start, end, _ in rolls_in(text, habits):
        # A die with no count, as in "Spear d8", is a name and is not rolled.
        if not re.fullmatch(r"[^\W\d](\d+|[%F])", text[start:end]):
            yield text[done:start]
            yield InnerRoll(text[start:end], bracketed=False)
            done = end
    yield text[done:]
