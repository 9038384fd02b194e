"""The host's answer to a Fetch. The script paces these, so that no move waits behind them."""

import json
from contextlib import suppress
from dataclasses import replace

from rules_py.errors import Refusal
from rules_py.limits import MAX_FACE_BYTES
from rules_py.live.deliveries import JOURNAL, Delivery, Fetch, packed, whisper_log
from rules_py.live.limits import DELIVERY_LENGTH
from rules_py.live.messages import read, write
from rules_py.live.room import Room
from rules_py.saves import pictures
from rules_py.saves.whispers import whisper_folder
from rules_py.web.live import records
from rules_py.web.open_table import find_table, opened
from rules_py.web.widget import Call

MOST_ENTRIES = 400


def deliver(call: Call, release: str, sender: str, text: object) -> None:
    room = records.load(call, Room)
    if room is None or not room.open or room.has_moved or sender not in room.admitted:
        return
    with suppress(Refusal):
        fetch = read(Fetch, text, f"{call.game_id} {release}")
        call.reply.live = {"send": write(_answer(call, fetch, room.guests[sender].who))}


def _answer(call: Call, fetch: Fetch, who: str) -> Delivery:
    delivery = Delivery(what=fetch.what, release=fetch.release, start=fetch.start)
    play = opened(find_table(call)).play()
    logs = {JOURNAL: f"journal/{play.table.id}/"}
    if who in play.table.party:
        logs[whisper_log(who)] = whisper_folder(play.table.id, who)
    if fetch.what in logs:
        return replace(delivery, piece=_entries(call, logs[fetch.what], fetch.start))
    if fetch.brought:
        if pictures.name_of(fetch.brought, MAX_FACE_BYTES) == play.seated(who).picture_id:
            pictures.keep(call.store, fetch.brought)
        return replace(delivery, length=len(str(fetch.brought)))
    whole = pictures.find(call.store, [fetch.what]).get(fetch.what, "")
    piece = whole[fetch.start : fetch.start + DELIVERY_LENGTH]
    return replace(delivery, piece=piece, length=len(whole))


def _entries(call: Call, folder: str, start: int) -> str:
    """Pack as many entries from `start` on as fit into one delivery, and at least two."""
    keys = [f"{folder}{number:07}" for number in range(start, start + MOST_ENTRIES)]
    call.store.need(*keys)
    bodies = [call.store.get(key) for key in keys]
    while bodies and bodies[-1] is None:
        bodies.pop()
    while len(piece := packed(json.dumps(bodies))) > DELIVERY_LENGTH and len(bodies) > 2:
        bodies = bodies[: max(len(bodies) * 2 // 3, 2)]
    return piece
