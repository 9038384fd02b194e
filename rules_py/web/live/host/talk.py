"""The GM's messages other than moves: whispers, and the pause."""

from dataclasses import replace

from rules_py.errors import Refusal
from rules_py.live.room import Room
from rules_py.moves import AnyPlay
from rules_py.saves.whispers import read_whispers, whisper_folder
from rules_py.web.live import records
from rules_py.web.live.host.stored_table import StoredTable
from rules_py.web.live.record_keys import refuse_if_moved
from rules_py.web.open_table import find_table, opened
from rules_py.web.widget import Call, Context, by_name


def unread_whispers(call: Call, table: StoredTable, room: Room) -> list[str]:
    """The characters whose players have whispered something that the GM has not opened."""
    play = table.play()
    recent, read = table.recent_whispers(room.live_seats(play.table.party)), _read(call, play)
    return [
        who
        for who, whispers in recent.items()
        if any(number >= read.get(who, 0) and not it.from_gm for number, it in whispers.items())
    ]


def show_whispers(call: Call, play: AnyPlay, room: Room) -> Context:
    """Show the GM's whisper drawer. Opening a player's whispers marks them as read."""
    seats, who, whispers = room.live_seats(play.table.party), "", {}
    if call.view.open_drawer == "whisper" and seats:
        who = chosen if (chosen := call.view.get("whisper_to")) in seats else next(iter(seats))
        whispers = read_whispers(call.store.under(whisper_folder(play.table.id, who)))
        if (read := _read(call, play)).get(who, 0) != len(whispers):
            call.store.put(_read_key(play), {**read, who: len(whispers)})
    unread = unread_whispers(call, StoredTable(call, opened(find_table(call))), room)
    return {"whisper_to": who, "whispers": list(whispers.values()), "whisperers": unread}


def whisper_to_player(call: Call, who: str, text: str) -> None:
    table = StoredTable(call, opened(find_table(call)))
    name = table.play().seated(who).called
    refuse_if_moved(call.store, call.route)
    table.whispers(who).add(text, from_gm=True)
    call.announce(f"You whispered to {name}.")


def pause_game(call: Call) -> None:
    _set_paused(call, True)
    call.announce("The game is paused.")


def carry_on(call: Call) -> None:
    _set_paused(call, False)
    call.announce("The game carries on.")


def _set_paused(call: Call, paused: bool) -> None:
    room = records.load(call, Room)
    if room is None or not room.open:
        raise Refusal("This table is not open to players.")
    # The GM's own pause leaves a word too, so that the record cannot tell it from a player's.
    records.save(call, room.pausing(records.new_token()) if paused else replace(room, paused=False))


def _read(call: Call, play: AnyPlay) -> dict[str, int]:
    return dict(call.store.get(_read_key(play)) or {})


def _read_key(play: AnyPlay) -> str:
    return f"setting/whispers-read-{play.table.id}"


ACTIONS = by_name(whisper_to_player, pause_game, carry_on)
