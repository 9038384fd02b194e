"""What the script on the GM's device calls: messages in, messages out."""

from dataclasses import dataclass, replace

from rules_py.live.host import Host, Threads
from rules_py.live.room import Room
from rules_py.live.tray import shown_roll
from rules_py.saves.history import Deed
from rules_py.web.live import records
from rules_py.web.live.inviting import name_of
from rules_py.web.live.stored_table import StoredTable
from rules_py.web.open_table import find_table, opened
from rules_py.web.widget import Action, Call, Context


@dataclass(frozen=True)
class Arrived:
    sender: str
    text: object


def start_wire(call: Call) -> None:
    room = records.load(call, Room)
    is_open = room and room.open and find_table(call)
    call.reply.live = {"secret": room.secret} if room and is_open else {"over": True}


def exchange(
    call: Call,
    release: str,
    address: str,
    arrived: tuple[Arrived, ...] = (),
    present: tuple[str, ...] = (),
    beat: bool = False,
    roll_call: bool = False,
) -> None:
    room, found = records.load(call, Room), find_table(call)
    if room is None or found is None:
        call.reply.live = {"over": True}
        return
    table, threads = StoredTable(call, found), records.load(call, Threads) or Threads()
    host = Host(table, replace(room, address=address), threads, f"{call.game_id} {release}")
    for each in arrived:
        host.hear(each.sender, each.text)
    told = host.tell(present, beat=beat, roll_call=roll_call or not room.open)
    records.save(call, host.room)
    records.save(call, host.threads)
    for key in host.room.knocking.keys() - room.knocking.keys():
        call.announce(f"At the door: {name_of(table.play(), host.room.guests[key])}.")
    call.reply.live = {"send": told, "guests": list(host.room.guests), "over": not room.open}
    call.reply.live["tokens"] = [room.token, *room.old_tokens]


def show_roll(call: Call, expression: str) -> None:
    table = opened(find_table(call))
    play = table.play()
    table.keep(play, play, [shown_roll("The GM", expression, call.roller)], Deed())


def show_bar(call: Call) -> Context:
    room, table = records.load(call, Room), find_table(call)
    if room is None or table is None:
        return {"name": ""}
    # Whatever is read here comes with the next exchange, which then takes one trip to storage.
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
        "asking": sum(bool(each.changes) or not each.admitted for each in room.guests.values()),
    }


_ACTIONS: tuple[Action, ...] = (start_wire, exchange, show_roll)
ACTIONS = {each.__name__: each for each in _ACTIONS}
