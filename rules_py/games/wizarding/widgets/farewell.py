"""Planning the gifts of a character who leaves. Nothing changes until they go."""

from typing import Annotated

from rules_py.errors import Refusal
from rules_py.games.wizarding.moves.winnowing import Gifts, handed_over, may_leave
from rules_py.games.wizarding.rules import WizardingPlay
from rules_py.games.wizarding.seats import called, seat
from rules_py.games.wizarding.tokens import added, leaning, tally
from rules_py.games.wizarding.widgets.seats import Seated, seated
from rules_py.shapes import Between, decode
from rules_py.web.open_table import find_table, opened
from rules_py.web.widget import Call, Context


def show_farewell(play: WizardingPlay, star: Seated | None, leaving: str, gifts: Gifts) -> Context:
    """With a plan under way, the seats as they would be after it."""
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
    """An Undo may have taken back the tokens, or a receiver may have left first."""
    try:
        handed_over(play, who, gifts)
    except Refusal:
        return {}
    return gifts
