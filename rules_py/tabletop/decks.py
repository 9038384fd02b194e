"""The rows that a table has drawn from random tables.

Only the GM sees them, so no line is written.
"""

from collections.abc import Sequence

from rules_py.dice.rollers import Roller
from rules_py.moves import AnyOutcome, AnyPlay, Move
from rules_py.oracles.decks import reshuffled
from rules_py.oracles.rolling import Answer, consult

__all__ = ["consult_at_table"]


def consult_at_table(
    play: AnyPlay,
    table: str,
    roller: Roller,
    *,
    columns: Sequence[str] = (),
    modifier: int = 0,
) -> tuple[AnyPlay, Answer]:
    """Roll as `consult` does, inside a move.

    The returned play records any row drawn from a deck.
    """
    drawn = play.table.tabletop.drawn
    answer = consult(
        play.rules.oracles, table, roller, columns=columns, modifier=modifier, drawn=drawn
    )
    return play.with_tabletop(drawn=answer.drawn), answer


def mark_rows_drawn(play: AnyPlay, drawn: dict[str, tuple[str, ...]]) -> AnyOutcome:
    return play.with_tabletop(drawn=drawn), []


def reshuffle_rows(play: AnyPlay, table: str) -> AnyOutcome:
    return play.with_tabletop(drawn=reshuffled(table, play.table.tabletop.drawn)), []


MOVES: tuple[Move, ...] = (mark_rows_drawn, reshuffle_rows)
