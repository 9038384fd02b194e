import re

import pytest

from rules_py.games.kit.limits import MAX_EFFECTS, MAX_ENTRIES, MAX_OPEN_CHOICES
from tests.kit.playing import Written, sample_table


def rolled(page, who, roll, faces, **choices):
    return page.do("make_roll", who=who, roll=roll, faces=faces, **choices).announcement


def test_2d6_in_bands():
    gm, (tuck, odile) = sample_table("starter")
    assert rolled(gm, tuck, "risk", "4 4", stat="dash").startswith("Clean.")
    assert "Dawn goes from 0 to 1 of 8" in rolled(gm, tuck, "risk", "4 4", stat="dash", modifier=-1)
    said = rolled(gm, tuck, "risk", "1 6 2 4", stat="grit", edge="disadvantage")
    assert "Tuck, Take a risk (Grit +0, disadvantage): 3 on 3d6 (keep the lowest two)." in said
    assert "Tuck’s XP goes from 0 to 1 of 6. Troubles: A funeral" in said
    assert "XP 0/6" in gm.do("undo").text
    assert "does not have that roll" in gm.refused("make_roll", who=tuck, roll="ask")
    assert "Dawn goes from 1 to 0" in rolled(gm, odile, "ask", "2")
    assert "6 on 2d6 − 1." in rolled(gm, odile, "risk", "3 4", stat="dash")


def test_real_dice_need_not_cover_what_the_outcome_rolls():
    gm, (tuck, _) = sample_table("starter")
    assert "Troubles: " in rolled(gm, tuck, "risk", "1 1", stat="dash")
    assert "needs more faces" in gm.refused("make_roll", who=tuck, roll="face", faces="1")


@pytest.mark.parametrize(
    ("choices", "cause"),
    [
        ({"roll": "risk"}, "Choose one of the stats"),
        ({"roll": "risk", "stat": "coin"}, "Choose one of the stats"),
        ({"roll": "risk", "stat": "dash", "modifier": 4}, "Modifier goes from −3 to +3."),
        ({"roll": "ask", "modifier": 1}, "Modifier does not apply to Ask the way."),
        ({"roll": "face", "edge": "advantage"}, "cannot be rolled with advantage"),
        ({"roll": "face", "ask": {"damage": 3}}, "cannot be rolled with damage"),
    ],
)
def test_a_choice_that_a_roll_lacks_is_never_ignored(choices, cause):
    gm, (_, odile) = sample_table("starter")
    assert cause in gm.refused("make_roll", who=odile, **choices)


def test_a_sheet_ticks_its_tables_clock_and_with_no_seat_leaves_that_to_the_gm():
    gm, (tuck, _) = sample_table("starter")
    said = rolled(gm.open("starter/sheet", tuck), tuck, "risk", "3 3", stat="dash")
    assert said.endswith("Dawn goes from 0 to 1 of 8.")
    gm.do("undo").do("unseat", who=tuck)
    said = rolled(gm.open("starter/sheet", tuck), tuck, "risk", "3 3", stat="dash")
    assert said.endswith("Tell the GM: advance Dawn by 1.")


def test_an_outcome_waits_for_the_choice_after_it_and_no_longer_than_the_next_action():
    gm, (vesna, _) = sample_table("heist")
    assert "Alarm goes" not in rolled(gm, vesna, "act", "1 2 4", stat="sneak")
    assert "Alarm goes from 0 to 1" in gm.do("answer_offer", who=vesna).announcement
    assert "Keep this roll" in gm.do("undo").text
    said = rolled(gm, vesna, "act", "6 1 1", stat="sneak")
    assert re.match(r"Vesna keeps the roll. .*Alarm goes from 0 to 1 of 10. Smooth.", said)
    assert "Keep this roll" not in gm.text


TWO_STATS = "stats: {a: {name: A, start: -1}, b: {name: B, start: 2}}\n"
HP = "tracks: {hp: {name: HP, size: 10, counts_down: true, at_the_end: You fall.}}\n"


def game_with(roll, more=TWO_STATS):
    return Written(f"{more}rolls:\n  it: {{name: It, {roll}}}\n")


@pytest.mark.parametrize(
    ("dice", "edge", "faces", "total"),
    [
        ("dice: d20 + @modifier, advantage: 2d20kh1", "advantage", "3 9", 11),
        ("dice: d20 + @modifier, advantage: 2d20kh1", "", "9", 11),
        ("dice: d20, advantage: 2d20kh1 + @modifier", "", "9", 11),
        ("dice: d20, advantage: 2d20kh1 + @modifier", "advantage", "3 9", 11),
        ('dice: "d6 # damage"', "", "4", 6),
        ("dice: 0d6 + @modifier, without_dice: 2d6kl1", "", "4 5", 6),
        ("dice: (@modifier - 2)d6kh1, without_dice: 2d6kl1", "", "4 5", 4),
        ("dice: {one: d6, two: d6}", "", "4 5", 11),
    ],
)
def test_a_modifier_is_added_once(dice, edge, faces, total):
    gm = game_with(f"modifier: true, {dice}").table()
    assert gm.roll("it", faces, modifier=2, edge=edge).startswith(f"{total}. ")


def test_a_stat_that_only_an_effect_uses_is_asked_for():
    roll = 'dice: d6, stats: [b], outcomes: {hit: {name: Hit, mark: {hp: "@stat"}}}'
    gm = game_with(roll, TWO_STATS + HP).table()
    assert "Choose one of the stats" in gm.refused("make_roll", who="ada", roll="it")
    assert "HP goes from 10 to 8" in gm.roll("it", "4", stat="b")


def test_no_value_changes_the_notation():
    assert game_with("dice: 3d6kh(@a)").table().roll("it", "4 5 6").startswith("0. ")


def test_conditions_that_stack_leave_dice_that_can_be_rolled():
    lower = "{name: Low, adds: {b: -1}}"
    roll = 'dice: d(@b) + 6 / -@b, outcomes: {any: {name: Any, mark: {hp: "d(@b - 2)"}}}'
    game = game_with(roll, f"{TWO_STATS}{HP}conditions: {{one: {lower}, two: {lower}}}\n")
    gm = game.table(ada={"conditions": ["one", "two"]})
    assert re.search("1 on d1.*HP goes from 10 to 9", gm.roll("it"))


def test_a_track_that_shrinks_and_grows_again_keeps_count():
    gm = game_with("dice: d6", HP + "conditions: {ill: {name: Ill, adds: {hp: -5}}}\n").table()
    gm.do("step_track", who="ada", key="hp", by=-8)
    assert gm.said("set_condition", key="ill", has=True).endswith("HP is now 0 of 5. You fall.")
    assert "stays at 0 of 5, with 2 to make up" in gm.said("mark_to", key="hp", to=1, was=0)
    assert gm.said("set_condition", key="ill", has=False).endswith("HP is now 3 of 10.")


def test_a_roll_that_no_outcome_fits_says_so():
    lower = "{name: Low, adds: {b: -1}}"
    roll = "dice: d6 + @b, outcomes: {any: {name: Any, least: 2}}"
    game = game_with(roll, f"{TWO_STATS}conditions: {{one: {lower}, two: {lower}}}\n")
    said = game.table(ada={"conditions": ["one", "two"]}).roll("it", "1")
    assert said.startswith("No outcome. Ada, It: 1 on d6. None of its outcomes fits")


def test_marking_a_full_track_says_that_it_was_full():
    gm, (tuck, _) = sample_table("starter")
    gm.do("step_track", who=tuck, key="xp", by=6)
    assert "Tuck’s XP is full already" in rolled(gm, tuck, "risk", "1 1", stat="dash")


def test_the_forms_that_the_design_fixes():
    game = Written("""
stats: {iron: {name: Iron, start: 2}}
numbers:
  drive: {name: Drive, start: 2}
  load: {name: Burden, start: 7}
rolls:
  dare:
    name: Dare
    dice: {action: d6 + @stat, challenge: 2d10}
    outcomes:
      strong:
        name: Strong
        when: count(@challenge < @action) = 2
        do:
          - add: {drive: 1}
          - {if: "matches(@challenge) = 2", set: {drive: 10}}
      weak: {name: Weak, when: count(@challenge < @action) = 1}
      miss: {name: Miss}
  lift: {name: Lift, dice: "max(@load, min(1, 2))", do: [{add: {iron: 1}, set: {drive: "@iron"}}]}
gear:
  write_in: true
""")
    gm = game.table()
    assert gm.roll("dare", "6 1 2", stat="iron").endswith("Drive goes from 2 to 3.")
    assert gm.roll("dare", "6 7 7", stat="iron").endswith("Drive goes from 4 to 10.")
    said = gm.roll("lift")
    assert re.fullmatch(r"7\. .*Iron goes from 2 to 3. Ada’s Drive goes from 10 to 2.", said)


def test_effects_may_branch():
    do = '[{if: "@a > 0", say: Yes., otherwise: [{say: No.}, {if: "@b > 0", do: [say: But.]}]}]'
    assert game_with(f"dice: d6, do: {do}").table().roll("it").endswith("No. But.")


def test_a_tap_sets_off_only_so_many_effects():
    actions = "".join(
        f"  a{n}: {{name: A, do: [{f'{{roll: a{n + 1}}}, ' * 4 * (n < 6)}]}}\n" for n in range(7)
    )
    gm = game_with("dice: d6", f"actions:\n{actions}").table()
    assert f"more than {MAX_EFFECTS} effects" in gm.refused("make_roll", who="ada", roll="a0")


def test_only_so_many_choices_wait_and_entries_are_written():
    gm = game_with("dice: d6, do: [choose: {x: {name: X}}]", "gear: {write_in: true}\n").table()
    for _ in range(MAX_OPEN_CHOICES):
        gm.roll("it")
    assert "choices to make first" in gm.refused("make_roll", who="ada", roll="it")
    entries = {str(n): {"name": f"Stone {n}"} for n in range(MAX_ENTRIES)}
    gm.records["character/ada"]["entries"] = entries
    said = gm.refused("write_entry", who="ada", of="Gear", values={"name": "One more"})
    assert f"room for {MAX_ENTRIES}" in said


def test_a_stat_that_is_only_passed_on_is_asked_for():
    game = Written("""
stats: {grit: {name: Grit, start: 3}}
tracks: {harm: {name: Harm, size: 6}}
rolls: {leap: {name: Leap, dice: d6, do: [{roll: fall, with: {far: 4 - @stat}}]}}
actions: {fall: {name: Fall, ask: {far: number}, do: [mark: {harm: "@far"}]}}
""")
    assert "Harm goes from 0 to 1" in game.table().roll("leap", "6", stat="grit")


def test_effects_give_and_remove_several_of_an_item():
    game = Written("""
gear: {items: {arrow: {name: Arrow}}}
rolls: {forage: {name: Forage, dice: d6, do: [{give: arrow, many: "@total"}]}}
actions: {drop: {name: Drop, do: [{remove: arrow, many: all}]}}
""")
    gm = game.table()
    assert "gains Arrow × 4" in gm.roll("forage", "4")
    assert "loses Arrow × 4" in gm.roll("drop")
    assert "Gain Arrow × the total." in game.page("")
    assert "Lose all Arrow." in game.page("")


def test_an_entry_that_may_be_left_out_has_a_button_for_that():
    game = Written("""
gear: {fields: {die: dice}, items: {axe: {name: Axe, fields: {die: d8}}}}
rolls: {hit: {name: Hit, ask: {arm: {from: gear, optional: true}}, dice: "max(@arm.die, d4)"}}
""")
    gm = game.table(ada={"gear": {"axe": 1}})
    assert "Hit with Axe d8 Hit with No arm" in gm.text
    assert "Ada, Hit: 3 on d4." in gm.roll("hit", "3")


def test_a_test_can_tell_an_npc_from_a_character():
    game = Written("""
rolls: {sing: {name: Sing, by: anyone, dice: d6, do: [{if: not @npc, say: Bravo.}]}}
npcs: {rat: {name: Rat, rolls: {bite: d4}}}
""")
    gm = game.table()
    assert "Bravo" in gm.roll("sing")
    assert "Bravo" not in gm.roll("sing", who=gm.bring_in("rat"))


def test_a_number_may_be_written_with_its_plus_sign():
    game = Written("""
numbers: {coin: {name: Coin}}
rolls: {beg: {name: Beg, dice: d6, do: [add: {coin: +2}]}}
""")
    assert game.table().roll("beg", "1").endswith("Coin goes from 0 to 2.")


def test_each_who_makes_a_roll_bears_its_outcome_and_an_npc_may_act_without_dice():
    game = Written("""
tracks: {hp: {name: HP, size: 6, counts_down: true}}
rolls:
  save: {name: Save, dice: d6, outcomes: {bad: {name: Bad, most: 3}, ok: {name: Ok}}}
bestiary: {each_roll: {advantage: d12}}
npcs:
  wyrm:
    name: Wyrm
    tracks: {hp: {rolled: d4}}
    rolls: {bite: d6}
    actions:
      breath: {name: Breath, do: [{who: party, roll: save, outcomes: {bad: [lose: {hp: 2}]}}]}
""")
    gm = game.table(ada={}, bo={})
    wyrm = gm.bring_in("wyrm")
    said = gm.roll("breath", "6 1", who=wyrm)
    assert (said.count("goes from"), said.endswith("Bo’s HP goes from 6 to 4 of 6.")) == (1, True)
    assert gm.roll("bite", "11", who=wyrm, edge="advantage").startswith("11.")
    page = game.page("bestiary/")
    assert "Each character rolls “Save”. On “Bad”: That character loses 2 HP." in page
    assert "With advantage, roll d12" in page
