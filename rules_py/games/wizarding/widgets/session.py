"""What the table and the sheet show of a Session's end."""

from typing import NamedTuple

from rules_py.games.wizarding.levels import level, price
from rules_py.games.wizarding.moves.guessing import guesses_about, takes_guesses
from rules_py.games.wizarding.moves.sessions import is_rewritten, why_not_raise
from rules_py.games.wizarding.rules import WizardingPlay
from rules_py.games.wizarding.seats import seat
from rules_py.games.wizarding.state import Apprentice
from rules_py.games.wizarding.widgets.seats import Seated
from rules_py.web.widget import Context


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
