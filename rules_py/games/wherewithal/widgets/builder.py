"""The character builder."""

from rules_py.games.wherewithal.builder_edits import EDITS
from rules_py.games.wherewithal.creation import descriptors_due, many_cheap_dice, points_left
from rules_py.games.wherewithal.development import upgrades
from rules_py.games.wherewithal.ladder import dice_in_use
from rules_py.games.wherewithal.limits import MOST_DESCRIPTORS
from rules_py.games.wherewithal.rules import WherewithalRules
from rules_py.games.wherewithal.state import Ability, Hero
from rules_py.web.builder import builder_widget
from rules_py.web.widget import Context


def show_builder(rules: WherewithalRules, character: Hero) -> Context:
    due = descriptors_due(rules, character)
    last_written = max(character.written_descriptors, default=-1)
    slots = min(max(due, last_written + 1), MOST_DESCRIPTORS)
    return {
        "rows": [_row(rules, character, each) for each in character.abilities],
        "left": points_left(rules, character),
        "due": due,
        "descriptors": (*character.descriptors, *[""] * slots)[:slots],
        "many_cheap": many_cheap_dice(rules, character),
        "taken": {each.name for each in character.abilities},
    }


def _row(rules: WherewithalRules, character: Hero, ability: Ability) -> Context:
    return {
        "ability": ability,
        "can_lower": ability.die < dice_in_use(rules, character.options)[0],
        "next_step": next(iter(upgrades(rules, character, ability).items()), None),
    }


BUILDER = builder_widget(show_builder, EDITS)
