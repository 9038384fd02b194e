"""Cards: a new reveal or whisper waits on the player's screen until it is dismissed."""

from dataclasses import replace

from rules_py.field_marks import Card
from rules_py.game import AnyGame
from rules_py.live.guest import Visit
from rules_py.live.scene import Scene
from rules_py.tabletop.revealing import board_of

WHISPER = "whisper "


def with_new_cards(game: AnyGame, visit: Visit, old: Scene, new: Scene) -> Visit:
    """Add a card for each new reveal. Things revealed before the player sat down get no card."""
    if not new.who or new.who != old.who:
        return replace(visit, cards=())
    before, board = {*_keys(game, old)}, _keys(game, new)
    waiting = [key for key in visit.cards if key in board]
    return replace(visit, cards=(*waiting, *(key for key in board if key not in before)))


def cards_of(game: AnyGame, visit: Visit, scene: Scene) -> dict[str, Card]:
    if not visit.cards:
        return {}
    board, whispers = board_of(game, scene.table), _whispers(scene)
    cards = {key: board[key].card() if key in board else whispers.get(key) for key in visit.cards}
    return {key: card for key, card in cards.items() if card}


def _keys(game: AnyGame, scene: Scene) -> dict[str, object]:
    return {**board_of(game, scene.table), **_whispers(scene)}


def _whispers(scene: Scene) -> dict[str, Card]:
    return {
        f"{WHISPER}{number}": Card("The GM whispers", each.text)
        for number, each in scene.whispers.items()
        if each.from_gm
    }
