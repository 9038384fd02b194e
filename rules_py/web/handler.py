"""The one function that the browser calls: a request in, a reply out, nothing kept between."""

import json
from collections.abc import Mapping
from importlib import import_module
from typing import Any

from rules_py.compendium import Compendium
from rules_py.errors import Refusal
from rules_py.saves.store import Needs
from rules_py.shapes import call_with
from rules_py.web.rendering import render_refusal, render_widget
from rules_py.web.widget import Call, Widget

# Widgets of no one game, by the module and name that each is imported from when first used.
SITE_WIDGETS = {
    "roll": ("dice_widgets", "ROLL"),
    "odds": ("dice_widgets", "ODDS"),
    "characters": ("library", "LIBRARY"),
}


def handle(compendium: Compendium, request: str) -> str:
    return json.dumps(answer(compendium, json.loads(request)))


def answer(compendium: Compendium, request: Mapping[str, Any]) -> dict[str, Any]:
    """The reply to a request. A refused action changes nothing, and its widget says why."""
    try:
        try:
            return _reply(Call(compendium, request), request)
        except Refusal as refusal:
            return _refused(Call(compendium, request), request, refusal)
    except Needs as needs:
        return {"needs": needs.queries}


def find_widget(compendium: Compendium, name: str) -> Widget:
    game, _, local = name.rpartition("/")
    if game:
        return {each.name: each for each in compendium.edition(game).game.widgets}[local]
    module, attribute = SITE_WIDGETS[name]
    widget: Widget = getattr(import_module(f"rules_py.web.{module}"), attribute)
    return widget


def _reply(call: Call, request: Mapping[str, Any]) -> dict[str, Any]:
    widget = find_widget(call.compendium, request["widget"])
    call_with(widget.actions[request.get("action", "refresh")], call, args=call.args)
    if "roller" in vars(call):  # an action that never asks for dice leaves typed faces alone
        call.roller.finish()
    return _drawn(call, request)


def _refused(call: Call, request: Mapping[str, Any], refusal: Refusal) -> dict[str, Any]:
    call.announce(refusal.message)
    try:
        reply = _drawn(call, request)
    except Refusal:  # the widget cannot be drawn at all, so the page keeps what it has
        reply = {"announcement": call.announcement}
    return {**reply, "refusal": render_refusal(call, refusal)}


def _drawn(call: Call, request: Mapping[str, Any]) -> dict[str, Any]:
    widget = find_widget(call.compendium, request["widget"])
    call.store.reads.clear()  # the page sends these again, and redraws when they change
    context = call_with(widget.show, call, args=call.view)
    html = render_widget(call, request["widget"], request.get("uid", widget.name), context)
    return {
        "html": html,
        "view": call.view,
        "route": call.route,
        "reads": sorted(call.store.reads),
        "writes": call.store.writes,
        "announcement": call.announcement,
        "transient": bool(call.view.get("curtain")),
        **call.effects,
    }
