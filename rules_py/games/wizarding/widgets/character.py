"""The builder, and the sheet to print."""

from rules_py.games.wizarding import creation
from rules_py.games.wizarding.rules import WizardingRules
from rules_py.games.wizarding.state import Apprentice
from rules_py.web.builder import builder_widget
from rules_py.web.sheet import paper_widget
from rules_py.web.widget import Context


def show_builder(rules: WizardingRules, character: Apprentice) -> Context:
    ages = range(rules.creation.youngest, rules.creation.oldest + 1)
    kinds = {"": "None"} | {key: kind.name for key, kind in rules.traits.items()}
    # A kind from another edition stays on show until the player picks another.
    kinds.setdefault(character.trait_kind, character.trait_kind)
    return {
        "ages": {age: age for age in ages},
        "kinds": kinds,
        "abilities_left": creation.ability_points_left(rules, character),
        "colors_left": creation.color_points_left(rules, character),
        "open_colors": creation.open_colors(rules, character.options),
        "strays": creation.strays(rules, character),
    }


BUILDER = builder_widget(
    show_builder, [creation.spend_point, creation.choose_age, creation.drop_strays]
)
PAPER = paper_widget(lambda rules, character: {})
