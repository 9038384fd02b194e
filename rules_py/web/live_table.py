"""Where a table meets live play, whose code is imported only once someone invites or joins."""

from collections.abc import Callable, Sequence
from importlib import import_module
from typing import Any

from rules_py.moves import AnyPlay
from rules_py.shapes import call_with
from rules_py.web.open_table import PlayWidget
from rules_py.web.widget import Action, Call, Context, Widget

# The records under these hold keys, so no file, link or copy takes them.
HOSTED = "live/host/"
JOINED = "live/guest/"


def _deferred(module: str, name: str) -> Callable[..., Any]:
    def run(call: Call, *given: object) -> Any:
        function = getattr(import_module(f"rules_py.web.live.{module}"), name)
        return call_with(function, call, *given, args=call.args)

    return run


def _actions(module: str, names: str) -> dict[str, Action]:
    return {name: _deferred(module, name) for name in names.split()}


GM_ACTIONS = _actions(
    "inviting",
    "open_to_players close_to_players renew_invitation allow_real_dice "
    "let_in send_away take_their_version keep_our_version",
)
_GUEST_WIRE = _actions("guest_wire", "start_wire exchange show_roll")
_GUEST_ACTIONS = _actions(
    "joining", "open_invitation knock leave_table take_tables_version offer_my_version"
)


def hosting(call: Call, play: AnyPlay) -> Context:
    """What the GM's page shows of its guests."""
    idle: Context = {"relays": call.request.relays, "room": None, "live_seats": {}}
    if not call.request.relays or call.store.get(HOSTED + play.table.id) is None:
        return idle
    return {**idle, **_deferred("inviting", "show_room")(call, play)}


def joined_tables(call: Call) -> dict[str, str]:
    """The name of each live table of this game that this device has been to, by its address."""
    found = {}
    for key, body in call.store.under(JOINED).items():
        match body:
            case {"game": call.game_id, "parts": dict(parts)} if call.request.relays:
                found[key.removeprefix(JOINED)] = str(parts.get("name") or "A live table")
    return found


class _JoinWidget(PlayWidget):
    """A guest's page. To the game's actions it is a table, whose moves become intents."""

    def action(self, call: Call) -> Action:
        if call.request.action not in (*_GUEST_WIRE, *_GUEST_ACTIONS, "refresh", "set"):
            _deferred("joining", "sit_down")(call)
        return super().action(call)


def companions(show: Callable[..., Context], panel: str, actions: Sequence[Action]) -> list[Widget]:
    """A guest's page, and the widgets through which each side's script carries messages."""

    def show_join(call: Call) -> Context:
        joined = {} if call.route not in ("", "new") else joined_tables(call)
        if len(joined) == 1 and not call.route:
            (call.route,) = joined
        page = {"table": None, "guest_page": "start", "joined": joined, "problem": ""}
        if call.route in ("", "new"):
            return page
        return {**page, **_deferred("joining", "show_visit")(call, show, panel)}

    def bar(module: str) -> Callable[[Call], Context]:
        return lambda call: _deferred(module, "show_bar")(call)

    own = {each.__name__: each for each in actions} | _GUEST_WIRE | _GUEST_ACTIONS
    host_wire = _actions("host_wire", "start_wire exchange show_roll")
    return [
        _JoinWidget("join", show_join, own, page="Join a table", template="table"),
        Widget("live_host", bar("host_wire"), host_wire, template="/live_bar"),
        Widget("live_guest", bar("guest_wire"), _GUEST_WIRE, template="/live_bar"),
    ]
