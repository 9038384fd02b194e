"""The actions that the GM's script calls, to hand in messages and get the next ones to send."""

from dataclasses import dataclass, replace

from rules_py.live.host import Host
from rules_py.live.intents import shown_roll
from rules_py.live.messages import Update, seconds, write
from rules_py.live.room import Room
from rules_py.live.thread import Threads
from rules_py.saves.history import Deed
from rules_py.web.live import records
from rules_py.web.live.handover import handing_over
from rules_py.web.live.host import talk
from rules_py.web.live.host.delivering import deliver
from rules_py.web.live.host.inviting import name_of
from rules_py.web.live.host.stored_table import StoredTable
from rules_py.web.open_table import find_table, opened
from rules_py.web.widget import Call, Context, by_name


@dataclass(frozen=True)
class Arrived:
    sender: str
    text: object


def start_wire(call: Call) -> None:
    room = records.load(call, Room)
    if room is None or _is_over(room) or find_table(call) is None:
        call.reply.live = {"over": True}
    else:
        call.reply.live = {"secret": room.secret, "table": room.address}


def exchange(
    call: Call,
    release: str,
    address: str,
    arrived: tuple[Arrived, ...] = (),
    present: tuple[str, ...] = (),
    beat: bool = False,
    roll_call: bool = False,
    deed: str = "",
) -> None:
    """Hear the `arrived` messages, and reply with the messages to send.

    `address` is this device's public key. `deed` is the signed deed, if the script was asked for
    one.
    """
    before, found, release = records.load(call, Room), find_table(call), f"{call.game_id} {release}"
    if before is None or found is None:
        farewell = write(Update(release=release, deleted=True)) if found is None else None
        call.reply.live = {"over": True, "farewell": farewell}
        return
    room = replace(before, address=before.address or address, host=address)
    if deed and handing_over.unsigned_deed(room):
        room = replace(room, deeds=(*room.deeds, deed))
    told, for_host = {}, []
    for each in arrived:
        if handing_over.is_from_heir(room, each.text):
            room, told[each.sender] = handing_over.answer_heir(
                call, room, each.sender, each.text, release
            )
        else:
            for_host.append(each)
    if not room.has_moved:
        table, threads = StoredTable(call, found), records.load(call, Threads) or Threads()
        whispered = talk.unread_whispers(call, table, room)
        host = Host(table, room, threads, release, seconds(call.now))
        for each in for_host:
            host.hear(each.sender, each.text)
        told |= host.tell(present, beat=beat, roll_call=roll_call or not room.open)
        room = host.room
        records.save(call, host.threads)
        if room.paused and not before.paused:
            call.announce("The game is paused.")
        for who in {*talk.unread_whispers(call, table, room)}.difference(whispered):
            call.announce(f"{table.play().seated(who).called} has whispered to you.")
        for key in room.knocking.keys() - before.knocking.keys():
            call.announce(f"At the door: {name_of(table.play(), room.guests[key])}.")
    records.save(call, room)
    call.reply.live = {
        "send": {key: text for key, text in told.items() if text},
        "guests": [] if room.has_moved else list(room.guests),
        "tokens": _tokens(room),
        "deeds": () if room.has_moved else room.deeds,
        "sign": handing_over.unsigned_deed(room),
        "over": _is_over(room),
    }


def _tokens(room: Room) -> list[str]:
    """The tokens with which the script lets a stranger's message through to Python."""
    invitations = [] if room.has_moved else [room.token, *room.old_tokens]
    return [*invitations, *room.pairing_tokens]


def _is_over(room: Room) -> bool:
    return not room.open or (room.handover is not None and room.handover.stage == "done")


def show_roll(call: Call, expression: str) -> None:
    table = opened(find_table(call))
    play = table.play()
    table.keep(play, play, [shown_roll("The GM", expression, call.roller)], Deed())


def show_bar(call: Call) -> Context:
    room, table = records.load(call, Room), find_table(call)
    if room is None or table is None or room.has_moved:
        return {"name": ""}
    # The page sends whatever is read here with the next exchange, which then needs no second trip.
    call.store.expect(records.key_of(call, Threads))
    table.history.next_steps()
    stored = StoredTable(call, table)
    lines, fresh = stored.recent_lines()
    return {
        "name": table.document.value.called,
        "address": table.document.address,
        "role": "host",
        "may_roll": True,
        "latest": list(lines.values())[len(lines) - fresh :],
        "asking": len(talk.unread_whispers(call, stored, room))
        + sum(bool(each.changes) or not each.admitted for each in room.guests.values()),
        "paused": room.paused,
        "may_pause": room.open,
    }


ACTIONS = by_name(start_wire, exchange, deliver, show_roll) | talk.ACTIONS
