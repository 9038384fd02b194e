"""Mechanics that published games use every session, each played from the manual's recipes."""

import re

import pytest

from tests.hosting import CHECKOUT
from tests.kit.playing import recipe
from tests.support import Page, stored


def test_every_recipe_is_played_here():
    page = (CHECKOUT / "docs/manual/yaml-recipes.md").read_text("utf-8")
    played = [each.HEADING for each in globals().values() if getattr(each, "HEADING", "")]
    assert re.findall(r"^## (.*)", page, re.M) == played


class Recipe:
    HEADING = ""
    ADA = ()

    @pytest.fixture
    def game(self):
        return recipe(self.HEADING)

    @pytest.fixture
    def gm(self, game):
        return game.table(ada=dict(self.ADA), bo=dict(self.ADA))

    @pytest.fixture
    def builder(self, game):
        return Page("mine/builder", games=game.site.compendium).type(
            "write", field="name", value="A"
        )


class TestRollUnder(Recipe):
    HEADING = "Roll under, with slots and wounds"
    ADA = (
        ("playbook", "hunter"),
        ("stats", {"str": 12, "wil": 9, "hp": 3}),
        ("numbers", {"gold": 9}),
        ("gear", {"bow": 1, "jerkin": 1}),
    )

    def test_a_save_under_the_stats_present_value(self, gm):
        assert gm.roll("save", "12", stat="str").startswith("Passed.")
        gm.do("step_track", who="ada", key="str", by=-1)
        assert gm.roll("save", "12", stat="str").startswith("Failed. Ada, Save (STR 11)")

    def test_damage_less_armor_overflows_into_a_stat_and_then_a_save(self, gm):
        said = gm.roll("take_a_hit", "11", ask={"damage": 6})
        assert "HP goes from 3 to 0 of 3. Ada’s STR goes from 12 to 10 of 12. Failed." in said
        assert gm.roll("take_a_hit", ask={"damage": 1}).endswith("Ada loses no HP.")

    def test_a_scar_is_looked_up_by_the_hp_lost(self, gm):
        assert "Scars" not in gm.roll("take_a_hit", ask={"damage": 2})
        assert gm.roll("take_a_hit", ask={"damage": 3}).endswith("Scars: A cracked rib")

    def test_a_save_with_a_cost_for_failing_it(self, gm):
        assert "Shaken" not in gm.roll("face_a_horror", "9")
        assert gm.roll("face_a_horror", "10").endswith("Ada takes the condition Shaken.")

    def test_slots_with_bulky_and_weightless_items(self, gm):
        gm.do("carry", who="ada", item="bow", by=3).do("carry", who="ada", item="charm", by=20)
        assert "to 11, and the limit is 10" in gm.refused("carry", who="ada", item="bow", by=1)

    def test_an_item_that_a_player_types_in(self, gm):
        gm.write("Gear", "Odd helm", armor="1", load="2")
        assert gm.announcement == "Ada gains Odd helm. Ada’s Armor goes from 1 to 2."
        assert "Load 5 of 10" in gm.text

    def test_a_weapons_own_die(self, gm):
        axe = gm.write("Gear", "Axe", damage="D10")
        assert "Ada, Attack (Axe): 9 on d10." in gm.roll("attack", "9", pick=axe)
        assert "6 on d6" in gm.roll("attack", "6", ask={"weapon": "bow"})
        assert "Choose the weapon" in gm.refused(
            "make_roll", who="ada", roll="attack", pick="jerkin"
        )

    def test_rolled_hp_and_gold_one_swap_and_gear_from_a_background(self, builder):
        builder.do("choose_playbook", playbook="hunter")
        assert "Roll 3d6 for STR, WIL and Gold and d6 for HP." in builder.text
        builder.do("roll_stats", faces="1 1 1  6 6 6  4  2 2 2").do(
            "swap_stats", one="str", other="wil"
        )
        assert "no swap left" in builder.refused("swap_stats", one="str", other="wil")
        (made,) = stored(builder.records, "character")
        assert (made["stats"], made["numbers"]) == ({"str": 18, "wil": 3, "hp": 4}, {"gold": 6})
        assert (made["gear"], "Ready to play" in builder.text) == ({"bow": 1, "jerkin": 1}, True)

    def test_monsters_with_stat_blocks(self, game, gm):
        one, two = gm.bring_in("troll"), gm.bring_in("troll")
        gm.roll("attack", "6", pick="bow", target=two)
        foes = gm.records[f"table/{gm.route}"]["foes"]
        assert (foes[one]["marks"], foes[two]["marks"]) == ({}, {"hp": 5})
        assert "Bo’s HP goes from 3 to 1" in gm.roll("claws", "3 2", who=one, target="bo")
        assert "HP 9, STR 14, WIL 4, Armor 1, Claws 2d8 (keep the highest)" in game.page(
            "bestiary/"
        )

    def test_a_full_pack_sets_a_track_to_0_and_loads_may_be_fractions(self, gm):
        gm.do("carry", who="ada", item="gem", by=60)
        said = gm.said("carry", item="gem", by=1)
        assert "takes the condition Laden. Ada’s HP is now 0 of 0." in said
        assert "Load 9.1 of 10" in gm.text
        assert "HP is now 3 of 3" in gm.said("carry", item="gem", by=-1)


class TestPool(Recipe):
    HEADING = "A pool, with stress and clocks"

    def test_the_highest_of_a_pool_and_no_dice(self, gm):
        assert gm.roll("act", "2 5", stat="prowl").startswith("Partial.")
        assert gm.roll("act", "6 3", stat="sway").startswith("Bad.")

    def test_two_sixes(self, gm):
        assert gm.roll("act", "6 6", stat="prowl").startswith("Critical.")
        assert gm.roll("act", "6 6", stat="sway").startswith("Success.")

    def test_position_and_effect_are_asked_at_the_roll(self, gm):
        gm.do("add_counter", name="The vault", size=8)
        (vault,) = gm.records[f"table/{gm.route}"]["tabletop"]["counters"]
        ask = {"position": "desperate", "effect": "limited", "clock": vault}
        said = gm.roll("act", "4 1", stat="prowl", ask=ask)
        assert "(Prowl 2, Desperate, Limited, The vault)" in said
        assert said.endswith("“The vault” goes from 0 to 1 of 8. Alarm goes from 0 to 3 of 6.")

    def test_stress_of_6_less_the_highest_die(self, gm):
        said = gm.roll("resist", "2 4", stat="prowl")
        assert re.fullmatch(r"4\. Ada, Resist \(Prowl 2\): 2d6\. .* goes from 0 to 2 of 9.", said)

    def test_paying_stress_for_a_die(self, gm):
        said = gm.roll("act", "1 1 6", stat="prowl", ask={"push": True})
        assert re.fullmatch(r"Success.* Stress goes from 0 to 2 of 9.", said)

    def test_harm_written_in_words(self, gm):
        gm.write("harm", "Broken arm", level="severe")
        assert "Broken arm Level Severe" in gm.text

    def test_load(self, gm):
        gm.do("carry", who="ada", item="armor", by=1).refused(
            "carry", who="ada", item="armor", by=1
        )
        gm.do("set_value", who="ada", key="loadout", value="normal")
        assert "Load 4 of 5" in gm.do("carry", who="ada", item="armor", by=1).text

    def test_clocks(self, gm):
        assert gm.do("tick_clock", key="alarm", by=2).announcement == "Alarm goes from 0 to 2 of 6."


class TestMoves(Recipe):
    HEADING = "Moves on 2d6"
    ADA = (("playbook", "ranger"), ("gear", {"arrows": 1}))

    def test_2d6_moves(self, gm):
        verdicts = [gm.roll("defend", faces, stat="str")[:3] for faces in ("2 2", "2 3", "4 4")]
        assert verdicts == ["Mis", "Par", "Hit"]

    def test_xp_on_a_miss(self, gm):
        assert "XP goes from 0 to 1" in gm.roll("defend", "1 1", stat="str")

    def test_a_modifier_is_looked_up_from_a_score(self, game, gm):
        assert "(Wisdom 8): 6 on 2d6 − 1." in gm.roll("defend", "3 4", stat="wis")
        assert "13 to 15 gives 1; 16 to 17 gives 2; 18 or more gives 3." in game.page("")

    def test_a_classs_damage_die(self, gm):
        assert "Ada, Damage: 7 on d8." in gm.said("roll_dice", key="damage", faces="7")

    def test_damage_less_armor(self, gm):
        assert "HP goes from 20 to 16" in gm.roll("take_damage", ask={"amount": "5"})
        assert "Say what the amount is" in gm.refused("make_roll", who="ada", roll="take_damage")

    def test_hold_and_1_to_the_next_roll(self, gm):
        assert "costs 1 Hold, and Ada has 0" in gm.refused(
            "make_roll", who="ada", roll="open_a_gap"
        )
        assert "Hold goes from 0 to 3" in gm.roll("defend", "6 6", stat="str")
        assert "Forward goes from 0 to 1" in gm.roll("open_a_gap")
        assert re.search(
            r"on 2d6 \+ 2 \+ 1.*Forward goes from 1 to 0", gm.roll("defend", "1 1", stat="str")
        )

    def test_ammunition_and_uses(self, gm):
        assert "Shoot again (1 Ammo) or Step into danger" in gm.roll("volley", "4 4", pick="arrows")
        assert "Ada’s Arrows: Ammo goes from 3 to 2 of 3." in gm.said(
            "answer_offer", choice="waste"
        )

    def test_monsters(self, gm):
        goblin = gm.bring_in("goblin")
        assert "Goblin’s HP goes down." in gm.roll("volley", "4 4 3", pick="arrows", target=goblin)
        gm.roll("study", target=goblin)
        assert "Goblin’s HP goes from 1 to 0" in gm.roll(
            "volley", "4 4 8", pick="arrows", target=goblin
        )


class TestOneAgainstTwo(Recipe):
    HEADING = "One die against two"

    def test_one_die_against_two(self, gm):
        verdicts = [
            gm.roll("face_danger", it, stat="iron")[:4] for it in ("4 6 7", "4 5 6", "4 5 4")
        ]
        assert verdicts == ["Miss", "Weak", "Stro"]
        assert "action 6 on d6 + 2, challenge 2d10." in gm.announcement

    def test_matching_dice(self, gm):
        assert gm.roll("face_danger", "1 9 9 2", stat="iron").endswith("Twists: A sudden storm")

    def test_gaining_momentum(self, gm):
        assert "Momentum goes from 2 to 3" in gm.roll("face_danger", "6 1 2", stat="iron")

    def test_spending_it_after_the_roll(self, gm):
        gm.do("step_track", who="ada", key="momentum", by=7)
        assert "choose Burn momentum" in gm.roll("face_danger", "1 7 8", stat="iron")
        said = gm.said("answer_offer", choice="burn")
        assert said.startswith("Strong hit. Ada, Burn momentum: action 9, challenge 2d10.")
        assert said.endswith("goes from 9 to 2. Ada’s Momentum goes from 2 to 3.")

    def test_three_meters(self, gm):
        gm.do("mark_to", who="ada", key="supply", to=3, was=5)
        assert "(Supply 3): action 4" in gm.roll("face_danger", "1 9 10", stat="supply")

    def test_named_vows_with_progress(self, gm):
        vow = gm.write("vows", "Find my sister", rank="dangerous")
        assert "Find my sister: Ticks goes from 0 to 8 of 40." in gm.roll("milestone", pick=vow)

    def test_a_roll_of_that_progress(self, gm):
        vow = gm.write("vows", "Find my sister")
        gm.roll("milestone", pick=vow)
        assert gm.roll("fulfill", "3 9", pick=vow).startswith("Undone.")
        assert gm.roll("fulfill", "2 9", pick=vow).endswith("Ada loses Find my sister.")

    def test_oracles(self, gm):
        assert "An old friend" in gm.do("roll_oracle", table="twists", faces="1").announcement


class TestFateDice(Recipe):
    HEADING = "Fate dice and aspects"
    ADA = (("stats", {"careful": 3, "flashy": 1}),)

    def test_4df_against_opposition(self, gm):
        said = gm.roll("overcome", "+ - 0 0", stat="careful", ask={"opposition": 3})
        assert said.startswith("Tie. Ada, Overcome (Careful +3, Opposition 3): 3 on 4dF + 3.")

    def test_approaches(self, builder):
        builder.do("place_value", key="flashy", value=3).do("place_value", key="careful", value=1)
        assert builder.announcement == "Careful +1, Flashy +3"

    def test_aspects(self, builder):
        assert "Aspects: write 2 more." in builder.text
        builder.do("write_entry", of="aspects", values={"name": "Last of the sky knights"})
        assert "Aspects: write 1 more." in builder.text

    def test_a_point_spent_after_the_roll_for_2_or_a_re_roll(self, gm):
        gm.roll("overcome", "- - - -", stat="flashy", ask={"opposition": 2})
        assert "Add 2: −1 on 4dF + 1 + 2" in gm.said("answer_offer", choice="boost")
        said = gm.said("answer_offer", choice="again", faces="0 0 0 0")
        assert re.match(r"Success. .*: 3 on .*Fate points goes from 2 to 1", said)
        assert gm.said("answer_offer").endswith("Ada keeps the roll.")

    def test_stress_and_written_consequences(self, gm):
        gm.do("mark_to", who="ada", key="stress", to=2, was=0)
        for _ in range(3):
            gm.roll("soak", ask={"words": "Sprained ankle", "shifts": "4"})
        assert gm.text.count("Sprained ankle Shifts 4") == 3
        gm.refused("make_roll", who="ada", roll="soak", ask={"words": "Another"})

    def test_aspects_on_the_scene(self, gm):
        values = {"name": "On fire", "free_uses": 2}
        said = gm.said("write_entry", of="scene", values=values, shared=True)
        assert said == "On fire is added to The scene."
        gm.do("step_track", who="bo", key="stress", by=1)
        said = gm.roll("new_scene", who="")
        assert said.endswith("On fire is taken from The scene. Bo’s Stress goes from 1 to 0 of 3.")


class TestSkillDice(Recipe):
    HEADING = "A die for each skill"

    def test_a_skills_die(self, gm):
        climb = gm.write("skills", "Climbing", die="d10")
        assert "10 on d10" in gm.roll("risk", "10", ask={"skill": climb})
        assert "3 on d6" in gm.roll("risk", "3")

    def test_hindrance(self, gm):
        assert "(Hindered): 4 on d4" in gm.roll("risk", "4", ask={"hindered": True})

    def test_a_helpers_die(self, gm):
        assert "7 on the higher of d6 and d8" in gm.roll("risk", "1 7", ask={"help": "d8"})

    def test_written_skills_step_up_a_die_size(self, gm):
        train = {"advance": "train", "choice": gm.write("skills", "Climbing", die="d10")}
        assert "Climbing: Die goes from d10 to d12." in gm.said("buy_advance", **train)
        gm.refused("buy_advance", who="ada", **train)

    def test_breaking_an_item(self, gm):
        gm.do("carry", who="ada", item="vest", by=1)
        assert gm.roll("defend", pick="vest").endswith("Ada’s Vest: Broken is ticked.")
        gm.refused("make_roll", who="ada", roll="defend", pick="vest")

    def test_credits(self, gm):
        assert gm.roll("buy", pick="vest").endswith("Credits goes from 2 to 1. Ada gains Vest.")


class TestOneNumber(Recipe):
    HEADING = "One number"

    def test_one_number(self, builder):
        assert "Number goes from 2 to 5." in builder.type("set_number", key="number", value=6).text

    def test_counting_over_or_under_it(self, gm):
        assert gm.roll("brains", "2").startswith("Barely.")
        assert gm.roll("heart", "2").startswith("It goes wrong.")

    def test_extra_dice(self, gm):
        assert gm.roll("heart", "4 5 1", ask={"prepared": 1, "expert": 1}).startswith("Well done.")

    def test_a_die_that_shows_it_exactly(self, gm):
        assert gm.roll("brains", "3").endswith("Ask the GM one question.")

    def test_help(self, gm):
        assert "Bo’s Help goes from 0 to 1" in gm.roll("help", "1", ask={"friend": "bo"})
        assert gm.roll("brains", "1 1", who="bo").startswith("Well done.")


class TestColors(Recipe):
    HEADING = "Dice of several colors"
    ADA = (("picks", {"skills": ["fight"]}), ("gear", {"axe": 1}))

    def attack(self, gm, faces):
        return gm.roll("test", faces, stat="strength", ask={"skill": "fight", "tool": "axe"})

    def test_a_stat_and_a_skill_chosen_together(self, gm):
        said = self.attack(gm, "1 2 3 4 5")
        assert "(Strength 3, Fight, Axe): base 3d6, trained d6, gear d6." in said

    def test_counting_sixes(self, gm):
        assert self.attack(gm, "1 2 3 4 6").startswith("Success.")

    def test_pushing(self, gm):
        assert self.attack(gm, "1 2 3 1 5").startswith("Failure.")
        assert gm.said("answer_offer", choice="push", faces="2 2 6 2").startswith("Success.")
        gm.refused("answer_offer", who="ada", choice="push")

    def test_ones_are_counted_by_the_dies_color(self, gm):
        self.attack(gm, "1 2 3 1 5")
        said = gm.said("answer_offer", choice="push", faces="1 2 1 2")
        assert "1 on a d6 (trained)" in said
        assert said.endswith("Ada’s Strength goes from 3 to 1 of 3.")

    def test_damage_shrinks_the_pool(self, gm):
        gm.do("step_track", who="ada", key="strength", by=-2)
        assert "base d6," in self.attack(gm, "1 2 3")

    def test_gear_wears(self, gm):
        self.attack(gm, "6 6 6 6 1")
        assert gm.said("answer_offer", choice="push").endswith("Axe: Bonus goes from 1 to 0 of 1.")


class TestTheTable(Recipe):
    HEADING = "Rolls that read the table"

    def test_a_roll_needs_a_condition_and_reads_tracks_and_options(self, gm):
        gm.refused("make_roll", who="ada", roll="ambush")
        gm.do("set_condition", who="ada", key="hidden", has=True)
        gm.do("step_track", who="ada", key="wounds", by=2).do(
            "step_shared_track", key="light", by=-1
        )
        gm.do("choose_option", option="weather", choice="wet")
        said = gm.roll("ambush", "6")
        assert re.match(r"5\. .* on d6 − 2 − 1 \+ 2.*clears the condition Hidden", said)
