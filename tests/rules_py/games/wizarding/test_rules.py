"""House editions: data that contradicts itself is caught, and changed data is followed."""

import pytest

from tests.rules_py.games.wizarding.playing import Group, house_edition, sample_table
from tests.support import Page


def bell(rules):
    return rules["adventures"]["thirteenth_bell"]


@pytest.mark.parametrize(
    ("edit", "place"),
    [
        (lambda r: r["abilities"].pop("confidence"), "abilities"),
        (lambda r: r["abilities"].update(green={"name": "Green"}), "colors.green"),
        (lambda r: r["creation"].update(youngest=14), "creation.youngest"),
        (lambda r: [r["colors"].pop(key) for key in ("green", "purple")], "colors"),
        (lambda r: [each.update(learned_later=True) for each in r["colors"].values()], "colors"),
        (lambda r: r["tokens"]["red"].update(tint="red;top:0"), "tokens.red.tint"),
        (lambda r: r.update(dice=[]), "dice"),
        (lambda r: r.update(dice=[8, 8, 4]), "dice"),
        (lambda r: r.update(trouble_face=4), "trouble_face"),
        (lambda r: r.update(tokens={}), "tokens"),
        (lambda r: r.update(chapters=[]), "chapters"),
        (lambda r: r["chapters"].pop(), "chapters.7.kind"),
        (lambda r: r["options"].pop("wild_trouble"), "options"),
        (
            lambda r: bell(r)["solution"].update(owl="An owl did it."),
            "adventures.thirteenth_bell.solution.owl",
        ),
        (
            lambda r: bell(r)["clues"][0]["shows"].append("owl"),
            "adventures.thirteenth_bell.clues.0.shows",
        ),
        (lambda r: r["samples"].update(given_names=[]), "samples.given_names"),
        (lambda r: r["samples"]["things"].update(nobody=[]), "samples.things.nobody"),
    ],
)
def test_a_contradiction_is_reported_where_it_stands(edit, place):
    flaws = house_edition(edit).edition("wizarding").rules.flaws()
    assert [str(flaw).partition(":")[0] for flaw in flaws] == [place]


def lavish(rules):
    rules["abilities"]["luck"] = {"name": "Luck"}
    rules["abilities"]["confidence"]["name"] = "Nerve"
    rules["colors"]["gold"] = {"name": "Gold", "side": "target", "tint": "#ccaa00"}
    rules["creation"]["abilities"]["points"] = 6
    rules["chapters"] = [{"title": "Alone", "goal": "Get lost."}]
    rules["dice"] = [20, 6]
    rules["xp"]["price_per_level"] = 3


def test_the_builder_follows_a_house_edition():
    page = Page("wizarding/builder", games=house_edition(lavish))
    page.do("spend_point", key="luck", by=1).do("spend_point", key="gold", by=1)
    assert "5 of 6 Ability points" in page.text
    assert "Gold and Silver magic 1 95.0% 83.3%" in page.text
    assert "Your Nerve is 1" in page.text
    assert "Ready to play" in page.do("surprise").text


def test_the_table_follows_a_house_edition():
    page, party = sample_table(house_edition(lavish))
    assert "Get lost." in page.text
    assert "Luck 1d20" in page.text
    assert "d6" in page.do("declare_trouble", who=party[0], token="red").announcement
    assert "Book 1 ends" in page.do("declare_trouble", who=party[0], token="red").announcement
    assert "Raise Nerve to 3 6 XP" in page.do("end_session").do("set", panel="session").text


def test_a_table_from_a_longer_edition_plays_on():
    group = Group(house_edition(lavish).edition("wizarding"))
    group.play = group.play.with_table(chapter=7, troubles=4)
    assert group.die == 6
    assert group.do("declare_trouble", who="kip", token="red").table.book == 2


def test_a_character_from_another_edition_is_drawn_everywhere():
    house = Page("wizarding/builder", games=house_edition(lavish))
    house.do("spend_point", key="luck", by=1).do("spend_point", key="gold", by=1)
    house.do("write", field="trait_kind", value="familiar")
    for widget in ("builder", "sheet"):
        text = Page(f"wizarding/{widget}", house.route, house.records).text
        assert all(f"“{key}”" in text for key in ("luck", "gold", "familiar"))
    assert "Unnamed character" in Page("wizarding/paper", house.route, house.records).text
    table = Page("wizarding/table", records=house.records).do("start").do("seat", who=house.route)
    assert "Charm 1d12" in table.do("set", panel="play").text
    assert "No spells 40" in table.do("set", panel="gm").text
