"""The seats and the spotlight, which the table, the sheet and the TV all show."""

from typing import NamedTuple

from rules_py.games.wizarding.clock import dice_left, die
from rules_py.games.wizarding.rules import WizardingPlay
from rules_py.games.wizarding.seats import has_left, in_trouble, seat
from rules_py.games.wizarding.state import Apprentice, Seat
from rules_py.games.wizarding.tokens import added, leaning
from rules_py.web.widget import Call, Context


class Seated(NamedTuple):
    """A character at their seat, and the ending that their tokens bring now."""

    id: str
    character: Apprentice
    seat: Seat
    left: bool
    ending: str


def seated(play: WizardingPlay) -> dict[str, Seated]:
    found = {}
    for each in play.party:
        place = seat(play, each.id)
        ending = leaning(play.rules, play.table.options, place.tokens)
        found[each.id] = Seated(each.id, each, place, has_left(play, each.id), ending)
    return found


def in_spotlight(play: WizardingPlay, chosen: str = "") -> Seated | None:
    """A player's own seat. For the GM: whoever is in trouble, else `chosen`, else the first."""
    everyone = seated(play)
    if not play.actor.is_gm:
        return everyone.get(play.actor.who)
    owing = in_trouble(play)
    first = min(everyone.values(), key=lambda each: each.left, default=None)
    return everyone.get(owing.id if owing else chosen, first)


def show_seats(
    play: WizardingPlay, star: Seated | None, declaring: str = "", supervised_in: str = ""
) -> Context:
    """`declaring` is the occasion of trouble that the GM has begun to declare.

    `supervised_in` is the moment for which "A teacher supervises" is ticked.
    """
    owing, table = in_trouble(play), play.table
    choosing = star and not star.left and (owing.id == star.id if owing else declaring)
    clock = (table.series, table.book, table.chapter, table.round, table.scene, table.troubles)
    moment = f"{star.id if star else ''} {clock}"
    return {
        "die": die(play),
        "is_last_trouble": len(dice_left(play)) == 1,
        "players": list(seated(play).values()),
        "star": star,
        "owing": owing,
        "token_endings": _token_endings(play, star) if star and choosing else None,
        "trouble": table.trouble if owing else declaring,
        "moment": moment,
        "supervised": supervised_in == moment,
    }


def _token_endings(play: WizardingPlay, star: Seated) -> dict[str, str]:
    """The ending that each choice of token would leave the player with."""
    return {
        key: leaning(play.rules, play.table.options, added(star.seat.tokens, {key: 1}))
        for key in play.rules.tokens
    }


def ask_for_token(call: Call, who: str = "") -> None:
    """Ask for a token before declaring trouble, so that one move does both and one Undo reverts
    both.
    """
    call.view["declaring"] = call.new_id()
    call.view["spotlight"] = who or call.view.get("spotlight", "")
    call.announce("Trouble! Which token does the action earn?")


def supervise(call: Call, moment: str, supervised: bool) -> None:
    """Tick "A teacher supervises". The tick holds for one character at one point in the story."""
    call.view["supervised_in"] = moment if supervised else ""
