"""The home page's way back to the tables, seats and characters that were used last."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Any, NamedTuple

from rules_py.editions import Edition
from rules_py.errors import Refusal
from rules_py.journal import Line
from rules_py.saves.documents import Document, Kind
from rules_py.saves.history import History
from rules_py.web.dates import local_day
from rules_py.web.live.record_keys import JOINED
from rules_py.web.widget import Call, Context, Widget

MOST = 8


class Recent(NamedTuple):
    when: str
    edition: Edition
    kind: str
    name: str
    address: str
    standing: str


def show_continue(call: Call) -> Context:
    """List the latest few.

    Only those are decoded, so hundreds of saves cost little more than ten.
    """
    call.store.need("table/", "changed/", JOINED, f"character/*{MOST}")
    bodies = call.store.under("table/")
    tables = _latest(call, "table", [key.removeprefix("table/") for key in bodies])
    call.store.need(*(f"journal/{each.value.id}/*1" for each in tables))
    # A GM's party comes last, since its table is the way back to it.
    seated = {who for each in tables for who in each.value.party}
    own = _latest(call, "character", [who for who in _character_ids(call) if who not in seated])
    party = _latest(call, "character", sorted(seated))
    found = [*(_table(call, each) for each in tables), *_seats(call)]
    found += [_character(call, each) for each in own]
    found.sort(key=lambda each: each.when, reverse=True)
    found += [_character(call, each) for each in party]
    return {"recent": found[:MOST], "day": lambda moment: local_day(call, moment)}


def _standing(edition: Edition, table: Any, last_lines: list[Line]) -> str:
    if edition.game.standing:
        return edition.game.standing(edition.rules, table)
    return "".join(each.text for each in last_lines[-1:])


def _character_ids(call: Call) -> list[str]:
    """List ids to look at. An early release stored no time of change, so a few more are added."""
    keys = [*call.store.under("changed/"), *call.store.under("character/", MOST)]
    ids = dict.fromkeys(key.partition("/")[2] for key in keys)
    return [id for id in ids if call.store.get(f"table/{id}") is None]


def _latest(call: Call, kind: Kind, ids: list[str]) -> list[Document]:
    ids = sorted(ids, key=call.shelf.changed, reverse=True)[:MOST]
    call.store.need(*(f"{kind}/{id}" for id in ids))
    found: list[Document] = []
    for id in ids:
        with suppress(Refusal):  # the Characters page says what is wrong with it
            found += filter(None, [call.shelf.find(kind, id)])
    return found


def _table(call: Call, document: Document) -> Recent:
    table, edition = document.value, document.edition
    standing = _standing(edition, table, History(call.store, table.id).lines(last=1))
    when = call.shelf.changed(table.id)
    return Recent(when, edition, "table", table.called, document.address, standing)


def _character(call: Call, document: Document) -> Recent:
    who, edition = document.value, document.edition
    when = call.shelf.changed(who.id)
    return Recent(when, edition, "character", who.called, document.address, edition.summary(who))


def _seats(call: Call) -> Iterator[Recent]:
    addresses = [key.removeprefix(JOINED) for key in call.store.under(JOINED)]
    for address in addresses if call.request.relays else ():
        from rules_py.live.guest import Visit
        from rules_py.live.scene import scene_of
        from rules_py.web.live import records

        with suppress(Refusal):
            if (visit := records.load(call, Visit, address)) is None:
                continue
            edition = call.compendium.edition(visit.game)
            scene = scene_of(edition, visit.parts)
            if scene.standing != "in":
                continue
            own: Any = scene.characters.get(scene.who)
            you = f"You play {own.called}." if own else "You watch."
            standing = f"{you} {_standing(edition, scene.table, scene.lines_from(0))}"
            page = f"{edition.id}/join/#{address}"
            yield Recent(visit.played_at, edition, "seat", scene.name, page, standing)


WIDGET = Widget("continue", show_continue)
