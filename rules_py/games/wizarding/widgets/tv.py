"""The table's second window, for a TV. It shows what a spectator may see."""

from rules_py.games.wizarding.widgets.seats import show_seats
from rules_py.games.wizarding.widgets.story import show_story
from rules_py.moves import SPECTATOR
from rules_py.playing import as_seen_by
from rules_py.web.journal import on_show
from rules_py.web.live_table import is_paused
from rules_py.web.open_table import find_table
from rules_py.web.widget import Call, Context, Widget

# How far back in the journal a roll still counts as news.
RECENT_LINES = 20


def show_tv(call: Call) -> Context:
    found = find_table(call)
    if found is None:
        return {"table": None, "tables": call.shelf.every("table", call.edition)}
    play = as_seen_by(found.play(), SPECTATOR)
    recent = found.history.lines(RECENT_LINES)
    rolls = [each for each in recent if each.faces and not each.undone]
    return {
        "play": play,
        "table": play.table,
        "latest_roll": rolls[-1] if rolls else None,
        "on_show": on_show(recent),
        "paused": is_paused(call),
        **show_story(play),
        **show_seats(play, None),
    }


TV = Widget("tv", show_tv, page="TV view")
