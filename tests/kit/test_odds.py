from fractions import Fraction
from inspect import isgenerator

import pytest

from rules_py.games.kit.measures import measures
from rules_py.games.kit.measures.lasting import lasting, lasting_in_a_fight
from rules_py.games.kit.widgets.book import roll_charts
from tests.kit.playing import Written, recipe
from tests.support import Page, edition


def odds_page(game, **view):
    return Page("mine/chances", games=game.site.compendium).do("set", **view).text


def finished(work):
    try:
        while isgenerator(work):
            next(work)
    except StopIteration as end:
        return end.value
    return work


def figure(game, id, **answers):
    measure = next(each for each in measures(game.rules) if each.id == id)
    return finished(measure.figure(game, **answers))


def test_one_die_against_two():
    game = recipe("One die against two")
    assert odds_page(game, given={"stat": "2"}).endswith(
        "Strong hit 23.2% Weak hit 43.7% Miss 33.2%"
    )
    bars = figure(game.edition, "roll_face_danger").values
    assert list(bars.values()) == [it / 600 for it in (139, 262, 199)]
    burning = odds_page(game, given={"stat": "2", "momentum": "10"}, after="burn")
    assert "Strong hit 81.0% Weak hit 18.0% Miss 1.0%" in burning


def test_the_highest_of_three_with_a_critical():
    text = odds_page(recipe("A pool"), given={"stat": "2", "push": "1"})
    assert text.endswith("Critical 7.4% Success 34.7% Partial 45.4% Bad 12.5%")


def test_a_push_and_a_control_for_each_thing_that_is_asked():
    game = recipe("Dice of several colors")
    given = {"stat": "3", "skill_level": "0", "tool_bonus": "1"}
    assert "Success 51.8%" in odds_page(game, given=given)
    text = odds_page(game, given=given, after="push")
    assert "Success 72.8%" in text
    assert all(each in text for each in ("Stat", "Skill’s Level", "Tool’s Bonus", "After the roll"))


def test_a_roll_with_no_outcomes_has_the_odds_of_what_it_comes_to():
    text = Page("dungeon/chances").do("set", roll="attack", given={"weapon_damage": "d8"}).text
    assert "It comes to 4.5 on average." in text
    text = Page("heist/chances").do("set", roll="cover_up", given={"stat": "2"}).text
    assert ("It comes to 4.5 on average." in text, "The highest die" in text) == (True, True)


def test_the_modifier_is_in_the_odds_on_every_edge():
    page = Page("starter/chances").do("set", given={"stat": "2", "modifier": "-1"})
    assert page.text.endswith("Trouble 27.8% Close 44.4% Clean 27.8%")
    assert page.do("set", edge="advantage").text.endswith("Trouble 10.6% Close 37.0% Clean 52.3%")


def test_a_roll_that_takes_damage_is_charted_at_each_damage():
    game = Written("""
stats: {str: {name: STR, start: 10}}
modifier: {name: Damage, least: 0, most: 4}
rolls:
  hit:
    name: Hit
    dice: d20
    modifier: true
    outcomes: {up: {name: Up, most: "@str - @modifier"}, down: {name: Down}}
""")
    _, by_damage = roll_charts(game.edition.rules)
    assert (by_damage.axis, by_damage.series[0].values) == (
        "Damage",
        [Fraction(each, 20) for each in (10, 9, 8, 7, 6)],
    )


def test_odds_that_would_take_too_long_are_declined_and_the_roll_is_made():
    game = Written("""
rolls:
  flood:
    name: Flood
    dice: {one: 30d20, two: 30d20}
    outcomes: {more: {name: More, when: count(@one > @two / 30) > 15}, less: {name: Less}}
""")
    assert "would take too long" in odds_page(game)
    assert "Ada, Flood" in game.table().roll("flood")


def times(game):
    return {(it.action.id, it.track.id): it.times for it in finished(lasting(game))}


def test_how_many_times_an_action_is_taken_before_a_track_runs_out():
    # Tuck rolls with Dash +2: Trouble is 6 in 36, and Close 15.
    found = times(edition("starter"))
    assert (found["risk", "xp"], found["risk", "dawn"]) == (36, Fraction(8 * 36, 15))
    assert (found["face", "harm"], ("risk", "harm") in found) == (Fraction(2 * 36, 21), False)


def test_a_track_lasts_through_what_overflows_into_it_and_may_last_for_ever():
    game = Written("""
tracks: {hp: {name: HP, size: 3}, life: {name: Life, size: 2}, mood: {name: Mood, size: 2}}
rolls: {}
actions:
  hit: {name: Hit, do: [{lose: 1, from: [hp, life]}]}
  gamble: {name: Gamble, do: [{set: {mood: d3 - 1}}]}
  sulk: {name: Sulk, do: [{set: {mood: 1}}]}
""")
    assert times(game.edition) == {
        ("hit", "hp"): 3,
        ("hit", "life"): 5,
        ("gamble", "mood"): 3,
        ("sulk", "mood"): None,
    }


@pytest.mark.parametrize(
    ("game", "action", "track"), [("dungeon", "next_room", "tide"), ("heist", "act", "alarm")]
)
def test_each_starter_has_both_measures(game, action, track):
    assert 5 < times(edition(game))[action, track] < 30
    assert all(figure(edition(game), f"roll_{id}").values for id in edition(game).rules.rolls)


def test_the_workshop_goes_by_the_characters_own_weapons():
    game = recipe("Roll under").edition
    attack = figure(game, "roll_attack")
    assert ("with Bow" in attack.lead, attack.answer) == (True, ["3.5 on average"])


def test_outcomes_with_one_name_are_added_up_in_the_workshop():
    game = Written("""
rolls:
  save:
    name: Save
    dice: d4
    outcomes: {one: {name: Pass, most: 1}, four: {name: Fail, least: 4}, rest: {name: Pass}}
""")
    assert figure(game.edition, "roll_save").values == {"Pass": 0.75, "Fail": 0.25}


def test_a_hit_is_measured_with_the_amount_that_the_gm_types():
    # Edda has Guard 5, Might 12 and Armor 2.
    bars = figure(edition("dungeon"), "lasting", each_amount_that_is_typed=4).values
    assert (bars["Edda’s Guard: Take a hit"], bars["Edda’s Might: Take a hit"]) == (3, 9)


def test_a_fight_is_measured_both_ways():
    def hits(left, sides, armor):
        """Of one die less armor, to take so many points."""
        onward = [hits(left - it, sides, armor) for it in range(1, sides - armor + 1) if it < left]
        return Fraction(sides + sum(onward), sides - armor)

    found = finished(lasting_in_a_fight(edition("dungeon"), "crab"))
    assert {(each.holder, each.track.id): each.times for each in found} == {
        ("Edda", "guard"): hits(5, 6, 2),
        ("Edda", "might"): hits(5 + 12, 6, 2),
        ("Font crab", "guard"): hits(3, 8, 2),
        ("Font crab", "might"): hits(3 + 9, 8, 2),
    }
