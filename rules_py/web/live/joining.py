"""A guest's page: the door, and then the table as their character sees it."""

from collections.abc import Callable
from dataclasses import replace

from rules_py.errors import Refusal
from rules_py.live.guest import Visit
from rules_py.live.messages import Intent
from rules_py.live.scene import Scene
from rules_py.shapes import encode
from rules_py.web import sharing
from rules_py.web.live import records, versions
from rules_py.web.live.joined_table import JoinedTable, find_joined, joined
from rules_py.web.open_table import shown
from rules_py.web.widget import Call, Context


def show_visit(call: Call, show: Callable[..., Context], panel: str) -> Context:
    try:
        table = _arrive(call)
    except Refusal as refusal:
        return {"problem": refusal.message}
    address = call.route.partition(".")[0]
    call.reply.live = {
        "role": "guest",
        "game": call.game_id,
        "id": address,
        **(call.reply.live or {}),
    }
    scene = table.scene or Scene()
    page = {"scene": scene, "waiting": [each.intent for each in table.visit.waiting]}
    if scene.standing != "in":
        return {**page, **_door(call, table, scene)}
    play = table.play()
    character = play.characters.get(scene.who)
    mine, tables = versions.both(call, scene) if scene.who else (None, None)
    return {
        **page,
        "guest_page": "table",
        "play": play,
        "table": play.table,
        "party": play.party,
        "character": character,
        "panel": panel,
        "latest": scene.latest,
        "throws": scene.journal_length,
        "journal": scene.lines_from(0)[::-1],
        "live_seats": scene.live_seats,
        "wide": False,
        "differences": versions.between(call, tables, mine) if mine else [],
        **shown(call, show, play, panel=panel, live_seats=scene.live_seats, wide=False),
    }


def _arrive(call: Call) -> JoinedTable:
    """The visit that the address names. An invitation begins one, or renews its token."""
    if not call.request.relays:
        raise Refusal("This site has no live play: it names no relays.")
    address, token = records.read_invitation(call.route)
    table = find_joined(call)
    if table is None and not token:
        raise Refusal("This device has not joined that table. Scan its code, or ask for its link.")
    table = table or JoinedTable(
        call, Visit(game=call.game_id, secret=records.new_secret(), token="")
    )
    if token and token != table.visit.token:
        table.keep_visit(replace(table.visit, game=call.game_id, token=token))
        call.reply.live = {"hello": True}
    # The address bar is on show to the room, and goes into the browser's history.
    call.route = address
    return table


def _door(call: Call, table: JoinedTable, scene: Scene) -> Context:
    mine = [each.value for each in call.shelf.every("character", call.edition)]
    ids = {each.id for each in mine}
    knocked = any(each.intent.kind == "knock" for each in table.visit.waiting)
    return {
        "guest_page": "door",
        "relays": call.request.relays,
        "answered": table.scene is not None,
        "knocked": knocked or scene.standing == "knocking",
        "mine": mine,
        "free_seats": {who: name for who, name in scene.free_seats.items() if who not in ids},
        "their_table": call.edition.game.table(options=scene.options),
        "builder_link": sharing.options_link(call, scene.options),
    }


def sit_down(call: Call) -> None:
    """From here on, the game's actions find the joined table."""
    if not joined(call).seated.who:
        raise Refusal("You are watching, so you cannot act. Leave and join again to play.")


def open_invitation(call: Call, link: str) -> None:
    page, _, code = link.strip().rpartition("#")
    address, token = records.read_invitation(code)
    games = (each for each in call.compendium.names if f"/{each}/join" in page)
    call.go(f"{next(games, call.game_id)}/join/#{address}.{token}".rstrip("."))


def knock(call: Call, character: str = "", seat: str = "") -> None:
    """With neither a `character` from this device nor a `seat`, the guest only watches."""
    brought = _own(call, character) if character else None
    joined(call).send(Intent(kind="knock", name=seat, character=brought))
    call.view["choosing"] = False
    call.announce("Waiting for the GM to let you in.")


def leave_table(call: Call) -> None:
    """The character stays. If the GM's device is out of reach, it goes on listing this one."""
    visit = replace(joined(call).visit, waiting=())
    farewell = visit.intending(Intent(kind="leave"), call.now, {}).ask(call.now)
    call.store.delete(records.key_of(call, Visit))
    call.reply.live = {"send": farewell, "over": True}
    call.route, call.joined_table = "new", None
    call.announce("You have left the table.")


def take_tables_version(call: Call) -> None:
    table = joined(call)
    sit_down(call)
    versions.store(call, versions.both(call, table.seated)[1])
    table.keep_visit(versions.follow(call, table.visit, table.seated))
    call.announce("Done. This phone’s version is under “Deleted and replaced”.")


def offer_my_version(call: Call) -> None:
    table = joined(call)
    table.send(Intent(kind="offer", character=_own(call, table.seated.who)))
    call.announce("The GM has been asked.")


def _own(call: Call, who: str) -> dict[str, object]:
    character = versions.stored(call, who)
    if character is None:
        raise Refusal("That character is no longer on this device.")
    data: dict[str, object] = encode(character)
    return data
