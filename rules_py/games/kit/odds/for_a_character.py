"""A roll's odds for one character, with each stat or entry that they could make it with."""

from collections.abc import Iterator
from contextlib import suppress
from fractions import Fraction
from itertools import islice
from typing import NamedTuple

from rules_py.dice.errors import OddsDeclined
from rules_py.dice.formula.evaluation import Look, Value, number
from rules_py.dice.odds.distribution import Distribution
from rules_py.games.kit.long_lists import PAGE
from rules_py.games.kit.model.actions import Action
from rules_py.games.kit.odds.of_a_roll import chances, totals
from rules_py.games.kit.odds.ranges import usual_look
from rules_py.games.kit.sheets import HeldEntry, Sheet


class RollOdds(NamedTuple):
    """A roll with outcomes has their `chances`, by id. One with none has its `totals`."""

    roll: Action
    case: str
    """What was chosen, such as "Dash +2" or "Cutlass", if the roll asks for a choice."""
    chances: dict[str, Fraction]
    totals: Distribution | None


def odds_with(sheet: Sheet, roll: Action) -> Iterator[RollOdds]:
    """Any other ask has its usual answer. Odds that would take too long are left out."""
    for case, given in list(islice(_cases(sheet, roll), PAGE)) or [("", {})]:
        look = usual_look(sheet.model, roll, given, sheet.look)
        with suppress(OddsDeclined):
            if roll.outcomes:
                yield RollOdds(roll, case, chances(roll, look), None)
            else:
                yield RollOdds(roll, case, {}, totals(roll, look))


def _cases(sheet: Sheet, roll: Action) -> Iterator[tuple[str, dict[str, Value]]]:
    """The label of each of the roll's buttons, and the values that tapping it would give."""
    ask, key = roll.asks.get(roll.main_ask), f"ask/{roll.main_ask}"
    if ask and ask.source == "value":
        for cell in (sheet.cell(id) for id in ask.among if id in sheet.kind.fields):
            most = sheet.read(f"{cell.field.id}.most")
            yield f"{cell.field} {cell.text}", {key: cell.value, f"{key}/most": most}
    elif ask and ask.source == "entry" and ask.collection:
        names = [each for each in roll.asked_for_odds if each == key or each.startswith(f"{key}/")]
        for held in sheet.held_in(ask.collection.id) if names else ():
            look = _choosing(held, key)
            if held.has_all(ask.needed) and all(
                number(it, look) for it in (ask.only, ask.test) if it
            ):
                yield held.name, {each: look(each) for each in names}


def _choosing(held: HeldEntry, ask_key: str) -> Look:
    def look(key: str) -> Value:
        if key.startswith(f"{ask_key}/"):
            return held.read(key.removeprefix(f"{ask_key}/"))
        return 1 if key == ask_key else held.holder.look(key)

    return look
