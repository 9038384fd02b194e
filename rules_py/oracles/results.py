"""The rolls inside a result: dice, and rolls on other tables."""

import re
from collections.abc import Container, Iterator, Mapping
from typing import NamedTuple

from rules_py.dice.notation.sentences import rolls_in
from rules_py.oracles.oracle import Oracle

# Code and a link's address are matched only so that no dice are found in them.
_SET_APART = re.compile(r"(\[\[[^\[\]]*\]\]|`[^`]+`|\]\([^()\s]+\))")


class Lookup(NamedTuple):
    """A roll on another table, or on one of its columns."""

    table: str
    column: str


class InnerRoll(NamedTuple):
    """Dice in a result. A `bracketed` one gives way to its total, and any other stays beside it."""

    written: str
    bracketed: bool


def pieces(result: str, tables: Container[str]) -> Iterator[str | Lookup | InnerRoll]:
    """A result from left to right: its words, and what is to be rolled.

    >>> list(pieces("1d4 bats in [[places]]", ["places"]))[1::2]
    [InnerRoll(written='1d4', bracketed=False), Lookup(table='places', column='')]
    """
    for at, text in enumerate(_SET_APART.split(result)):
        if at % 2 == 0:
            yield from _words_and_dice(text)
        elif text.startswith("[["):
            inside = text[2:-2].strip()
            table, _, column = inside.partition(".")
            yield Lookup(table, column) if table in tables else InnerRoll(inside, bracketed=True)
        else:
            yield text


def unrolled(result: str, oracles: Mapping[str, Oracle]) -> str:
    """A result as its table prints it, saying what is still to be rolled."""

    def text_of(piece: str | Lookup | InnerRoll) -> str:
        match piece:
            case Lookup(table, column):
                other = oracles[table]
                heading = f": {other.columns[column]}" if column else ""
                return f"*(roll on {other.title}{heading})*"
            case InnerRoll(written):
                return written
            case str():
                return piece

    return "".join(map(text_of, pieces(result, oracles)))


def _words_and_dice(text: str) -> Iterator[str | InnerRoll]:
    done = 0
    for start, end, _ in rolls_in(text):
        # A die with no count, as in "Spear d8", is only named.
        if not re.fullmatch(r"[dDwW](\d+|[%F])", text[start:end]):
            yield text[done:start]
            yield InnerRoll(text[start:end], bracketed=False)
            done = end
    yield text[done:]
