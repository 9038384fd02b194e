import re

import pytest
import yaml

from macros.workshop import changed_rules
from macros.workshop.yaml_edits import edited
from rules_py.house_rules import HouseRules
from tests.macros.workshop.working import Workshop
from tests.support import GAMES, library, stored, upload


@pytest.mark.parametrize("game", [*GAMES, "dungeon"])
def test_each_number_is_a_box_named_by_its_path_beside_its_rule(game):
    shop = Workshop(game)
    numbers = [each for each in shop.game.values.values() if each.kind in ("whole", "decimal")]
    assert len(numbers) > 5
    assert {each.path: shop.value_of(each.path) for each in numbers} == {
        each.path: each.written for each in numbers
    }
    assert [each.path for each in numbers if not each.rule and "modifier" not in each.path] == []
    assert shop.records == {}


def test_a_game_in_yaml_has_labels_in_its_own_words():
    values = Workshop("heist").game.values
    labels = {
        "rolls.act.outcomes.bad.mark.xp": "Make a move, Trouble: XP marked",
        "rolls.cover_up.do.0.tick.alarm": "Cover it up: Ticks of Alarm",
        "playbooks.face.start.talk": "Face: Starting Talk",
        "gear.items.fog.fields.uses": "Flask of fog: Uses",
    }
    assert {path: values[path].label for path in labels} == labels
    assert "actions.flashback.do.1.with.name" not in values  # it is a formula, and no name


def test_the_few_that_matter_most_come_first_and_what_is_no_rule_is_left_out():
    names = re.findall(r'<(?:input|select) [^>]*name="([^"]*)"', Workshop("wizarding").html)
    assert names[:3] == ["trouble_face", "trouble_on", "dice.0"]
    assert not [each for each in names if re.search("charted|offers|tint", each)]


def test_a_rule_in_the_book_leads_to_its_own_values_and_to_a_ruling_about_it():
    shop = Workshop("wherewithal", "rule.botch")
    assert re.search(r'<input [^>]*name="([^"]*)"', shop.html)[1] == "contests.botch_multiple"
    shop = Workshop("wizarding", "rule.out_of_control")  # its text mentions the dice too
    assert re.search(r'<input [^>]*name="([^"]*)"', shop.html)[1] == "out_of_control_by"
    shop = Workshop("wherewithal", "rule.free_descriptors")
    assert "This rule has no number to change" in shop.text
    assert "Strike “Descriptors cost nothing”" in shop.text


def test_the_editions_own_value_is_no_change_however_it_is_typed():
    shop = Workshop("wherewithal").change({"creation.points": 90, "sorcery.multiple": "1,5"})
    assert shop.change({"creation.points": " 75"}).stored["changes"] == {"sorcery.multiple": "1,5"}


@pytest.mark.parametrize(
    ("game", "path", "typed", "said"),
    [
        ("wherewithal", "creation.points", "lots", "This needs a whole number, not “lots”."),
        ("wherewithal", "creation.points", "", "This is empty."),
        ("wherewithal", "creation.points", "5000", "needs a number from 0 to 999"),
        ("wherewithal", "dice.14.cost", "5", "A d13 is better than a d14, so it cannot cost less."),
        ("wizarding", "dice.0", "6", "This needs one or more dice, each smaller than the one"),
        ("wizarding", "trouble_face", "4", "This needs a face below 4"),
        ("heist", "tracks.xp.size", "x", "This needs a whole number"),
    ],
)
def test_a_mistake_is_told_as_it_is_typed_and_kept_to_be_mended(game, path, typed, said):
    shop = Workshop(game).change({path: typed})
    assert said in shop.text
    assert shop.value_of(path) == typed


def test_of_two_changes_only_the_one_that_clashes_is_left_out():
    shop = Workshop("wherewithal").change({"dice.4.cost": 70, "dice.14.cost": 5, "dice.5.cost": 68})
    rules = yaml.safe_load(shop.download().read("games/wherewithal/rules.yaml"))
    assert [rules["dice"][die]["cost"] for die in (14, 5, 4)] == [1, 68, 70]


def test_a_price_list_that_is_half_typed_leaves_the_other_changes_in_force():
    prices = dict(zip(range(14, 4, -1), (4, 8, 14, 22, 30, 40, 50, 60, 72, 85), strict=True))
    shop = Workshop("wherewithal").change({"creation.points": 150})
    shop.change({f"dice.{die}.cost": cost for die, cost in prices.items()})
    assert shop.text.count("A d4 is better than a d5") == 2  # under its box, and in Checks
    assert "This waits for “d13: Price”" in shop.text
    assert "10 changes do not fit, and are left out." in shop.do("use").text
    assert "of 150 points" in shop.open("wherewithal/builder").text
    assert "left out" not in shop.change({"dice.4.cost": 100}).text


def test_however_many_changes_clash_those_elsewhere_still_apply(monkeypatch):
    monkeypatch.setattr(changed_rules, "MOST_CHECKS", 2)
    changes = {"dice.14.cost": "7", "dice.13.cost": "9", "dice.9.cost": "40", "pool.start": "3"}
    changed = Workshop("wherewithal").game.rules_under(HouseRules(changes=changes))
    assert changed.edition.rules.pool.start == 3
    assert changed.misfits.keys() == changes.keys() - {"pool.start"}


def test_the_slower_checks_follow_an_edit():
    shop = Workshop("wherewithal").change({"creation.points": 60, "options.rerolls.default": "own"})
    assert "Checking the book" in shop.text
    assert "The ready-made Mara Quill is not legal now. These dice" in shop.settle().text
    assert re.search("no longer play out: [^.]*“Winning the hard way”", shop.text)
    assert "Spend 60 points" in shop.text


def test_a_ruling_that_was_never_written_stays_out_of_the_book():
    shop = Workshop("wherewithal").rule("Pets", "").do("add_ruling")
    written = yaml.safe_load(shop.download().read("games/wherewithal/house_rulings.yaml"))
    assert [each["title"] for each in written["rulings"].values()] == ["Pets"]


def test_a_ladder_gains_and_loses_steps():
    shop = Workshop("wizarding").change({"dice.1": "", "dice.5": "D3,"})
    assert [shop.value_of(f"dice.{at}") for at in range(7)] == ["12", "", "8", "6", "4", "3", ""]
    assert "dice: [12, 8, 6, 4, 3]\n" in shop.download().read("games/wizarding/rules.yaml").decode()


def test_a_run_of_typing_is_one_step_to_undo():
    shop = Workshop("wherewithal").change({"pool.start": 5})
    shop.change({"creation.points": 9}).change({"creation.points": 90})
    assert shop.do("undo").stored["changes"] == {"pool.start": "5"}
    assert shop.do("redo").value_of("creation.points") == "90"


def test_a_set_is_named_trashed_restored_and_backed_up():
    shop = Workshop("wherewithal").change({"creation.points": 90}).type("rename", name="Epic")
    body = shop.stored
    page = library(shop.records)
    assert "Epic" in page.text
    backup = page.do("back_up").reply["download"]["text"]
    elsewhere = library().do("preview_file", file=upload(backup)).do("confirm_import")
    assert stored(elsewhere.records, "ruleset") == [body]
    assert (
        Workshop("wherewithal", body["id"], elsewhere.records).do("undo").stored["name"] != "Epic"
    )

    shop.do("use").do("delete")
    assert stored(shop.records, "ruleset") == []
    assert "of 75 points" in shop.open("wherewithal/builder").text
    assert shop.do("restore", id=shop.view["just_deleted"]).stored == body


def test_a_copy_and_a_new_set_leave_the_first_alone():
    shop = Workshop("wherewithal").change({"creation.points": 90})
    shop.do("copy").change({"creation.points": 60}).do("start_new").change({"pool.start": 3})
    assert {each["name"]: each["changes"] for each in stored(shop.records, "ruleset")} == {
        "Our house rules": {"creation.points": "90"},
        "Our house rules (2)": {"creation.points": "60"},
        "Our house rules (3)": {"pool.start": "3"},
    }


def test_a_sets_name_is_told_apart_only_from_those_of_its_own_game():
    other = Workshop("wizarding").change({"trouble_on": "any"})
    shop = Workshop("wherewithal", records=other.records).change({"pool.start": 3})
    assert shop.stored["name"] == other.stored["name"]


def test_after_a_release_what_no_longer_fits_is_listed_and_the_rest_applies():
    shop = Workshop("wherewithal").change({"creation.points": 90})
    shop.stored["changes"]["creation.luck"] = "3"
    shop.stored["changes"]["dice.4.cost"] = "50"
    shop.stored["struck"] = ["long_gone"]
    shop = Workshop(
        "wherewithal", shop.route, {k: dict(v) for k, v in shop.records.items() if "ruleset/" in k}
    )
    assert "One change does not fit" in shop.text.partition("What matters most")[0]
    assert "creation.luck: 3. This edition has no such value now." in shop.text
    assert "The struck ruling “long_gone” is no longer in the book." in shop.text
    assert "of 90 points" in shop.do("use").open("wherewithal/builder").text


@pytest.mark.parametrize(
    ("text", "changes", "expected"),
    [
        ("a: &n 1 # one\nb: *n\n", {"a": "2"}, "a: &n 2 # one\nb: *n\n"),
        ("a: >-\n  Old\n  name\nb: 1\n", {"a": "No"}, 'a: "No"\nb: 1\n'),
        ("o:\n  name: x # n\n", {"o.default": "y"}, "o:\n  default: y\n  name: x # n\n"),
        ("d:\n- 8 # a\n- 6 # b\n", {"d": ["9"]}, "d:\n- 9 # a\n # b\n"),
        ("d:\n  - 8\ne: 1\n", {"d": ["8", "6"]}, "d:\n  - 8\n  - 6\ne: 1\n"),
        ("é: 1\r\nd: [8, 6, 4]\r\n", {"d": ["9"], "é": "2"}, "é: 2\r\nd: [9]\r\n"),
    ],
)
def test_yaml_is_edited_in_place(text, changes, expected):
    assert edited(text, changes) == expected
