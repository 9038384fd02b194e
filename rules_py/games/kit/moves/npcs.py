"""The GM's cast. Only an introduction writes in the journal, which players read."""

from dataclasses import replace
from typing import Literal

from rules_py.errors import Refusal
from rules_py.games.kit.edits import declared
from rules_py.games.kit.rules import KitPlay, Outcome
from rules_py.games.kit.state import Acquaintance, Amount, Boxes, Npc
from rules_py.journal import Line


def add_npc(
    play: KitPlay, name: str, about: str = "", secret: str = "", boxes: Boxes | None = None
) -> Outcome:
    if not name.strip():
        raise Refusal("Name the NPC first.")
    npc = Npc(name=name.strip(), about=about.strip(), secret=secret.strip(), boxes=boxes or 0)
    table = play.table
    return play.with_table(cast={**table.cast, f"-{table.made}": npc}, made=table.made + 1), []


def take_npc(play: KitPlay, ready: str) -> Outcome:
    npc = declared(play.rules.npcs, ready)
    return add_npc(play, npc.name, npc.about, npc.secret, npc.boxes)


def write_npc(
    play: KitPlay, key: str, field: Literal["name", "about", "secret"], value: str
) -> Outcome:
    npc = _npc(play, key)
    texts = {"name": npc.name, "about": npc.about, "secret": npc.secret, field: value}
    npc = replace(npc, name=texts["name"], about=texts["about"], secret=texts["secret"])
    play = play.with_table(cast={**play.table.cast, key: npc})
    return (_met(play, key) if key in play.table.met else play), []


def mark_npc(play: KitPlay, key: str, by: Amount) -> Outcome:
    npc = _npc(play, key)
    if not 0 <= npc.marked + by <= npc.boxes:
        raise Refusal(f"That track goes from 0 to {npc.boxes}.")
    return play.with_table(cast={**play.table.cast, key: replace(npc, marked=npc.marked + by)}), []


def introduce_npc(play: KitPlay, key: str) -> Outcome:
    npc = _npc(play, key)
    if key in play.table.met:
        raise Refusal("The players have met them already.")
    return _met(play, key), [Line(f"You meet {npc.name}. {npc.about}".strip(), kind="story")]


def remove_npc(play: KitPlay, key: str) -> Outcome:
    return play.with_table(
        cast={each: it for each, it in play.table.cast.items() if each != key},
        met={each: it for each, it in play.table.met.items() if each != key},
    ), []


def _npc(play: KitPlay, key: str) -> Npc:
    if key not in play.table.cast:
        raise Refusal("That NPC is no longer at this table.")
    return play.table.cast[key]


def _met(play: KitPlay, key: str) -> KitPlay:
    npc = play.table.cast[key]
    return play.with_table(
        met={**play.table.met, key: Acquaintance(name=npc.name, about=npc.about)}
    )
