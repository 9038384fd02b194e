"""The GM's side: opening a table to players, and deciding who sits at it."""

from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from typing import Any

from rules_py.aims import checksum
from rules_py.errors import Refusal
from rules_py.journal import Line
from rules_py.live.host import Host
from rules_py.live.intents import with_changes
from rules_py.live.messages import seconds
from rules_py.live.room import Guest, Room, device_name
from rules_py.live.thread import Threads
from rules_py.moves import AnyPlay
from rules_py.saves.documents import value_of
from rules_py.saves.history import Deed
from rules_py.web import sharing
from rules_py.web.live import records, versions
from rules_py.web.live.handover import handing_over
from rules_py.web.live.host import talk
from rules_py.web.live.host.stored_table import StoredTable
from rules_py.web.live.record_keys import refuse_if_moved
from rules_py.web.open_table import find_table, opened
from rules_py.web.widget import Call, Context, by_name

# Drawing a code is slow, and the invitation stays on show while players arrive.
_qr_code = lru_cache(maxsize=1)(sharing.qr_code)


def show_room(call: Call, play: AnyPlay) -> Context:
    room = records.load(call, Room)
    if room is None or not room.open:
        return {"room": room}
    if room.handover is None or room.handover.stage != "done":
        call.reply.live = {"role": "host", "game": call.game_id, "id": play.table.id}
    if room.has_moved:
        return {"room": room, **handing_over.show_handover(call, room)}
    is_wanted = room.address and call.view.get("inviting")
    link = records.invitation_link(call, room.address, room.token) if is_wanted else ""
    return {
        **handing_over.show_handover(call, room),
        **talk.show_whispers(call, play, room),
        "room": room,
        "live_seats": room.live_seats(play.table.party),
        "guests": [_described(call, play, room, key) for key in room.guests],
        "invitation": link and {"link": link, "qr": _qr_code(link)},
        "behind": _behind(call, room) if call.view.get("closing") else None,
    }


def name_of(play: AnyPlay, guest: Guest) -> str:
    """Name a guest. A seated character goes by the table's name for it, not the phone's."""
    if guest.who in play.table.party:
        return str(play.characters[guest.who].called)
    if guest.character is not None:
        return str(guest.character.get("name", "")).strip() or "Unnamed character"
    return "a player with no seat" if guest.who else "a spectator"


def _described(call: Call, play: AnyPlay, room: Room, key: str) -> Context:
    guest = room.guests[key]
    brought = _brought(call, play, guest)
    here = brought and versions.stored(call, guest.who)
    rivals = (it for it, each in room.admitted.items() if it != key and each.who == guest.who != "")
    rival = next(rivals, "")
    return {
        "key": key,
        "device": device_name(key),
        "rival": rival and {"device": device_name(rival), "present": room.guests[rival].present},
        "seen": _as_shown(play, room, key),
        "knocked_again": guest.knocked_again,
        "name": name_of(play, guest),
        "admitted": guest.admitted,
        "present": guest.present,
        "seated": guest.who in play.table.party,
        "taken": _is_for_a_taken_seat(play, room, guest),
        "brought": brought,
        "differences": versions.between(call, here, brought) if here else [],
    }


def open_to_players(call: Call) -> None:
    opened(find_table(call))
    if not call.request.relays:
        raise Refusal("This site has no live play.")
    refuse_if_moved(call.store, call.route)
    room = records.load(call, Room) or records.new_room()
    records.save(call, replace(room.with_present(()), open=True))
    call.view["inviting"] = True
    call.announce("The table is open. Show the code to your players.")


def close_to_players(call: Call, anyway: bool = False) -> None:
    room = _room(call)
    call.view["closing"] = not anyway and bool(_behind(call, room))
    if call.view["closing"]:
        call.announce("The table is still open, because a phone has not received everything.")
        call.focus("closing")
        return
    records.save(call, replace(room, open=False, paused=False, handover=None, guests=room.admitted))
    call.view["inviting"] = False
    call.announce("The table is closed. Play goes on from this device.")


def renew_invitation(call: Call) -> None:
    records.save(call, _room(call).renewed(records.new_token()))
    call.announce("There is a new invitation. The old one lets nobody knock.")


def allow_real_dice(call: Call, allowed: bool) -> None:
    records.save(call, replace(_room(call), real_dice=allowed))


def let_in(call: Call, guest: str, seen: str = "") -> None:
    """Admit a guest.

    In every action of this module, `seen` is a checksum of the guest's request when the button was
    drawn.
    """
    room, table = _room(call), opened(find_table(call))
    knocker = room.guest(guest)
    if knocker.admitted:
        return
    _check_aim(table.play(), room, guest, seen)
    name = name_of(table.play(), knocker)
    records.save(call, room.let_in(guest))
    # A character who sits here stays as the table has it. Its player is shown any difference.
    if not knocker.who or knocker.who in table.play().table.party:
        call.announce(f"You let {name} in.")
    elif brought := _brought(call, table.play(), knocker):
        versions.store(call, brought)
        table.make("seat", {"who": knocker.who})
    else:
        raise Refusal("That character no longer sits at this table.")


def send_away(call: Call, guest: str) -> None:
    """Remove a guest. Their character keeps its seat, for the GM to play."""
    room = _room(call)
    name = name_of(opened(find_table(call)).play(), room.guest(guest))
    records.save(call, room.without(guest))
    call.announce(f"You sent {name} away.")


def take_their_version(call: Call, guest: str, seen: str = "") -> None:
    room, table = _room(call), opened(find_table(call))
    play = table.play()
    theirs = _brought(call, play, room.guest(guest))
    if theirs is None or not room.guest(guest).admitted:
        raise Refusal("That has already been decided.")
    _check_aim(play, room, guest, seen)
    changes = "; ".join(versions.between(call, play.seated(theirs.id), theirs))
    text = f"The GM takes the changes that {theirs.called}’s player made in the builder. {changes}"
    table.keep(play, play.with_character(theirs), [Line(text, kind="correction")], Deed())
    keep_our_version(call, guest)


def keep_our_version(call: Call, guest: str) -> None:
    room = _room(call)
    records.save(call, room.with_guest(guest, replace(room.guest(guest), changes={})))


def _brought(call: Call, play: AnyPlay, guest: Guest) -> Any:
    """The character as this guest would have it, if they have brought one or offer changes."""
    with suppress(Refusal):  # it came under another release, and no longer fits
        if guest.changes:
            return with_changes(call.edition, play.seated(guest.who), guest.changes)
        return guest.character and value_of(call.edition, "character", guest.character)
    return None


def _is_for_a_taken_seat(play: AnyPlay, room: Room, guest: Guest) -> bool:
    return not guest.admitted and guest.who in room.live_seats(play.table.party)


def _as_shown(play: AnyPlay, room: Room, key: str) -> str:
    guest = room.guest(key)
    taken = _is_for_a_taken_seat(play, room, guest)
    return checksum([guest.who, guest.character, guest.changes, taken])


def _check_aim(play: AnyPlay, room: Room, key: str, seen: str) -> None:
    if seen and seen != _as_shown(play, room, key):
        raise Refusal(
            "That request changed just as you tapped, so nothing was done. Read it again."
        )


def _behind(call: Call, room: Room) -> list[str]:
    """The names of the characters whose phones have yet to receive something."""
    table = StoredTable(call, opened(find_table(call)))
    host = Host(table, room, records.load(call, Threads) or Threads(), "", seconds(call.now))
    return [table.play().seated(who).called for who in host.behind()]


def _room(call: Call) -> Room:
    room = records.load(call, Room)
    if room is None or not room.open:
        raise Refusal("This table is not open to players.")
    refuse_if_moved(call.store, call.route)
    return room


ACTIONS = by_name(
    open_to_players,
    close_to_players,
    renew_invitation,
    allow_real_dice,
    let_in,
    send_away,
    take_their_version,
    keep_our_version,
)
