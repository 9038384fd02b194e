from dataclasses import replace
from itertools import product
from random import Random

import pytest

from rules_py.games.wherewithal.creation import descriptors_due, points_left
from rules_py.games.wherewithal.ladder import best_die, dice_in_use, one_better, price, stand_in
from rules_py.games.wherewithal.rules import OPTIONS, Price
from rules_py.games.wherewithal.state import Ability, Hero
from rules_py.games.wherewithal.surprise import surprise
from tests.rules_py.games.wherewithal.sample_game import EDITION, RULES

MARA = RULES.samples.characters["mara"]
STEEPER, USUAL = {"prices": "steeper"}, {"dice": "usual"}


def broken_rules(character):
    return [each.rule for each in EDITION.problems(character) if not each.advice]


def test_the_twelve_dice_and_their_prices():
    dice = dice_in_use(RULES)
    assert dice == [20, 14, 13, 12, 11, 10, 9, 8, 7, 6, 5, 4]
    assert [price(RULES, die) for die in dice] == [0, 1, 3, 6, 10, 15, 21, 28, 36, 45, 55, 66]
    steeper = [0, 3, 7, 12, 18, 25, 33, 42, 52, 63, 75, 88]
    assert [price(RULES, die, STEEPER) for die in dice] == steeper


def test_the_usual_dice_keep_their_prices():
    prices = {die: price(RULES, die, USUAL) for die in dice_in_use(RULES, USUAL)}
    assert prices == {20: 0, 12: 6, 10: 15, 8: 28, 6: 45, 4: 66}


@pytest.mark.parametrize(
    ("options", "sorcery", "die"),
    [
        ({}, False, 4),
        ({}, True, 7),
        (STEEPER, False, 5),
        (STEEPER, True, 9),
        ({"sorcery": "normal"}, True, 4),
    ],
)
def test_the_best_die_that_the_points_buy(options, sorcery, die):
    assert best_die(RULES, RULES.creation.points, options, sorcery) == die


@pytest.mark.parametrize(
    ("die", "options", "better"),
    [(20, {}, 14), (8, {}, 7), (4, {}, 4), (20, USUAL, 12), (8, USUAL, 6), (7, USUAL, 6)],
)
def test_one_better_is_a_step_along_the_dice_in_use(die, options, better):
    assert one_better(RULES, die, options) == better


def test_odd_dice_are_rolled_with_ordinary_ones():
    assert stand_in(RULES, 7) == "d8, again on 8"
    assert stand_in(RULES, 13) == "d20, again on 14 or more"
    assert stand_in(RULES, 8) == stand_in(RULES, 30) == ""


def test_ready_made_characters_are_legal_and_keep_their_unspent_points():
    samples = RULES.samples.characters.values()
    assert [EDITION.problems(each) for each in samples] == [[]] * 4
    assert [points_left(RULES, each) for each in samples] == [11, 9, 6, 20]


def test_a_blank_character_lists_what_it_lacks():
    assert broken_rules(Hero()) == [None, "abilities", "descriptors", "motives", "motives"]


def test_each_weakness_earns_a_descriptor():
    assert descriptors_due(RULES, Hero()) == 6
    assert descriptors_due(RULES, Hero(abilities=(Ability(die=20),) * 2)) == 8
    assert broken_rules(replace(MARA, abilities=MARA.abilities[:4])) == ["weaknesses"]


@pytest.mark.parametrize(
    ("ability", "options", "rules"),
    [
        (Ability(name="Lore", die=11), {}, []),
        (Ability(name="Lore", die=10), {}, ["points"]),
        (Ability(name="Lore", die=12, sorcery=True), {}, ["points"]),
        (Ability(name="Lore", die=12, sorcery=True), {"sorcery": "normal"}, []),
        (Ability(name="Lore", die=13), USUAL, ["every_die"]),
        (Ability(name="Lore", die=3), {}, ["every_die"]),
        (Ability(name=" ", die=14), {}, ["naming_abilities"]),
        (Ability(name="fast  TALK", die=14), {}, ["abilities"]),
    ],
)
def test_problems_name_their_rule(ability, options, rules):
    character = replace(MARA, options=options, abilities=(*MARA.abilities, ability))
    assert broken_rules(character) == rules


def test_many_cheap_dice_are_legal_but_warned_of():
    cheap = tuple(Ability(name=name, die=14) for name in "ab")
    problems = EDITION.problems(replace(MARA, abilities=MARA.abilities + cheap))
    assert [(each.rule, each.advice) for each in problems] == [("many_dice", True)]


@pytest.mark.parametrize("choices", list(product(*list(OPTIONS.values())[:3])))
def test_a_surprise_is_legal_under_every_option(choices):
    options = dict(zip(OPTIONS, choices, strict=False))
    for seed in range(25):
        character = surprise(RULES, options, Random(seed))
        assert broken_rules(character) == []
        assert min(each.die for each in character.abilities) <= 12


@pytest.mark.parametrize("points", [0, 1, 5, 1000])
def test_a_surprise_is_legal_on_any_budget(points):
    rules = replace(RULES, creation=replace(RULES.creation, points=points))
    for seed in range(10):
        assert replace(EDITION, rules=rules).is_legal(surprise(rules, {}, Random(seed)))


def test_data_that_contradicts_itself_is_flawed():
    assert list(RULES.flaws()) == []
    cheap = replace(RULES, dice={**RULES.dice, 3: Price(cost=1, steeper=99)})
    assert [each.path for each in cheap.flaws()] == [("dice", 3, "cost")]
    no_d20 = replace(RULES, dice={die: it for die, it in RULES.dice.items() if die != 20})
    assert [each.path for each in no_d20.flaws()] == [("creation", "weakness_die")]


@pytest.mark.parametrize(
    ("multiple", "die", "points"), [(1.5, 14, 2), (1.5, 10, 23), (1.5, 12, 9), (1.1, 11, 11)]
)
def test_sorcery_at_a_fraction_is_rounded_up(multiple, die, points):
    rules = replace(RULES, sorcery=replace(RULES.sorcery, multiple=multiple))
    assert price(rules, die, sorcery=True) == points
