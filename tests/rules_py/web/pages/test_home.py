"""The home page's list of what to continue."""

import re

from tests.live import HOST, Device, LiveTable
from tests.support import GAMES, Page, compendium

SITE = compendium(*GAMES)


def at(day, records, widget, site=SITE):
    page = Device(widget, records=records, games=site)
    page.now = f"2030-01-{day:02}T12:00:00Z"
    return page


def links(records):
    home = at(20, records, "continue").do("refresh")
    return home, re.findall(r'href="https://example.test/games/([^"]*)">([^<]*)', home.html)


def test_the_latest_comes_first_and_a_gms_party_last():
    records = {}
    school = at(1, records, "wizarding/table").do("start", name="School", sample=True)
    at(2, records, "wherewithal/builder").type("write", field="name", value="Zed")
    at(3, records, "wherewithal/table").do("start", name="Post").do("take_note", text="We set off.")
    school.now = "2030-01-04T12:00:00Z"
    school.do("correct_clock", chapter=2, session=3)
    home, found = links(records)
    assert [name for _, name in found][:3] == ["School", "Post", "Zed"]
    assert found[0][0] == f"wizarding/table/#{school.route}"
    assert "Wren Okafor" in [name for _, name in found][3:]
    assert (
        "Session 3. Book 1, Chapter 2: Thrown together. Wizarding table · played Fri 4 Jan"
    ) in home.text
    assert "Post We set off." in home.text
    assert "Thirteenth" not in home.html


def test_a_note_an_undo_and_a_redo_each_count_as_playing():
    records = {}
    post = at(1, records, "wherewithal/table").do("start", name="Post")
    taps = [("take_note", {"text": "We set off."}), ("undo", {}), ("redo", {})]
    taps += [("rename_table", {"name": "Fen"}), ("undo", {}), ("redo", {})]
    for day, (action, args) in enumerate(taps, 2):
        post.now = f"2030-01-{day:02}T12:00:00Z"
        post.do(action, **args)
        assert re.search(rf"played \w+ {day} Jan", links(records)[0].text), action


def test_a_game_in_yaml_is_listed_too():
    records, site = {}, compendium("starter")
    at(1, records, "starter/table", site).do("start", name="Post")
    assert "Post sits down to play." in at(2, records, "continue", site).text


def test_a_seat_leads_back_to_its_live_table():
    gm = Page("wizarding/table", games=SITE).do("start", name="School", sample=True)
    phone = LiveTable(gm).join("Wren Okafor")
    home, found = links(phone.records)
    assert (f"wizarding/join/#{HOST}", "School") in found
    assert "You play Wren Okafor. Session 1." in home.text
    assert "Wizarding seat · played Wed 2 Jan" in home.text


def test_only_a_few_of_many_characters_are_read():
    records = {}
    builder = at(1, records, "wizarding/builder").do("surprise")
    for number in range(100):
        records[f"character/c{number}"] = {
            **records[f"character/{builder.route}"],
            "id": f"c{number}",
        }
        records[f"changed/c{number}"] = f"2029-01-01T00:00:{number % 60:02}Z"
    home, found = links(records)
    assert len(found) == 8
    assert found[0][0].endswith(builder.route)
    assert "character/" not in home.reads


def test_what_is_undated_is_listed_and_what_is_unreadable_is_not():
    records = {"table/bad": "?", "character/bad": 3, "live/guest/bad": []}
    at(1, records, "wizarding/builder").type("write", field="name", value="<b>Old")
    records = {key: body for key, body in records.items() if not key.startswith("changed/")}
    assert [name for _, name in links(records)[1]] == ["&lt;b&gt;Old"]
