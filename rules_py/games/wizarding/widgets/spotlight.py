"""What the table, the sheet and the TV all show, and the actions that the first two share."""

from collections.abc import Callable
from typing import NamedTuple

from rules_py.games.wizarding.play import (
    WizardingPlay,
    dice_left,
    die,
    has_left,
    in_trouble,
    seat,
)
from rules_py.games.wizarding.state import Apprentice, Seat
from rules_py.games.wizarding.tokens import added, leaning
from rules_py.moves import Move
from rules_py.shapes import call_with
from rules_py.web.open_table import OpenTable, opened
from rules_py.web.widget import Action, Call, Context


class Player(NamedTuple):
    """A character at their seat, and the ending that their tokens bring now."""

    id: str
    character: Apprentice
    seat: Seat
    left: bool
    ending: str


def players(play: WizardingPlay) -> dict[str, Player]:
    found = {}
    for each in play.party:
        place = seat(play, each.id)
        ending = leaning(play.rules, play.table.options, place.tokens)
        found[each.id] = Player(each.id, each, place, has_left(play, each.id), ending)
    return found


def show_spotlight(play: WizardingPlay, spotlight: str = "", declaring: bool = False) -> Context:
    """The spotlight is on whoever is in trouble, else the chosen one, else the first in play."""
    everyone, owing = players(play), in_trouble(play)
    first = min(everyone.values(), key=lambda each: each.left, default=None)
    star = everyone.get(owing.id if owing else spotlight, first)
    choosing = star and not star.left and (owing or declaring)
    return {
        "die": die(play),
        "troubles_left": len(dice_left(play)),
        "players": list(everyone.values()),
        "star": star,
        "owing": bool(owing),
        "token_endings": _token_endings(play, star) if star and choosing else None,
    }


def _token_endings(play: WizardingPlay, star: Player) -> dict[str, str]:
    """The ending that each choice of token would leave the player with."""
    return {
        key: leaning(play.rules, play.table.options, added(star.seat.tokens, {key: 1}))
        for key in play.rules.tokens
    }


def ask_for_token(call: Call) -> None:
    """Declared trouble becomes a move with its token, so that one Undo takes back all of it."""
    call.view["declaring"] = True
    call.announce("Trouble! Which token does the action earn?")


def behind_curtain(move: Move, find: Callable[[Call], OpenTable | None]) -> Action:
    """The action for a secret move. Closing a curtain on unchanged text is no step to undo."""

    def action(call: Call, hide: bool = False) -> None:
        sitting = opened(find(call))
        before = sitting.play()
        after, _ = call_with(move, before, args=call.args)
        if after.table != before.table:
            sitting.make(move.__name__, call.args)
            call.announce("Saved behind the curtain.")
        if hide:
            call.view["curtain"] = ""

    action.__name__ = move.__name__
    return action
