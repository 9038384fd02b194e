"""How a widget finds the table that its page has open, and shows it."""

from collections.abc import Callable

from rules_py.errors import Refusal
from rules_py.moves import AnyPlay
from rules_py.shapes import call_with, readable_arguments
from rules_py.web.playable_table import PlayableTable
from rules_py.web.widget import Call, Context

__all__ = ["find_table", "opened", "shown"]


def find_table(call: Call) -> PlayableTable | None:
    """The table that the page has open: on a guest's phone, the one that they have joined."""
    table: PlayableTable | None = call.table
    edition = call.compendium.edition(call.game_id)
    if table is None and (found := call.shelf.find("table", call.route, edition)):
        table = PlayableTable(call, found)
    if table:
        table.rule_the_page()
    return table


def opened(table: PlayableTable | None) -> PlayableTable:
    """What `find_table` found, or a Refusal. Its `play()` is the table in play."""
    if table is None:
        raise Refusal("That is no longer on this device. It may have been deleted in another tab.")
    return table


def shown(call: Call, show: Callable[..., Context], play: AnyPlay, **given: object) -> Context:
    """What a game's `show` gives. What it cannot read of a kept view is left at its default."""
    return call_with(show, play, args=readable_arguments(show, 1, {**call.view, **given}))
