"""The cast, the counters and the corrections, which are the same in every game."""

import re
from copy import deepcopy

import pytest

from rules_py.compendium import Compendium
from tests.live import LiveTable
from tests.support import Page, cast_of, game_data, library, stored


@pytest.fixture(params=["wizarding", "wherewithal", "starter"])
def gm(request):
    return Page(f"{request.param}/table").do("start", sample=True)


def table_of(gm):
    return gm.records[f"table/{gm.route}"]


def seated(gm):
    live, party = LiveTable(gm), table_of(gm)["party"][:2]
    return live, party, [live.join(gm.records[f"character/{who}"]["name"]) for who in party]


def test_a_person_is_revealed_to_some_and_then_to_all_but_never_their_secret(gm):
    live, (first, _), (one, other) = seated(gm)
    words = {"name": "Zog", "about": "Green.", "secret": "The heir.", "notes": "Hums."}
    (key,) = (
        key for key, it in cast_of(gm.do("save_person", **words)).items() if it["name"] == "Zog"
    )
    assert "Zog" not in gm.do("set", panel="gm" if "wizarding" in gm.widget else "cast").text
    assert all(each in gm.do("set", curtain="cast").text for each in words.values())
    gm.do("reveal_person", key=key, to=first)
    assert ("Green." in one.text, "Zog" in live.heard(other)) == (True, False)
    assert "You meet Zog. Green." in gm.do("reveal_person", key=key).announcement
    assert "Green." in other.text
    assert not re.search("The heir|Hums", live.heard(one) + live.heard(other))


def test_counters_and_clocks_are_kept_shown_hidden_and_removed(gm):
    live, _, (phone, _) = seated(gm)
    gm.do("add_counter", name="Doom", size=2, shown=False)
    *_, doom = table_of(gm)["tabletop"]["counters"]
    gm.do("step_counter", key=doom, by=2)
    assert "from 0 to 2" in gm.refused("step_counter", key=doom, by=1)
    assert "Doom" not in live.heard(phone) + gm.text
    gm.do("reveal_counter", key=doom, shown=True).do("add_counter", name="Torches", start=5)
    assert "Doom 2/2 Torches 5" in phone.text
    assert "no longer" in gm.do("remove_counter", key=doom).refused("step_counter", key=doom, by=-1)


def test_a_characters_numbers_are_corrected_in_the_party_tab(gm):
    who = table_of(gm)["party"][0]
    gm.do("set", panel="party", correcting_who=who)
    label, value, key = re.search(
        r'>([^<]+)</label>\s*<input[^>]*value="(\d+)"[^>]*name="numbers\.([^"]+)"', gm.html
    ).groups()
    assert "the same as before" in gm.refused("correct_numbers", who=who, numbers={key: value})
    gm.do("correct_numbers", who=who, numbers={key: int(value) + 1})
    assert f"corrected by hand. {label}: {value} to {int(value) + 1}." in gm.announcement


def test_a_correction_is_refused_if_a_number_has_changed_since_its_form_was_drawn(gm):
    who = table_of(gm)["party"][0]
    gm.do("set", panel="party", correcting_who=who)
    value, key = re.search(r'value="(\d+)"[^>]*name="numbers\.([^"]+)"', gm.html).groups()
    gm.open(gm.widget, gm.route).do("correct_numbers", who=who, numbers={key: int(value) + 1})
    assert "has just changed" in gm.refused("correct_numbers", who=who, numbers={key: value})


def test_a_game_in_yaml_loads_an_adventures_people_and_counters():
    data = deepcopy(game_data("starter"))
    cast = [{"name": "The warden", "secret": "Asleep."}]
    job = {"title": "The job", "cast": cast, "counters": {"oil": {"name": "Oil", "start": 4}}}
    data["rules"]["adventures"] = {"job": job}
    gm = Page("starter/table", games=Compendium({"starter": data})).do("start", sample=True)
    gm.do("load_adventure", adventure="job").do("step_counter", key="job-oil", by=-1)
    gm.do("load_adventure", adventure="job")
    assert [each["secret"] for each in cast_of(gm).values()] == ["Asleep."]
    assert "Oil − 3 +" in gm.text


def test_wherewithals_adventure_has_its_coins():
    assert "Coins (hours to spare) − 3 +" in Page("wherewithal/table").do("start", sample=True).text


def test_a_copy_of_a_table_has_its_own_party_and_names():
    gm = Page("wizarding/table").do("start", sample=True)
    wren = table_of(gm)["party"][0]
    gm.do("declare_trouble", who=wren, token="red")
    before = dict(gm.records)
    library(gm.records).do("copy_table", id=gm.route).do("copy_table", id=gm.route)
    tables = {each["name"]: each for each in stored(gm.records, "table")}
    assert sorted(tables) == ["Sample party", "Sample party (copy 2)", "Sample party (copy)"]
    copy = gm.open("wizarding/table", tables["Sample party (copy)"]["id"])
    assert 'aria-label="1 Red token"' in copy.html
    assert "Wren Okafor takes one Red token" in copy.do("set", panel="journal").text
    copy.do("correct_character", who=table_of(copy)["party"][0], xp=5)
    assert {key: gm.records[key] for key in before} == before


def test_other_options_get_one_notice_which_can_be_dismissed():
    gm = Page("wherewithal/table").do("start", sample=True)
    gm.do("choose_option", option="prices", choice="steeper")
    assert gm.text.count("built under other options") == 1
    assert "other options" not in gm.do("accept_options").open(gm.widget, gm.route).text
    assert "other options" in gm.do("choose_option", option="dice", choice="usual").text


def test_a_character_made_from_the_party_tab_has_the_tables_options():
    gm = (
        Page("wherewithal/table").do("start").do("choose_option", option="prices", choice="steeper")
    )
    code = re.search(r'builder/#([^"]+)">Make a character', gm.html)[1]
    (made,) = stored(gm.open("wherewithal/builder", code).do("surprise").records, "character")
    assert made["options"]["prices"] == "steeper"
