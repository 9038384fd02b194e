"""The moves of every game in YAML alone."""

from rules_py.games.kit.moves import character, clocks, npcs, rolls
from rules_py.moves import Move

SHEET_MOVES: tuple[Move, ...] = (
    rolls.make_roll,
    character.step_track,
    character.change_number,
    character.change_by,
    character.set_condition,
    character.carry,
    character.buy_advance,
    character.write_notes,
)
TABLE_MOVES: tuple[Move, ...] = (
    *SHEET_MOVES,
    clocks.step_shared_track,
    clocks.tick_clock,
    npcs.take_npc,
)
