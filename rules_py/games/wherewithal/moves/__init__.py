"""Everything that can be done at a table, and the part of it that a sheet has."""

from rules_py.games.wherewithal.moves import (
    adventures,
    contests,
    corrections,
    development,
    opponents,
    picks,
    pool,
    set_up,
    throwing,
)

SHEET_MOVES = (
    *set_up.MOVES,
    *picks.MOVES,
    *contests.MOVES,
    *pool.REGAINING,
    *development.MOVES,
    *corrections.MOVES,
)
MOVES = (*SHEET_MOVES, *pool.ASKING, *throwing.MOVES, *opponents.MOVES, *adventures.MOVES)
