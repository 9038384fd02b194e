"""A character's sheet: their seat at a table, or a table of one."""

from rules_py.games.wizarding.moves import SHEET_MOVES
from rules_py.games.wizarding.moves.winnowing import Gifts
from rules_py.games.wizarding.rules import WizardingPlay
from rules_py.games.wizarding.widgets.seats import ask_for_token, seated, show_seats, supervise
from rules_py.games.wizarding.widgets.session_end import plan_gift, show_farewell, show_session
from rules_py.games.wizarding.widgets.story import show_story
from rules_py.web.sheet import sheet_widget
from rules_py.web.widget import Context


def show_sheet(
    play: WizardingPlay, who: str, declaring: str = "", supervised_in: str = ""
) -> Context:
    star = seated(play)[who]
    return {**show_seats(play, star, declaring, supervised_in), **show_session(play, star)}


def show_seat(
    play: WizardingPlay,
    who: str,
    declaring: str = "",
    supervised_in: str = "",
    leaving: str = "",
    gifts: Gifts | None = None,
) -> Context:
    return {
        **show_story(play),
        **show_sheet(play, who, declaring, supervised_in),
        **show_farewell(play, seated(play)[who], leaving, gifts or {}),
    }


SHEET = sheet_widget(
    show_sheet, SHEET_MOVES, actions=[ask_for_token, supervise, plan_gift], at_table=show_seat
)
