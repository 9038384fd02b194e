"""The table as the GM and each guest see it, and its second window for a TV."""

from typing import Literal

from rules_py.games.wizarding.moves.mystery import ready_mysteries
from rules_py.games.wizarding.moves.winnowing import Gifts
from rules_py.games.wizarding.pacing import forecast
from rules_py.games.wizarding.rules import WizardingPlay
from rules_py.games.wizarding.skeleton import can_roll_skeleton
from rules_py.games.wizarding.widgets.seats import (
    ask_for_token,
    in_spotlight,
    show_seats,
    supervise,
)
from rules_py.games.wizarding.widgets.session_end import plan_gift, show_farewell, show_session
from rules_py.games.wizarding.widgets.story import show_story
from rules_py.web.big_screen import big_screen_widget
from rules_py.web.open_table import find_table, opened
from rules_py.web.table import table_widget
from rules_py.web.widget import Call, Context


def show_table(
    play: WizardingPlay,
    panel: str = "",
    spotlight: str = "",
    chosen_after: str = "",
    declaring: str = "",
    supervised_in: str = "",
    leaving: str = "",
    gifts: Gifts | None = None,
    editing: bool = False,
    curtain: str = "",
    only_me: bool = False,
) -> Context:
    """Show the table.

    The spotlight follows whoever rolls, unless the GM has chosen someone since.
    """
    rolled = play.table.last_roll
    if panel == "play" and rolled.occasion != chosen_after and not (declaring or leaving):
        spotlight = rolled.who
    star = in_spotlight(play, spotlight)
    return {
        **show_story(play),
        **show_seats(play, star, declaring, supervised_in),
        **show_session(play, star),
        **show_farewell(play, star, leaving, gifts or {}),
        "forecast": forecast(play) if panel == "gm" and play.party else None,
        "editing": editing,
        "ready_mysteries": ready_mysteries(play.rules) if only_me or curtain == "mystery" else {},
        "can_roll_skeleton": can_roll_skeleton(play.rules),
    }


def choose_seat(call: Call, who: str) -> None:
    """Put a character in the spotlight until the next roll, and close the last one's forms."""
    rolled = opened(find_table(call)).play().table.last_roll
    call.view.update(spotlight=who, chosen_after=rolled.occasion, leaving="", supervised_in="")
    if call.view.curtain != "mystery":
        call.view.curtain = ""


def change_mystery(call: Call, move: Literal["replace_mystery", "roll_mystery"]) -> None:
    """Replace the mystery, then announce and focus it. The journal must not name a mystery."""
    table = opened(find_table(call))
    table.make(move, call.args)
    title = table.play().table.mystery.title.strip()
    call.announce(f"The mystery is now {title}." if title else "The mystery is now blank.")
    call.focus("mystery-title")


TABLE = table_widget(
    show_table,
    panels={"play": "Play", "session": "Session", "gm": "GM"},
    cast="gm",
    actions=[ask_for_token, supervise, choose_seat, plan_gift, change_mystery],
)


TV = big_screen_widget(lambda play: {**show_story(play), **show_seats(play, None)})
