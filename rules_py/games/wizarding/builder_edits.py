"""The changes that the builder makes to an apprentice."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Annotated

from rules_py.errors import Refusal
from rules_py.games.wizarding.cites import Rule
from rules_py.games.wizarding.creation import ability_points_left, color_points_left, open_colors
from rules_py.games.wizarding.rules import WizardingRules
from rules_py.games.wizarding.state import Apprentice, Small
from rules_py.shapes import Between


def spend_point(
    rules: WizardingRules, character: Apprentice, key: str, by: Annotated[int, Between(-1, 1)]
) -> Apprentice:
    if key in rules.abilities:
        left, rule = ability_points_left(rules, character), Rule.ABILITIES
        points = _moved(character.ability_points, key, by, left, rule)
        return replace(character, ability_points=points)
    if key not in rules.colors:
        raise Refusal("This edition has no such Ability or Color.")
    if by > 0 and key not in open_colors(rules, character.options):
        raise Refusal(f"{rules.colors[key].magic} is raised only with XP.", Rule.BLACK_MAGIC)
    left, rule = color_points_left(rules, character), Rule.COLORS
    return replace(character, color_points=_moved(character.color_points, key, by, left, rule))


def _moved(points: dict[str, int], key: str, by: int, left: int, rule: Rule) -> dict[str, int]:
    spent = points.get(key, 0) + by
    if spent < 0:
        raise Refusal("There is no point here to take back.", rule)
    if by > 0 and left <= 0:
        raise Refusal("All of these points are spent. Take one back first.", rule)
    return {each: count for each, count in {**points, key: spent}.items() if count}


def choose_age(rules: WizardingRules, character: Apprentice, age: Small | None) -> Apprentice:
    return replace(character, age=age)


def drop_strays(rules: WizardingRules, character: Apprentice) -> Apprentice:
    def among(levels: dict[str, int], ids: Mapping[str, object]) -> dict[str, int]:
        return {key: count for key, count in levels.items() if key in ids}

    return replace(
        character,
        ability_points=among(character.ability_points, rules.abilities),
        color_points=among(character.color_points, rules.colors),
        raises=among(character.raises, rules.labels),
    )


EDITS = (spend_point, choose_age, drop_strays)
