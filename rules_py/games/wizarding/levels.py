"""An apprentice's levels, the spells that they make, and what a raise costs."""

from dataclasses import replace
from typing import NamedTuple

from rules_py.games.wizarding.rules import CONFIDENCE, WizardingRules
from rules_py.games.wizarding.state import MAX_LEVEL, Apprentice


class Spell(NamedTuple):
    target: str
    intent: str
    name: str
    pool: int


def created_level(rules: WizardingRules, character: Apprentice, key: str) -> int:
    """The level of an Ability or a Color before any XP."""
    if key in rules.abilities:
        return rules.creation.abilities.start + character.ability_points.get(key, 0)
    return rules.creation.colors.start + character.color_points.get(key, 0)


def level(rules: WizardingRules, character: Apprentice, key: str) -> int:
    total = created_level(rules, character, key) + character.raises.get(key, 0)
    return max(0, min(total, MAX_LEVEL))


def with_level(rules: WizardingRules, character: Apprentice, key: str, wanted: int) -> Apprentice:
    """The character at a new level, with the creation points left as they were."""
    raises = {**character.raises, key: wanted - created_level(rules, character, key)}
    return replace(character, raises={each: by for each, by in raises.items() if by})


def confidence(rules: WizardingRules, character: Apprentice) -> int:
    return level(rules, character, CONFIDENCE)


def spell(rules: WizardingRules, character: Apprentice, target: str, intent: str) -> Spell:
    name = f"{rules.colors[target]} and {rules.colors[intent].magic}"
    pool = level(rules, character, target) + level(rules, character, intent)
    return Spell(target, intent, name, pool)


def spells(rules: WizardingRules, character: Apprentice) -> list[Spell]:
    intents = rules.side("intent")
    return [
        spell(rules, character, target, intent)
        for target in rules.side("target")
        for intent in intents
    ]


def price(rules: WizardingRules, present: int, wanted: int | None = None) -> int:
    """The XP to go from one level to another; by default, to the next."""
    steps = range(present, present + 1 if wanted is None else wanted)
    return sum(max(step * rules.xp.price_per_level, rules.xp.least_price) for step in steps)
