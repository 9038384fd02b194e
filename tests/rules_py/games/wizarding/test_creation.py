from dataclasses import replace
from itertools import product
from random import Random

import pytest

from rules_py.errors import Refusal
from rules_py.games.wizarding.builder_edits import drop_strays, spend_point
from rules_py.games.wizarding.creation import problems
from rules_py.games.wizarding.levels import level, price, spells
from rules_py.games.wizarding.state import Apprentice
from rules_py.games.wizarding.surprise import surprise
from tests.rules_py.games.wizarding.playing import RULES

WREN = RULES.samples.characters["wren"]


def broken(character):
    return [each.rule for each in problems(RULES, character) if not each.advice]


def legal_spreads(field, ids):
    spreads = (dict(zip(ids, each, strict=True)) for each in product(range(6), repeat=len(ids)))
    characters = (
        replace(WREN, **{field: spread}) for spread in spreads if sum(spread.values()) < 6
    )
    return [each for each in characters if not broken(each)]


def test_a_blank_apprentice_has_abilities_at_1_and_colors_at_0():
    assert [level(RULES, Apprentice(), key) for key in RULES.labels] == [1] * 4 + [0] * 5
    assert broken(Apprentice()) == ["first_years", "abilities", "colors"]


def test_there_are_35_by_35_legal_spreads():
    assert len(legal_spreads("ability_points", RULES.abilities)) == 35
    assert len(legal_spreads("color_points", RULES.colors)) == 35


def test_16_color_spreads_leave_a_spell_without_dice_and_25_counting_black_magic():
    empty = [
        {spell.intent for spell in spells(RULES, each) if not spell.pool}
        for each in legal_spreads("color_points", RULES.colors)
    ]
    assert sum(bool(intents - {"black"}) for intents in empty) == 16
    assert sum(map(bool, empty)) == 25


@pytest.mark.parametrize(("age", "legal"), [(9, False), (10, True), (13, True), (14, False)])
def test_first_years_are_10_to_13(age, legal):
    assert broken(replace(WREN, age=age)) == ([] if legal else ["first_years"])


@pytest.mark.parametrize(
    ("kind", "trait", "legal"),
    [
        ("", "", True),
        ("destiny", "x", True),
        ("power", " ", False),
        ("", "x", False),
        ("pet", "x", False),
    ],
)
def test_a_trait_is_optional_and_has_a_kind_and_words(kind, trait, legal):
    character = replace(WREN, trait_kind=kind, trait=trait)
    assert broken(character) == ([] if legal else ["unique_trait"])


def test_black_magic_at_creation_needs_the_option_and_shares_the_budget():
    dark = replace(WREN, color_points={"green": 2, "black": 2})
    assert broken(dark) == ["black_magic"]
    allowed = replace(dark, options={"black_at_creation": "allowed"})
    assert broken(allowed) == []
    assert broken(replace(allowed, color_points={"green": 4, "black": 1})) == ["colors"]


@pytest.mark.parametrize(
    ("character", "key", "by", "rule"),
    [
        (WREN, "charm", 1, "abilities"),
        (WREN, "constitution", -1, "abilities"),
        (WREN, "silver", 1, "colors"),
        (Apprentice(), "black", 1, "black_magic"),
        (Apprentice(), "luck", 1, None),
    ],
)
def test_a_point_that_cannot_move_is_refused_with_its_rule(character, key, by, rule):
    with pytest.raises(Refusal) as caught:
        spend_point(RULES, character, key, by)
    assert caught.value.rule == rule


def test_a_spell_without_dice_is_advice():
    (advice,) = problems(RULES, RULES.samples.characters["tobias"])
    assert advice.advice
    assert "Green and White magic" in advice.text


def test_raises_do_not_count_against_the_budget():
    grown = replace(WREN, raises={"charm": 2, "black": 1})
    assert broken(grown) == []
    assert (level(RULES, grown, "charm"), level(RULES, grown, "black")) == (4, 1)


def test_levels_from_another_edition_are_listed_and_can_be_dropped():
    visitor = replace(WREN, ability_points={**WREN.ability_points, "luck": 2}, raises={"gold": 1})
    assert [each.text.split("“")[1] for each in problems(RULES, visitor)] == ["gold”.", "luck”."]
    assert drop_strays(RULES, visitor) == WREN


def test_a_raise_costs_the_present_level_and_at_least_1():
    assert [price(RULES, present) for present in range(5)] == [1, 1, 2, 3, 4]
    assert price(RULES, 0, 4) == 7


@pytest.mark.parametrize("choice", ["barred", "allowed"])
def test_a_surprise_is_legal_named_and_has_dice_for_every_spell(choice):
    made = [surprise(RULES, {"black_at_creation": choice}, Random(seed)) for seed in range(40)]
    assert not any(problems(RULES, each) for each in made)
    assert len({each.name for each in made}) > 30
    assert any("black" in each.color_points for each in made) == (choice == "allowed")
