"""Showing something to every player or to one, and listing everything that can be shown."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any, TypeVar

from rules_py.field_marks import Revealable
from rules_py.game import AnyGame
from rules_py.journal import Line
from rules_py.moves import AnyPlay

__all__ = ["revealed"]

R = TypeVar("R", bound=Revealable)


def revealed(play: AnyPlay, it: R, shown: bool = True, to: str = "") -> tuple[R, list[Line]]:
    """Show `it` to everyone, or only `to` one character's player, or hide it.

    Return the changed value and any line for the journal. Everyone reads the journal, so there is a
    line only when everyone is shown the value.
    """
    if to:
        others = tuple(who for who in it.shown_to if who != play.seated(to).id)
        return replace(it, shown_to=(*others, to) if shown else others), []
    after, card = replace(it, shown=shown, shown_to=()), it.card()
    if card is None or it.shown or not shown:
        return after, []
    return after, [Line(card.text, kind="reveal", verdict=card.title, picture_id=card.picture_id)]


def board_of(game: AnyGame, table: Any) -> Mapping[str, Revealable]:
    """List everything in a table that can be revealed.

    In a player's view, that is all they can see.
    """
    kinds = {"cast": table.tabletop.cast, "handout": table.tabletop.handouts}
    kinds["own"] = game.revealables(table)
    return {f"{kind} {key}": it for kind, each in kinds.items() for key, it in each.items()}
