"""The sheet that a player keeps on their own phone."""

from rules_py.games.wizarding.moves import SHEET_MOVES
from rules_py.games.wizarding.rules import WizardingPlay
from rules_py.games.wizarding.widgets.seats import (
    ask_for_token,
    in_spotlight,
    show_seats,
    supervise,
)
from rules_py.games.wizarding.widgets.session import show_session
from rules_py.web.sheet import sheet_widget
from rules_py.web.widget import Context


def show_sheet(play: WizardingPlay, declaring: bool = False, supervised_in: str = "") -> Context:
    star = in_spotlight(play)
    return {
        **show_seats(play, star, declaring, supervised_in),
        **show_session(play, star),
    }


SHEET = sheet_widget(show_sheet, SHEET_MOVES, actions=[ask_for_token, supervise])
