"""The game's ready-made NPCs."""

from rules_py.games.kit.edits import declared
from rules_py.games.kit.rules import KitPlay, Outcome
from rules_py.tabletop.cast import save_person


def take_npc(play: KitPlay, ready: str) -> Outcome:
    npc = declared(play.rules.npcs, ready)
    return save_person(play, npc.name, npc.about, npc.secret, boxes=npc.boxes)
