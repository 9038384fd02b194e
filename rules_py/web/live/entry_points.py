"""Where a table meets live play, whose code is imported only once someone invites or joins."""

from collections.abc import Callable, Mapping, Sequence

from rules_py.moves import AnyPlay
from rules_py.web.live.record_keys import HOSTED, JOINED
from rules_py.web.play_widget import PlayWidget
from rules_py.web.playable_table import PlayableTable
from rules_py.web.widget import Action, Call, Context, Widget, by_name


def gm_actions(call: Call) -> Mapping[str, Action]:
    if call.request.action in call.edition.table_moves:
        return {}
    from rules_py.web.live.handover import handing_over
    from rules_py.web.live.host import inviting, talk

    return inviting.ACTIONS | handing_over.ACTIONS | talk.ACTIONS


def sheet_actions(call: Call) -> Mapping[str, Action]:
    """A sheet's live actions. A game's move of the same name wins, unless a `visit` is named."""
    moves = call.edition.table_moves | call.edition.sheet_moves
    return {} if call.request.action in moves and "visit" not in call.args else _guest_actions(call)


def _guest_actions(call: Call) -> Mapping[str, Action]:
    from rules_py.web.live.guest import joining, own_character, talk, undelivered, wire

    modules = talk, wire, joining, own_character, undelivered
    return {name: action for each in modules for name, action in each.ACTIONS.items()}


def hosting(call: Call, play: AnyPlay) -> Context:
    """The context with which the GM's page shows its guests."""
    idle: Context = {"relays": call.request.relays, "room": None, "live_seats": {}}
    if not call.request.relays or call.store.get(HOSTED + play.table.id) is None:
        return idle
    from rules_py.web.live.host import inviting

    return {**idle, **inviting.show_room(call, play)}


def taking_over(call: Call) -> Context:
    """The context for a device to which a table is moving.

    It is empty once the table has arrived.
    """
    from rules_py.web.live.handover import taking_over

    return taking_over.show_arrival(call)


def joined_tables(call: Call, who: str = "") -> dict[str, str]:
    """Name each live table of this game that this device has joined, by the table's address.

    With `who`, name only the tables at which this device plays that character.
    """
    found = {}
    for key, body in call.store.under(JOINED).items():
        match body:
            case {"game": call.game_id, "parts": dict(parts)} if call.request.relays:
                if parts.get("standing") == "deleted":
                    continue
                if not who or who == parts.get("who") == body.get("asked_for", who):
                    found[key.removeprefix(JOINED)] = str(parts.get("name") or "A live table")
    return found


def joined_from_sheet(call: Call, address: str) -> PlayableTable | None:
    """Find a joined table, or return None if its scene cannot be read.

    The host will send it again.
    """
    from rules_py.web.live.guest.joined_table import find_joined

    table = find_joined(call, address)
    return table if table and table.scene else None


def companions(show: Callable[..., Context], panel: str, actions: Sequence[Action]) -> list[Widget]:
    """A guest's page, and the widgets through which each side's script carries messages."""

    def show_join(call: Call) -> Context:
        joined = {} if call.route not in ("", "new") else joined_tables(call)
        if len(joined) == 1 and not call.route:
            (call.route,) = joined
        page = {"table": None, "guest_page": "start", "joined": joined, "problem": ""}
        if call.route in ("", "new"):
            return page
        from rules_py.web.live.guest import joining

        return {**page, **joining.show_visit(call, show, panel)}

    own = by_name(*actions)
    return [
        PlayWidget(
            "join",
            show_join,
            own,
            live=_guest_actions,
            prepare=_sit_down,
            page="Join a table",
            template="table",
        ),
        PlayWidget("live_host", _show_hosts_bar, {}, live=_host_wire, template="/live_bar"),
        PlayWidget("live_guest", _show_guests_bar, {}, live=_guest_actions, template="/live_bar"),
        PlayWidget(
            "live_heir", lambda call: {"name": ""}, {}, live=_heir_wire, template="/live_bar"
        ),
    ]


def _sit_down(call: Call) -> None:
    from rules_py.web.live.guest import joining

    joining.sit_down(call)


def _host_wire(call: Call) -> Mapping[str, Action]:
    from rules_py.web.live.host import wire

    return wire.ACTIONS


def _heir_wire(call: Call) -> Mapping[str, Action]:
    from rules_py.web.live.handover import taking_over

    return taking_over.ACTIONS


def _show_hosts_bar(call: Call) -> Context:
    from rules_py.web.live.host import wire

    return wire.show_bar(call)


def _show_guests_bar(call: Call) -> Context:
    from rules_py.web.live.guest import wire

    return wire.show_bar(call)
