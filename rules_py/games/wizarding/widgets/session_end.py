"""The end of a Session: raising levels, and planning the gifts of a character who leaves."""

from typing import Annotated, NamedTuple

from rules_py.errors import Refusal
from rules_py.games.wizarding.levels import level, price
from rules_py.games.wizarding.moves.guessing import guesses_about, takes_guesses
from rules_py.games.wizarding.moves.sessions import is_rewritten, why_not_raise
from rules_py.games.wizarding.moves.winnowing import Gifts, handed_over, may_leave
from rules_py.games.wizarding.rules import WizardingPlay
from rules_py.games.wizarding.seats import called, seat
from rules_py.games.wizarding.state import Apprentice
from rules_py.games.wizarding.tokens import added, leaning, tally
from rules_py.games.wizarding.widgets.seats import Seated, seated
from rules_py.shapes import Between, decode
from rules_py.web.open_table import find_table, opened
from rules_py.web.widget import Call, Context


class Raise(NamedTuple):
    key: str
    name: str
    to: int
    price: int
    allowed: bool


def show_session(play: WizardingPlay, star: Seated | None) -> Context:
    if star is None or not (play.table.session_over or play.between_sessions):
        return {}
    unsettled = [each for each in play.party if not seat(play, each.id).is_settled]
    return {
        "unsettled": unsettled,
        "next_up": next((each for each in unsettled if each.id != star.id), None),
        "open_to_guesses": [each.id for each in play.party if takes_guesses(play, each.id)],
        "guessers": [each.by for each in guesses_about(play, star.id)],
        "rewritten": is_rewritten(play, star.character),
        "raises": [_raise(play, star.character, key) for key in play.rules.labels],
    }


def _raise(play: WizardingPlay, character: Apprentice, key: str) -> Raise:
    rules, allowed = play.rules, why_not_raise(play, character, key) is None
    present = level(rules, character, key)
    return Raise(key, rules.labels[key], present + 1, price(rules, present), allowed)


def show_farewell(play: WizardingPlay, star: Seated | None, leaving: str, gifts: Gifts) -> Context:
    """Show the plan for leaving, with the seats as they would be after the gifts."""
    if star is None or star.left or not may_leave(play):
        return {"may_leave": False, "farewell": None}
    if leaving != star.id:
        return {"may_leave": True, "farewell": None}
    gifts = _still_possible(play, leaving, gifts)
    others = seated(handed_over(play, leaving, gifts))
    giver = others.pop(leaving)
    receivers = [each for each in others.values() if not each.left]
    return {"may_leave": True, "farewell": {"giver": giver, "receivers": receivers, "gifts": gifts}}


def plan_gift(
    call: Call, who: str, to: str, token: str, by: Annotated[int, Between(-1, 1)]
) -> None:
    play = opened(find_table(call)).play()
    gifts = _still_possible(play, who, decode(Gifts, call.view.get("gifts", {})))
    gifts[to] = added(gifts.get(to, {}), {token: by})
    if gifts[to].get(token, 0) < 0:
        raise Refusal("There is no such gift to take back.")
    held = seat(handed_over(play, who, gifts), to).tokens
    call.view["gifts"] = gifts
    ending = leaning(play.rules, play.table.options, held)
    call.announce(f"{called(play, to)} would hold {tally(play.rules, held)}: {ending}.")


def _still_possible(play: WizardingPlay, who: str, gifts: Gifts) -> Gifts:
    """Drop planned gifts that no longer fit, as after an Undo or when a receiver has left first."""
    try:
        handed_over(play, who, gifts)
    except Refusal:
        return {}
    return gifts
