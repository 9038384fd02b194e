"""A handover on the new device. `rules_py/live/handover.py` lists the steps."""

from dataclasses import replace

from rules_py.errors import Refusal
from rules_py.live.handover import Heir, HeirAsks, HeirIsTold
from rules_py.live.messages import OtherRelease, read, write
from rules_py.web.live import records
from rules_py.web.live.handover import parcels
from rules_py.web.live.record_keys import MOVE
from rules_py.web.widget import Call, Context, by_name


def show_arrival(call: Call) -> Context:
    """Show the handover's progress. Once the table is here, open its address and return nothing."""
    try:
        host, token = records.read_invitation(call.route.removeprefix(MOVE))
    except Refusal as refusal:
        return {"problem": refusal.message}
    heir = records.load(call, Heir, host)
    if token and (heir is None or heir.token != token):
        heir = Heir(
            secret=heir.secret if heir and not heir.table else records.new_secret(), token=token
        )
        records.save(call, heir, host)
    if heir is None or not call.request.relays:
        return {"problem": "This device is not waiting for a table. Scan the code again."}
    if heir.table:
        call.route = heir.table
        return {}
    call.route = MOVE + host
    call.reply.live = {"role": "heir", "game": call.game_id, "id": host, "hello": bool(token)}
    return {"problem": "", "heir": heir}


def start_wire(call: Call, release: str) -> None:
    heir = records.load(call, Heir)
    if heir is None or heir.table:
        call.reply.live = {"over": True}
        return
    records.save(call, replace(heir, release=f"{call.game_id} {release}"))
    call.reply.live = {"secret": heir.secret}


def exchange(call: Call, arrived: tuple[object, ...] = ()) -> None:
    heir = records.load(call, Heir)
    if heir is None:
        call.reply.live = {"over": True}
        return
    before, heard = heir, None
    for text in arrived:
        try:
            heir, heard = _hearing(call, heir, read(HeirIsTold, text, heir.release)), "in step"
        except OtherRelease:
            heard = "other release"
    records.save(call, heir)
    ask = HeirAsks(
        release=heir.release,
        token=heir.token,
        parcel=heir.parcel,
        held=len(heir.held),
        is_hosting=bool(heir.table),
    )
    is_refused = heir.stage == "refused"
    has_news = (heir.held, heir.table) != (before.held, before.table)
    call.reply.live = {
        "send": write(ask) if has_news or not (arrived or is_refused) else None,
        "heard": heard,
        "expects": True,
        # The new device keeps asking while it waits, since either device may sleep at any step.
        "waiting": [] if is_refused else [0],
        "shut": is_refused,
        "over": bool(heir.table),
    }


def _hearing(call: Call, heir: Heir, told: HeirIsTold) -> Heir:
    if heir.table:
        return heir
    heir = replace(heir, stage=told.stage, name=told.name or heir.name, device=told.device)
    if told.stage == "sending":
        held = heir.held if told.parcel == heir.parcel else ()
        held = (*held, told.page) if told.number == len(held) else held
        return replace(heir, parcel=told.parcel, held=held, pages=told.pages)
    if told.deeds and heir.held and len(heir.held) == heir.pages:
        table = parcels.unpack(call, "".join(map(str, heir.held)), heir.secret, told.deeds)
        call.announce("The table is on this device now. Your players follow it by themselves.")
        return replace(heir, table=table, secret="", held=())
    return heir


ACTIONS = by_name(start_wire, exchange)
