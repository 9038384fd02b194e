"""An apprentice's budgets, and the problems that keep an apprentice from being legal."""

import json
import zlib
from collections.abc import Iterator, Mapping

from rules_py.games.wizarding.cites import Rule
from rules_py.games.wizarding.levels import level, spells
from rules_py.games.wizarding.rules import WizardingRules
from rules_py.games.wizarding.state import Apprentice
from rules_py.state import Problem


def open_colors(rules: WizardingRules, options: Mapping[str, str]) -> list[str]:
    """The Colors that creation points can buy."""
    allowed = rules.chosen(options, "black_at_creation") == "allowed"
    return [key for key, color in rules.colors.items() if allowed or not color.learned_later]


def ability_points_left(rules: WizardingRules, character: Apprentice) -> int:
    spent = sum(character.ability_points.get(key, 0) for key in rules.abilities)
    return rules.creation.abilities.points - spent


def color_points_left(rules: WizardingRules, character: Apprentice) -> int:
    spent = sum(character.color_points.get(key, 0) for key in rules.colors)
    return rules.creation.colors.points - spent


def strays(rules: WizardingRules, character: Apprentice) -> list[str]:
    """The ids that the character has levels in and this edition lacks."""
    held = (
        (character.ability_points, rules.abilities),
        (character.color_points, rules.colors),
        (character.raises, rules.labels),
    )
    return sorted({key for levels, ids in held for key in levels if levels[key] and key not in ids})


def problems(rules: WizardingRules, character: Apprentice) -> list[Problem]:
    return [*_identity_problems(rules, character), *_level_problems(rules, character)]


def _identity_problems(rules: WizardingRules, character: Apprentice) -> Iterator[Problem]:
    youngest, oldest = rules.creation.youngest, rules.creation.oldest
    if character.age is None or not youngest <= character.age <= oldest:
        yield Problem(f"Choose an age from {youngest} to {oldest}.", Rule.FIRST_YEARS)
    kind, described = character.trait_kind, character.trait.strip()
    if kind and kind not in rules.traits:
        yield Problem(f"This edition has no kind of trait called “{kind}”.", Rule.UNIQUE_TRAIT)
    elif kind and not described:
        yield Problem("Say what the unique trait is, or choose none.", Rule.UNIQUE_TRAIT)
    elif described and not kind:
        yield Problem("Choose the unique trait’s kind, or erase it.", Rule.UNIQUE_TRAIT)


def _level_problems(rules: WizardingRules, character: Apprentice) -> Iterator[Problem]:
    colors_left = color_points_left(rules, character)
    budgets = (
        ("Ability", ability_points_left(rules, character), Rule.ABILITIES),
        ("Color", colors_left, Rule.COLORS),
    )
    for what, left, rule in budgets:
        points = f"{what} point" if abs(left) == 1 else f"{what} points"
        if left > 0:
            yield Problem(f"Spend {left} more {points}.", rule)
        elif left < 0:
            yield Problem(f"Take back {-left} {points}: that is over the budget.", rule)
    buyable = open_colors(rules, character.options)
    for key, color in rules.colors.items():
        if key not in buyable and character.color_points.get(key):
            yield Problem(f"{color.magic} is raised only with XP.", Rule.BLACK_MAGIC)
    for key in strays(rules, character):
        yield Problem(f"This edition has no Ability or Color called “{key}”.")
    empty = [each.name for each in spells(rules, character) if not each.pool]
    if empty and not colors_left:
        text = f"No dice for {'; '.join(empty)}. Such a spell needs a teacher."
        yield Problem(text, Rule.NO_DICE, advice=True)


def summary(rules: WizardingRules, character: Apprentice) -> str:
    return ", ".join(
        f"{label} {reached}"
        for key, label in rules.labels.items()
        if (reached := level(rules, character, key)) or key in rules.abilities
    )


def checksum(character: Apprentice) -> str:
    """A checksum that changes with a rewrite, but not with a new name, notes or XP."""
    words = (character.portrait.strip(), character.trait_kind, character.trait.strip())
    made_of = (*words, character.age, character.ability_points, character.color_points)
    return f"{zlib.crc32(json.dumps(made_of, sort_keys=True).encode()):08x}"
