"""A guest's page: the door, and then the table as their character sees it."""

from collections.abc import Callable
from dataclasses import replace

from rules_py.errors import Refusal
from rules_py.live.guest import Visit, Waiting
from rules_py.live.messages import Intent
from rules_py.live.scene import Scene
from rules_py.saves.documents import body_of
from rules_py.web import journal, sharing, suggestions
from rules_py.web.big_screen import on_show
from rules_py.web.live import records, versions
from rules_py.web.live.guest import talk
from rules_py.web.live.guest.joined_table import JoinedTable, find_joined, joined
from rules_py.web.live.guest.kept_logs import KeptLogs
from rules_py.web.live.record_keys import MOVE
from rules_py.web.notebook import notebook_of, write_notebook
from rules_py.web.open_table import shown
from rules_py.web.widget import Call, Context, by_name


def show_visit(call: Call, show: Callable[..., Context], panel: str) -> Context:
    try:
        table = _arrive(call)
    except Refusal as refusal:
        return {"problem": refusal.message}
    scene = table.scene or Scene()
    if scene.name:  # until the host has answered, nobody knows whose rules it plays
        table.rule_the_page()
    if call.view.get("chronicle"):
        party = list(scene.characters.values())
        return {**table.connect(), **journal.show_chronicle(call, table.journal(), party)}
    if scene.standing != "in" or (not scene.who and call.view.get("choosing")):
        return {**table.connect(), **_door(call, table, scene)}
    play = table.play()
    return {
        **table.context(play),
        "guest_page": "table",
        "character": play.characters.get(scene.who),
        "known_tabletop": play.table.tabletop,
        "panel": panel,
        "journal": scene.lines_from(0)[::-1],
        "on_show": on_show(scene.lines_from(0)),
        **_in_drawer(call, table),
        **shown(call, show, play, panel=panel, live_seats=scene.live_seats, wide=False),
    }


def _in_drawer(call: Call, table: JoinedTable) -> Context:
    match call.view.open_drawer:
        case "journal":
            return journal.show_journal(call, table.journal())
        case "whisper":
            return {"whispers": talk.whispers_of(call, table)}
        case "notebook":
            return {"notebook": notebook_of(call, table.seated.who)}
    return {}


def _arrive(call: Call) -> JoinedTable:
    """Find the visit that the address names. An invitation begins a visit, or renews its token."""
    if not call.request.relays:
        raise Refusal("This site has no live play: it names no relays.")
    address, token = records.read_invitation(call.route)
    table = find_joined(call)
    if table is None and not token:
        raise Refusal("This device has not joined that table. Scan its code, or ask for its link.")
    table = table or JoinedTable(
        call, address, Visit(game=call.game_id, secret=records.new_secret(), token="")
    )
    if token and token != table.visit.token:
        table.keep_visit(replace(table.visit, game=call.game_id, token=token))
        call.reply.live = {"hello": True}
    # Drop the token: the address bar is on show to the room, and goes into the browser's history.
    call.route = address
    return table


def _door(call: Call, table: JoinedTable, scene: Scene) -> Context:
    mine = [each.value for each in call.shelf.every("character", call.edition)]
    ids = {each.id for each in mine}
    others = {who: each for who, each in scene.seats.items() if who not in ids}
    built = call.store.get(sharing.built_for_key(table.address))
    knocked = any(each.intent.kind == "knock" for each in table.visit.waiting)
    call.reply.transient = True  # it shows the invitation
    return {
        "guest_page": "door",
        "relays": call.request.relays,
        "answered": table.scene is not None,
        "knocked": knocked or scene.standing == "knocking",
        "mine": sorted(mine, key=lambda each: each.id not in (built, *scene.seats)),
        "built": built,
        "has_story": table.journal().stored > 0,
        "free_seats": {who: it for who, it in others.items() if not it.taken},
        "taken_seats": {who: it for who, it in others.items() if it.taken},
        "invitation": records.invitation_link(call, table.address, table.visit.token),
        "their_table": call.edition.game.table(options=scene.options),
        "builder_link": sharing.options_link(call, scene.options, table.address),
    }


def sit_down(call: Call) -> None:
    """Open the joined table, so that the game's actions find it."""
    call.table = joined(call)
    call.table.rule_the_page()
    if not call.table.seated.who:
        raise Refusal("You are watching, so you cannot act. Tap “Ask for a seat” to play.")


def open_invitation(call: Call, link: str) -> None:
    page, _, code = link.strip().rpartition("#")
    address, token = records.read_invitation(code.removeprefix(MOVE))
    tool, start = ("table", MOVE) if code.startswith(MOVE) else ("join", "")
    games = (each for each in call.compendium.names if f"/{each}/{tool}" in page)
    call.go(f"{next(games, call.game_id)}/{tool}/#{start}{address}.{token}".rstrip("."))


def knock(call: Call, character: str = "", seat: str = "") -> None:
    """Ask to be let in. With neither a `character` nor a `seat`, the guest asks only to watch."""
    table, brought = joined(call), _own(call, character) if character else None
    if table.scene and table.scene.who:
        raise Refusal("You are already at this table.")
    table.visit = replace(table.visit, asked_for=character or seat)
    table.send(Intent(kind="knock", name=seat, character=brought))
    call.view["choosing"] = False
    call.announce("Waiting for the GM to let you in.")


def leave_table(call: Call) -> None:
    """Leave, and keep the character.

    If the GM's device is out of reach, it still lists this guest.
    """
    visit = replace(joined(call).visit, waiting=())
    farewell = visit.intending(Waiting(Intent(kind="leave")), call.now).ask()
    call.in_force.keep_in_step(call.game_id, joined(call).address, None)
    call.store.delete(records.key_of(call, Visit))
    KeptLogs(call.store, joined(call).address).erase()
    call.reply.live = {"send": farewell, "over": True}
    call.route, call.joined = "new", {}
    call.announce("You have left the table.")


def download_journal(call: Call, story_only: bool = False) -> None:
    journal.download(call, joined(call).journal(), story_only)


def _own(call: Call, who: str) -> dict[str, object]:
    character = versions.stored(call, who)
    if character is None:
        raise Refusal("That character is no longer on this device.")
    suggestions.adopt(call, who)
    return body_of(call.edition, character)


ACTIONS = by_name(
    open_invitation,
    knock,
    leave_table,
    download_journal,
    write_notebook,
)
