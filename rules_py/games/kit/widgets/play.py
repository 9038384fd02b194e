"""The sheet and the table."""

from collections.abc import Sequence
from typing import NamedTuple

from rules_py.games.kit import rolling
from rules_py.games.kit.advances import offers
from rules_py.games.kit.moves import SHEET_MOVES
from rules_py.games.kit.rules import KitPlay
from rules_py.games.kit.table import clocks, shared_tracks
from rules_py.games.kit.widgets.character import show_character
from rules_py.moves import Move, declared_of
from rules_py.shapes import parameters
from rules_py.web.drawing.results import drawn_result
from rules_py.web.sheet import sheet_widget
from rules_py.web.table import table_widget
from rules_py.web.widget import Context, Widget
from rules_py.words import signed


class OwnMove(NamedTuple):
    """A move that a game has added in Python, as a form."""

    name: str
    label: str
    is_personal: bool
    is_gms: bool
    boxes: dict[str, str]
    ticks: dict[str, str]


def play_widgets(moves: Sequence[Move]) -> tuple[Widget, Widget]:
    forms = [_as_form(each) for each in moves]

    def show(play: KitPlay, spotlight: str = "", advancing: str = "") -> Context:
        allowed = [each for each in forms if play.actor.is_gm or not each.is_gms]
        return {**_show_table(play), **_show_star(play, spotlight, advancing), "own_moves": allowed}

    personal = [each for each, form in zip(moves, forms, strict=True) if form.is_personal]
    return (
        sheet_widget(show, (*SHEET_MOVES, *personal)),
        table_widget(show, panels={"play": "Play", "gm": "GM", "cast": "NPCs"}, notes="gm"),
    )


def _show_table(play: KitPlay) -> Context:
    in_cast = {each.name for each in play.table.tabletop.cast.values()}
    return {
        "clocks": list(clocks(play).values()),
        "shared": list(shared_tracks(play).values()),
        "ready_npcs": {key: it for key, it in play.rules.npcs.items() if it.name not in in_cast},
        "marked_up": drawn_result,
    }


def _show_star(play: KitPlay, spotlight: str, advancing: str) -> Context:
    """A player's own character. For the GM, the one in the spotlight, or else the first."""
    rules, party = play.rules, {each.id: each for each in play.party}
    first = next(iter(party.values()), None)
    star = party.get(spotlight, first) if play.actor.is_gm else party.get(play.actor.who)
    if star is None:
        return {"star": None}
    rolls = rolling.offered(rules, star).values()
    modifiers = range(rules.modifier.most, rules.modifier.least - 1, -1)
    edges = dict.fromkeys(edge for roll in rolls for edge in rolling.edges(roll))
    advance = rules.advances.get(advancing)
    on_offer = offers(rules, star, advance) if advance else {}
    return {
        **show_character(rules, star),
        "star": star,
        "modifiers": {
            it: signed(it) if it else "0" for it in modifiers if any(r.modifier for r in rolls)
        },
        "edges": {edge: edge.capitalize() or "Neither" for edge in edges},
        "advancing": advancing,
        "offers": on_offer,
        "offered_items": {key: offer.item for key, offer in on_offer.items()},
    }


def _as_form(move: Move) -> OwnMove:
    def label(name: str) -> str:
        return name.replace("_", " ").capitalize()

    shapes = {name: shape for name, (shape, _) in parameters(move, 1).items()}
    asked = [name for name in shapes if name != "who"]
    return OwnMove(
        move.__name__,
        label(move.__name__),
        is_personal="who" in shapes,
        is_gms=declared_of(move).by is None,
        boxes={name: label(name) for name in asked if shapes[name] is not bool},
        ticks={name: label(name) for name in asked if shapes[name] is bool},
    )
