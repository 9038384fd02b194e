"""A second window on a table in this browser, for a TV."""

from collections.abc import Callable, Sequence

from rules_py.journal import Line
from rules_py.moves import SPECTATOR, AnyPlay
from rules_py.playing import as_seen_by
from rules_py.web.live.record_keys import HOSTED
from rules_py.web.open_table import find_table
from rules_py.web.widget import Call, Context, Widget

__all__ = ["big_screen_widget"]

# How far back in the journal a roll still counts as news.
RECENT_LINES = 20


def big_screen_widget(show: Callable[[AnyPlay], Context]) -> Widget:
    """`show(play)` fills the game's `tv.html`, with only what a spectator may see.

    The template also gets `latest_roll`, the line that is `on_show` as a card, and whether the
    game is `paused`. With no `table` it gets `tables`, to choose from.
    """

    def show_screen(call: Call) -> Context:
        found = find_table(call)
        if found is None:
            return {"table": None, "tables": call.shelf.every("table", call.edition)}
        play, recent = as_seen_by(found.play(), SPECTATOR), found.history.lines(RECENT_LINES)
        rolls = [each for each in recent if each.faces and not each.undone]
        room = call.store.get(HOSTED + call.route)
        return {
            "play": play,
            "table": play.table,
            "latest_roll": rolls[-1] if rolls else None,
            "on_show": on_show(recent),
            "paused": isinstance(room, dict) and room.get("paused") is True,
            **show(play),
        }

    return Widget("tv", show_screen, page="TV view")


def on_show(recent: Sequence[Line]) -> Line | None:
    """The last thing that was revealed, until the next roll."""
    news = [it for it in recent if (it.faces or it.kind == "reveal") and not it.undone]
    return news[-1] if news and news[-1].kind == "reveal" else None
