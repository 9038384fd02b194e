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
    clocks.add_clock,
    clocks.remove_clock,
    npcs.add_npc,
    npcs.take_npc,
    npcs.write_npc,
    npcs.mark_npc,
    npcs.introduce_npc,
    npcs.remove_npc,
)
