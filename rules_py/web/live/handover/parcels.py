"""A live table in one piece, as it moves to another device: its file, its room and its threads."""

import json
from dataclasses import dataclass, replace

from rules_py.errors import Refusal
from rules_py.limits import MAX_FILE_BYTES
from rules_py.live import deliveries
from rules_py.live.room import Room
from rules_py.live.thread import Thread, Threads
from rules_py.saves import dossiers, pictures
from rules_py.saves.documents import Document
from rules_py.saves.exchange import files, packing
from rules_py.saves.exchange.json_text import read_json
from rules_py.saves.trash import Trash
from rules_py.shapes import decode, encode
from rules_py.web.live import records
from rules_py.web.widget import Call

# The old device counts on while the parcel travels. The new one starts well past that.
VERSIONS_AHEAD = 2**20


@dataclass(frozen=True)
class _Parcel:
    file: object
    room: Room
    threads: Threads


def packed(call: Call, table: Document, room: Room, threads: Threads) -> str:
    """Pack a table, without this device's key or any state that changes during a handover."""
    guests = {key: replace(each, present=False) for key, each in room.guests.items()}
    kept = {
        key: Thread(token=it.token, done=it.done, refused=it.refused, texts=it.texts)
        for key, it in threads.by_device.items()
        if key in guests
    }
    file = files.write_file(packing.pack_table(call.shelf, table, secrets=True))
    if files.is_too_large(file):
        raise Refusal(f"This table is past the limit of {files.LIMIT}, so it cannot be moved.")
    room = replace(room, secret="", host="", handover=None, pairing_tokens=(), deeds=())
    room = replace(room, guests=guests)
    text = json.dumps(encode(_Parcel(file, room, Threads(by_device=kept))), ensure_ascii=False)
    return deliveries.packed(text)


def unpack(call: Call, parcel: str, secret: str, deeds: tuple[str, ...]) -> str:
    """Store the table, ready to host, and return its id.

    Anything it replaces goes into the trash.
    """
    text = deliveries.unpacked(parcel, 3 * MAX_FILE_BYTES)
    arrived = decode(_Parcel, read_json(text, "table"))
    bundle = files.read_file(call.compendium, str(arrived.file))
    dossiers.need(call.store, (each.id for each in bundle.dossiers))
    for dossier in bundle.dossiers:
        _take(call, dossier)
    for base64 in bundle.pictures.values():
        pictures.keep(call.store, base64)
    id = next(each.id for each in bundle.dossiers if each.kind == "table")
    ahead = VERSIONS_AHEAD * len(deeds)
    threads = {key: replace(it, version=ahead) for key, it in arrived.threads.by_device.items()}
    records.save(call, replace(arrived.room, secret=secret, deeds=deeds), id)
    records.save(call, Threads(by_device=threads), id)
    return id


def _take(call: Call, dossier: dossiers.Dossier) -> None:
    """Store a dossier under its own id, because the players' phones know it by that id."""
    here = dossiers.gather(call.store, dossier.id)
    if here.kind == "character" == dossier.kind:
        dossier = replace(
            here, documents={**here.documents, **dossier.documents}, changed=dossier.changed
        )
    if here.documents and (here.documents, here.journal) != (dossier.documents, dossier.journal):
        Trash(call.shelf).keep_version(dossier.id, call.now)
    dossiers.remove(call.store, dossier.id)
    dossiers.place(call.store, dossier)
