"""The sheet that a player keeps on their own phone."""

from rules_py.games.wizarding.moves import corrections, following, rolls, secrets, sessions, trouble
from rules_py.games.wizarding.widgets.spotlight import ask_for_token, behind_curtain, show_spotlight
from rules_py.web.open_table import find_sheet
from rules_py.web.sheet import sheet_widget

SHEET = sheet_widget(
    show_spotlight,
    [
        rolls.roll_action,
        rolls.cast_spell,
        trouble.turn_into_trouble,
        following.take_token,
        following.declare_trouble,
        following.follow_die,
        following.close_book,
        following.close_series,
        *sessions.MOVES,
        secrets.note_things,
        corrections.correct_character,
    ],
    actions=[ask_for_token, behind_curtain(secrets.note_things, find_sheet)],
)
