"""The moves of every game in YAML alone."""

from rules_py.games.kit.moves import actions, entries, npcs, values
from rules_py.moves import Move

SHEET_MOVES: tuple[Move, ...] = (*actions.MOVES, *values.MOVES, *entries.MOVES)
TABLE_MOVES: tuple[Move, ...] = (*SHEET_MOVES, *values.SHARED_MOVES, *npcs.MOVES)
