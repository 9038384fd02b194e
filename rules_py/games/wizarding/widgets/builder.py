"""The builder, and the sheet to print."""

from typing import NamedTuple

from rules_py.errors import Refusal
from rules_py.games.wizarding import creation
from rules_py.games.wizarding.builder_edits import EDITS, spend_point
from rules_py.games.wizarding.levels import level
from rules_py.games.wizarding.rules import WizardingRules
from rules_py.games.wizarding.state import Apprentice
from rules_py.web.builder import builder_widget
from rules_py.web.sheet import paper_widget
from rules_py.web.widget import Context


class LevelRow(NamedTuple):
    """An Ability or a Color, with its stepper."""

    key: str
    level: int
    gained: int
    can_lower: bool
    can_raise: bool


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
        "ability_rows": [_row(rules, character, key) for key in rules.abilities],
        "color_rows": color_rows(rules, character),
        "strays": creation.strays(rules, character),
    }


def color_rows(rules: WizardingRules, character: Apprentice) -> list[LevelRow]:
    """The Colors that points can buy, and any other that the character has come by."""
    buyable = creation.open_colors(rules, character.options)
    rows = (_row(rules, character, key) for key in rules.colors)
    return [row for row in rows if row.key in buyable or row.level or row.can_lower]


def _row(rules: WizardingRules, character: Apprentice, key: str) -> LevelRow:
    def allows(by: int) -> bool:
        try:
            spend_point(rules, character, key, by)
        except Refusal:
            return False
        return True

    gained = character.raises.get(key, 0)
    return LevelRow(key, level(rules, character, key), gained, allows(-1), allows(1))


BUILDER = builder_widget(show_builder, EDITS)
PAPER = paper_widget(lambda rules, character: {})
