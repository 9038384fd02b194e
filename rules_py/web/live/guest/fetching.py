"""A phone fetches what it lacks, one piece at a time: whispers, then pictures, then the journal."""

from contextlib import suppress
from dataclasses import replace

from rules_py.errors import Refusal
from rules_py.limits import MAX_LINK_BYTES, MAX_PICTURE_BYTES
from rules_py.live.deliveries import JOURNAL, Delivery, Fetch, unpacked
from rules_py.live.guest import Held, Visit
from rules_py.live.messages import read, write
from rules_py.live.scene import Scene
from rules_py.saves import pictures
from rules_py.saves.exchange.json_text import read_json
from rules_py.saves.history import read_line
from rules_py.saves.whispers import read_whisper
from rules_py.shapes import decode
from rules_py.web.live.guest import kept_logs
from rules_py.web.live.guest.joined_table import JoinedTable, find_joined
from rules_py.web.widget import Call


def fetch(
    call: Call, wanted: tuple[str, ...] = (), arrived: object = None, visit: str = ""
) -> None:
    """Store the piece that has `arrived`, and ask for the next.

    `wanted` lists the pictures on show.
    """
    table = find_joined(call, visit)
    if table is None or table.scene is None or table.scene.standing != "in" or table.scene.closed:
        return
    lacked = ""
    with suppress(Refusal):
        delivery = read(Delivery, arrived, table.visit.release)
        if delivery.what in kept_logs.recent_of(table.scene):
            _take_entries(call, table, delivery)
        elif delivery.length:
            _take_picture(call, table, delivery)
        else:
            lacked = delivery.what
    table.keep_visit(table.visit)
    request = _next(call, table, [name for name in wanted if name != lacked])
    call.reply.live = {"fetch": request and write(request), "lacked": lacked}


def has_errands(visit: Visit, scene: Scene) -> bool:
    """Whether there is something to fetch or to bring, besides the pictures on show."""
    return bool(kept_logs.lacking(visit, scene) or _unsent_picture(visit, scene))


def _unsent_picture(visit: Visit, scene: Scene) -> str:
    name: str = getattr(scene.characters.get(scene.who), "picture_id", "")
    return "" if name == visit.picture_sent else name


def _next(call: Call, table: JoinedTable, wanted: list[str]) -> Fetch | None:
    visit, scene = table.visit, table.seated
    request = Fetch(what="", release=visit.release, token=visit.token)
    logs, own = kept_logs.lacking(visit, scene), _unsent_picture(visit, scene)
    here = pictures.find(call.store, [own, *wanted])
    missing = [name for name in wanted if name not in here and pictures.NAME.fullmatch(name)]
    if own in here:
        return replace(request, what=own, brought=here[own])
    if logs and (logs[0] != JOURNAL or not missing):
        # Ask for the last entry again, to check that the host's log is still the same log.
        start = max(visit.held.get(logs[0], Held()).count - 1, 0)
        return replace(request, what=logs[0], start=start)
    if missing:
        so_far = call.store.get(_partial_key(table)) or {}
        name = next((each for each in missing if each in so_far), missing[0])
        return replace(request, what=name, start=len(so_far.get(name, "")))
    return None


def _take_entries(call: Call, table: JoinedTable, delivery: Delivery) -> None:
    bodies = decode(tuple[object, ...], read_json(unpacked(delivery.piece, MAX_LINK_BYTES), "log"))
    entry_of = read_line if delivery.what == JOURNAL else read_whisper
    entries = {number: entry_of(body) for number, body in enumerate(bodies, delivery.start)}
    logs = kept_logs.KeptLogs(call.store, table.address)
    table.visit = logs.following(logs.taking(table.visit, delivery.what, entries), table.seated)


def _take_picture(call: Call, table: JoinedTable, delivery: Delivery) -> None:
    name, key = delivery.what, _partial_key(table)
    so_far = str((call.store.get(key) or {}).get(name, ""))
    if delivery.piece and delivery.start == len(so_far) and len(so_far) < 2 * MAX_PICTURE_BYTES:
        so_far += str(delivery.piece)
        if len(so_far) < delivery.length:
            return call.store.put(key, {name: so_far})
        call.store.delete(key)
        pictures.keep(call.store, so_far)
    if name == _unsent_picture(table.visit, table.seated):
        table.visit = replace(table.visit, picture_sent=name)
    return None


def _partial_key(table: JoinedTable) -> str:
    """The key of the record that holds the part of a picture that has arrived so far."""
    return f"live/story/{table.address}/picture"
