"""A handover on the old device. `rules_py/live/handover.py` lists the steps."""

from dataclasses import replace
from math import ceil

from rules_py.aims import checksum
from rules_py.errors import Refusal
from rules_py.live.handover import Handover, HeirAsks, HeirIsTold
from rules_py.live.limits import PAGE_LENGTH
from rules_py.live.messages import OtherRelease, read, write
from rules_py.live.room import Room, device_name
from rules_py.live.thread import Threads
from rules_py.web import sharing
from rules_py.web.live import records
from rules_py.web.live.handover import parcels
from rules_py.web.live.record_keys import HOSTED, MOVE
from rules_py.web.open_table import find_table, opened
from rules_py.web.widget import Call, Context, by_name


def show_handover(call: Call, room: Room) -> Context:
    handover = room.handover
    if handover is None:
        return {"handover": None}
    link = f"{call.base}{call.game_id}/table/#{MOVE}{room.host}.{handover.token}"
    is_wanted = room.host and handover.stage == "pairing" and not handover.heir
    call.reply.transient = True
    return {
        "handover": handover,
        "heir": handover.heir and device_name(handover.heir),
        "pairing": {"link": link, "qr": sharing.qr_code(link)} if is_wanted else None,
    }


def begin_move(call: Call) -> None:
    opened(find_table(call))
    if not call.request.relays:
        raise Refusal("This site has no live play. Download the table as a file instead.")
    room = records.load(call, Room) or records.new_room()
    if room.is_still:
        raise Refusal("This table is moving already.")
    handover = Handover(token=records.new_token())
    tokens = (*room.pairing_tokens[-1:], handover.token)
    records.save(call, replace(room, open=True, handover=handover, pairing_tokens=tokens))
    call.view["inviting"] = False
    call.announce("Scan the code with the device that is to run the table.")
    call.focus("handover")


def confirm_move(call: Call, heir: str) -> None:
    room = records.load(call, Room)
    if room is None or room.handover is None or room.is_still or room.handover.heir != heir:
        raise Refusal("That device is no longer waiting for the table.")
    records.save(call, replace(room, handover=_with_parcel(call, room, room.handover)))
    call.announce("The table is on its way.")


def cancel_move(call: Call) -> None:
    room = records.load(call, Room)
    if room is not None and room.has_moved:
        raise Refusal("It is too late to cancel: the other device has the table now.")
    if room is not None:
        records.save(call, replace(room, handover=None))
    call.store.delete(_parcel_key(call))
    call.announce("The table stays on this device.")


def keep_copy(call: Call) -> None:
    """Play on with this copy if the new device is lost.

    The keys are erased, so no guest follows.
    """
    room = records.load(call, Room)
    if room is None or not room.has_moved:
        raise Refusal("This table has not moved.")
    for key in (records.key_of(call, Room), records.key_of(call, Threads), _parcel_key(call)):
        call.store.delete(key)
    call.announce("This copy is now a table of its own. Your players need a new invitation.")


def is_from_heir(room: Room, text: object) -> bool:
    return any(token in str(text) for token in room.pairing_tokens)


def answer_heir(
    call: Call, room: Room, sender: str, text: object, release: str
) -> tuple[Room, str]:
    """Handle a message from the new device. Return the room, and the reply or ""."""
    handover = room.handover
    try:
        ask = read(HeirAsks, text, release)
    except OtherRelease:
        return room, write(HeirIsTold(release=release))
    except Refusal:
        return room, ""
    if handover is None or ask.token != handover.token or handover.heir not in ("", sender):
        return room, write(HeirIsTold(release=release, stage="refused"))
    handover = _moved_on(call, room, replace(handover, heir=sender), ask)
    room = replace(room, handover=handover)
    return room, write(_told(call, room, handover, ask, release))


def unsigned_deed(room: Room) -> dict[str, object] | None:
    """The deed that the page's script must sign next, if there is one."""
    handover = room.handover
    if handover and room.has_moved and len(room.deeds) < handover.term:
        return {"table": room.address, "host": handover.heir, "term": handover.term}
    return None


def _moved_on(call: Call, room: Room, handover: Handover, ask: HeirAsks) -> Handover:
    if handover.stage == "signed" and ask.is_hosting:
        return replace(handover, stage="done")
    if handover.stage != "sending" or ask.parcel != checksum(_parcel(call)):
        return handover
    if ask.held < handover.pages:
        return replace(handover, pages_sent=ask.held)
    # A character may have been edited in the builder while the parcel travelled.
    handover = _with_parcel(call, room, handover)
    if ask.parcel != checksum(_parcel(call)):
        return handover
    call.store.delete(_parcel_key(call))
    call.announce("The table has moved to the other device.")
    return replace(handover, stage="signed", term=len(room.deeds) + 1)


def _told(call: Call, room: Room, handover: Handover, ask: HeirAsks, release: str) -> HeirIsTold:
    name = opened(find_table(call)).document.value.called
    told = HeirIsTold(
        release=release, stage=handover.stage, name=name, device=device_name(handover.heir)
    )
    if handover.stage == "sending":
        parcel = _parcel(call)
        number = ask.held if ask.parcel == checksum(parcel) else 0
        page = parcel[number * PAGE_LENGTH : (number + 1) * PAGE_LENGTH]
        return replace(
            told, parcel=checksum(parcel), pages=handover.pages, number=number, page=page
        )
    return replace(told, deeds=room.deeds) if room.has_moved and not unsigned_deed(room) else told


def _with_parcel(call: Call, room: Room, handover: Handover) -> Handover:
    threads = records.load(call, Threads) or Threads()
    parcel = parcels.packed(call, opened(find_table(call)).document, room, threads)
    call.store.put(_parcel_key(call), parcel)
    pages = ceil(len(parcel) / PAGE_LENGTH)
    return replace(handover, stage="sending", pages=pages, pages_sent=0)


def _parcel(call: Call) -> str:
    return str(call.store.get(_parcel_key(call)) or "")


def _parcel_key(call: Call) -> str:
    return f"{HOSTED}{call.route}/parcel"


ACTIONS = by_name(begin_move, confirm_move, cancel_move, keep_copy)
