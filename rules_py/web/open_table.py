"""How a widget finds the table that its page has open, and shows it."""

from collections.abc import Callable

from rules_py.errors import Refusal
from rules_py.moves import AnyPlay
from rules_py.shapes import call_with, readable_arguments
from rules_py.web.playable_table import PlayableTable
from rules_py.web.widget import Call, Context

__all__ = ["find_table", "opened", "shown"]


def find_table(call: Call) -> PlayableTable | None:
    """Find the table that the page has open. On a guest's phone, that is the joined table."""
    table: PlayableTable | None = call.table
    edition = call.compendium.edition(call.game_id)
    if table is None and (found := call.shelf.find("table", call.route, edition)):
        table = PlayableTable(call, found)
    if table:
        table.rule_the_page()
    return table


def opened(table: PlayableTable | None) -> PlayableTable:
    """Return the table that `find_table` found, or raise a Refusal. Its `play()` gives the Play."""
    if table is None:
        raise Refusal("That is no longer on this device. It may have been deleted in another tab.")
    return table


def shown(call: Call, show: Callable[..., Context], play: AnyPlay, **given: object) -> Context:
    """Call a game's `show` with the view. An entry that cannot be decoded takes its default."""
    return call_with(show, play, args=readable_arguments(show, 1, {**call.view, **given}))
