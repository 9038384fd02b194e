"""A random table as a deck: each row comes once, until the deck is reshuffled."""

from collections.abc import Collection, Mapping

from rules_py.oracles.oracle import Oracle
from rules_py.words import percent

Drawn = Mapping[str, tuple[str, ...]]
"""For each pile, the labels of the rows that are gone. A label outlasts edits to other rows."""


def pile_of(table: str, oracle: Oracle, column: str) -> str:
    """Name the pile that a column draws from.

    Columns share one pile, unless each is rolled alone.
    """
    return f"{table}.{column}" if oracle.each_column else table


def rows_left(oracle: Oracle, gone: Collection[str], modifier: int) -> set[int]:
    """Find the rows that are not yet drawn, and that the dice can reach with this modifier."""
    rows = enumerate(oracle.rows)
    return {
        at for at, it in rows if it.label not in gone and oracle.chance(at, modifier) != percent(0)
    }


def cards_left(table: str, oracle: Oracle, drawn: Drawn, modifier: int) -> int:
    """Count the rows that are left in the table's smallest pile."""
    piles = {pile_of(table, oracle, column) for column in oracle.columns}
    return min(len(rows_left(oracle, drawn.get(pile, ()), modifier)) for pile in piles)


def reshuffled(table: str, drawn: Drawn) -> dict[str, tuple[str, ...]]:
    return {pile: gone for pile, gone in drawn.items() if pile.partition(".")[0] != table}
