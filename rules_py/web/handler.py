"""The one function that the browser calls: a request goes in, and a reply comes out.

Each request brings all the state that it needs: the records, the view, the time and the seed. The
engine does keep caches between requests, such as drawn controls and editions under house rules.
They only save time, so the worker can be restarted at any point.
"""

from contextlib import suppress
from dataclasses import replace

from rules_py.compendium import Compendium
from rules_py.errors import Refusal
from rules_py.saves.store import Needs
from rules_py.shapes import call_with, readable_arguments
from rules_py.web.protocol import Reply, Request, read_request, write_reply
from rules_py.web.rendering import render_refusal, render_widget
from rules_py.web.view import FLEETING, View
from rules_py.web.widget import Call, Widget

FAULT = "Something went wrong in the code of this page, and nothing was changed."
# Every game gets these widgets from the Workshop. The hyphen keeps them apart from a game's own.
WORKSHOP_WIDGETS = ("rules-workshop", "rules-book-writer")


def handle(compendium: Compendium, request: str) -> str:
    """Answer a request in JSON. An exception becomes a refusal, so the engine keeps running."""
    try:
        return write_reply(answer(compendium, read_request(request)))
    except Refusal as refusal:
        return write_reply(_plain_refusal(refusal.message))
    except Exception:
        from traceback import format_exc  # slow to import, and needed only after a fault

        return write_reply(_plain_refusal(FAULT, format_exc()))


def answer(compendium: Compendium, request: Request) -> Reply:
    """The reply to a request. A refused action changes nothing, and its widget says why."""
    widget = find_widget(compendium, request.widget)
    # A view that was kept from another release may no longer fit.
    request = replace(request, view=readable_arguments(widget.show, 1, request.view))
    try:
        try:
            return _carried_out(Call(compendium, request), widget)
        except Refusal as refusal:
            return _refused(Call(compendium, request), widget, refusal)
    except Needs as needs:
        return Reply(needs=needs.queries)


def find_widget(compendium: Compendium, name: str) -> Widget:
    game, _, local = name.rpartition("/")
    widget: Widget | None = None
    if game and local in WORKSHOP_WIDGETS:
        from rules_py.web.rules_in_force import workshop_code

        widget = workshop_code(compendium, compendium.edition(game).id).WIDGETS[local]
    elif game:
        widget = compendium.edition(game).widgets.get(local)
    else:
        widget = _shared_widget(name)
    if widget is None:
        raise Refusal(f"This edition has no widget called “{name[:40]}”.")
    return widget


def _shared_widget(name: str) -> Widget | None:
    """Find a widget that belongs to no game.

    Each is imported late, so a roll loads only the tray.
    """
    match name:
        case "roll":
            from rules_py.web.pages.dice.tray import WIDGET
        case "odds":
            from rules_py.web.pages.dice.odds import WIDGET
        case "oracle":
            from rules_py.web.pages.oracles.printed import WIDGET
        case "characters":
            from rules_py.web.pages.characters.page import WIDGET
        case "continue":
            from rules_py.web.pages.home import WIDGET
        case _:
            return None
    return WIDGET


def _carried_out(call: Call, widget: Widget) -> Reply:
    call_with(widget.action(call), call, args=call.args)
    if "roller" in vars(call):  # an action that never asks for dice leaves typed faces alone
        call.roller.finish()
    call.view = View({**call.view, **call.request.view_after})
    return _drawn(call, widget)


def _refused(call: Call, widget: Widget, refusal: Refusal) -> Reply:
    call.announce(refusal.message)
    reply = Reply(announcement=call.announcement)
    with suppress(Refusal):  # if the widget cannot be drawn at all, the page keeps what it has
        reply = _drawn(call, widget)
    return replace(reply, refusal=render_refusal(refusal, call))


def _plain_refusal(message: str, traceback: str | None = None) -> Reply:
    html = render_refusal(Refusal(message), traceback=traceback)
    return Reply(announcement=message, refusal=html, traceback=traceback)


def _drawn(call: Call, widget: Widget) -> Reply:
    call.store.reads.clear()  # the page sends these again, and redraws when they change
    context = call_with(widget.show, call, args=call.view)
    html = render_widget(call, widget, context)
    if "in_force" in vars(call):  # a roll in the tray never asks whose rules are in force
        call.in_force.let_the_book_follow(call.game_id, is_page=bool(widget.page))
        call.reply.house_rules = call.in_force.news() or None
    return replace(
        call.reply,
        html=html,
        view=call.view,
        fleeting=[*FLEETING, *widget.fleeting],
        route=call.route,
        reads=sorted(call.store.reads),
        writes=call.store.writes,
        transient=call.reply.transient or call.view.shows_secrets,
    )
