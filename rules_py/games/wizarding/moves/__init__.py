"""Wizarding's moves. Each takes a Play and returns the next one, with lines for the journal."""

from rules_py.games.wizarding.moves import (
    corrections,
    endings,
    guessing,
    mystery,
    opening,
    rolls,
    sessions,
    sheet,
    story,
    trouble,
    winnowing,
)
from rules_py.moves import Move

_EVERYWHERE: tuple[Move, ...] = (
    rolls.roll_action,
    rolls.cast_spell,
    trouble.declare_trouble,
    trouble.turn_into_trouble,
    trouble.withdraw_trouble,
    trouble.take_token,
    guessing.note_things,
    sessions.end_session,
    sessions.start_session,
    sessions.judge_guesses,
    sessions.rewrite,
    sessions.keep_character,
    sessions.spend_xp,
    corrections.correct_character,
)
SHEET_MOVES: tuple[Move, ...] = (
    *_EVERYWHERE,
    sheet.follow_die,
    sheet.close_book,
    sheet.close_series,
)
TABLE_MOVES: tuple[Move, ...] = (
    *_EVERYWHERE,
    opening.seat,
    trouble.call_trouble,
    trouble.propose_token,
    story.next_scene,
    endings.write_ending,
    endings.narrate,
    endings.pick_ending,
    endings.begin_chapter,
    endings.repeat_clues,
    endings.end_series,
    winnowing.leave,
    guessing.write_guess,
    guessing.reveal_things,
    mystery.write_mystery,
    mystery.write_plan,
    mystery.write_lead,
    mystery.settle_lead,
    mystery.remove_from_mystery,
    mystery.replace_mystery,
    mystery.load_adventure,
    mystery.roll_mystery,
    corrections.correct_clock,
)
