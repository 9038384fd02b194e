"""What people stored with the release opens whole, and they can play on."""

import json
import re

import pytest

from tests.live import HOST, Device, LiveTable
from tests.released.frozen import PLAYED, content_of, saved
from tests.released.looking import in_play, on_screen, words_in
from tests.support import Page, stored, upload

DATABASE, LINKS, UNDO = saved("database"), saved("links"), saved("undo")
TABLES = {each["name"]: each for each in stored(DATABASE, "table")}
LIVE = {each["game"]: each for each in TABLES.values() if f"live/host/{each['id']}" in DATABASE}
# What the player at each live table has been shown, and what they must never be sent.
SHOWN_AND_SECRET = {
    "wizarding": (
        ["Cook Marrow", "He smells of tar.", "A wet footprint", "He hums when he lies."],
        ["A passing nun", "He cut the rope.", "A comb lies", "in love with the tide", "homesick"],
    ),
    "wherewithal": (
        ["Captain Reed", "Who holds the gate?"],
        ["owes the Guild", "The flooded stair", "The gate groans"],
    ),
    "night_post": (
        ["Mother Soot", "She sweeps the belfries.", "The rising tide", "I owe the Tollman a song."],
        ["She reads the mail.", "keeps a bridge", "His daughter sorts", "Her parcel has"],
    ),
    "nerve_club": (
        ["Big Sal is watching.", "Pip will cry.", "Mo fears the dark.", "You are up next, Mo."],
        ["marbles", "not empty", "Mo will be caught.", "Pip fears geese.", "Mo will run."],
    ),
}


@pytest.fixture
def browser(site):
    """The Characters page of the browser that played."""
    return Page("characters", records=saved("database"), games=site.compendium)


@pytest.fixture
def empty(site):
    return Page("characters", games=site.compendium)


@pytest.fixture(params=["database", "backup"])
def home(request, browser, empty):
    """That browser, and then a new one into which its backup is imported."""
    if request.param == "database":
        return browser
    file = upload(content_of("saves", "backup.rollbook.json"))
    return empty.do("preview_file", file=file).do("confirm_import")


def table_called(name, home):
    return home.open(f"{TABLES[name]['game']}/table", TABLES[name]["id"])


def name_of(id):
    body = DATABASE.get(f"table/{id}") or DATABASE[f"character/{id}"]
    return f"{body['game']} {body['name']}"


def assert_holds(new, old, game):
    """Rollbook may rearrange its own games' fields, and must keep their words and numbers."""
    old = {key: value for key, value in old.items() if key not in ("format", "game")}
    assert words_in(old) - words_in(new) == set()
    same = [key for key in old if key in new and isinstance(old[key], int | str)]
    for key in old if game == "nerve_club" else same:
        assert new[key] == old[key], key


def test_everything_is_listed_and_nothing_is_set_aside(home):
    assert "Set aside" not in home.text
    for body in (*stored(DATABASE, "character"), *TABLES.values()):
        assert body["name"] in home.text


def test_every_table_opens_whole_and_shows_its_journal(home):
    for name, body in TABLES.items():
        table = table_called(name, home)
        play = in_play(table)
        assert_holds(play["table"], body, body["game"])
        for character, who in zip(play["party"], body["party"], strict=True):
            assert_holds(character, DATABASE[f"character/{who}"], body["game"])
        journal = table.do("download_journal").reply["download"]["text"]
        for line in stored(DATABASE, f"journal/{body['id']}"):
            assert line["undone"] or line["text"] in journal.replace("\\", "")


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("Thursday school", ["A passing nun", "He cut the rope.", "The well overflows."]),
        ("The last bell", ["A dark deed", "Ada cuts the bell rope."]),
        ("The guessing", ["He is afraid of jam.", "He is a picky eater."]),
        ("Thursday fen", ["The gate groans", "He owes the Guild his boat.", "Gudrun the troll"]),
        ("The ambush", ["Does Eli see it coming?", "A loud decoy", "She never misses twice."]),
        ("Thursday post", ["His daughter sorts the mail.", "Quick Sabine", "The rising tide"]),
        ("Thursday club", ["The mill is not empty.", "Pip took her marbles.", "Pip fears geese."]),
    ],
)
def test_the_gm_can_find_what_they_left(browser, name, words):
    found = on_screen(table_called(name, browser))
    assert [each for each in words if each not in found] == []


def test_every_character_opens_and_no_sheets_words_are_lost(home):
    for body in stored(DATABASE, "character"):
        for widget in ("builder", "sheet", "paper"):
            assert body["name"] in home.open(f"{body['game']}/{widget}", body["id"]).html
        home.open(f"{body['game']}/sheet", body["id"]).do("take_note", text="Today")
    kept = words_in(json.loads(home.do("back_up").reply["download"]["text"]))
    for sheet in stored(DATABASE, "sheet"):
        assert words_in([sheet, stored(DATABASE, f"journal/{sheet['id']}")]) - kept == set()


@pytest.mark.parametrize("id", UNDO, ids=name_of)
def test_every_step_is_undone_and_redone_as_the_release_did_it(home, id):
    """After each, the table is what the release had then, as today's code opens that."""
    widget, now, states = (UNDO[id][key] for key in ("widget", "now", "states"))
    expected = [in_play(Page(widget, id, state, home.compendium)) for state in states]
    page = home.open(widget, id)
    assert in_play(page) == expected[now]
    for number in reversed(range(now)):
        assert in_play(page.do("undo")) == expected[number], page.announcement
    page.refused("undo")
    for state in expected[1:]:
        assert in_play(page.do("redo")) == state, page.announcement
    page.refused("redo")


def test_wizarding_plays_on(home):
    table = table_called("Thursday school", home)
    wren, *_ = TABLES["Thursday school"]["party"]
    assert "on a d8" in table.do("roll_action", who=wren, ability="luck", faces="5").announcement
    assert "Red tokens: 1 to 2" in table.do("declare_trouble", who=wren, token="red").announcement
    ending = table_called("The last bell", home)
    assert "Ada cuts the bell rope." in ending.do("begin_chapter").announcement
    assert "Thrown together" in ending.text


def test_wherewithal_plays_on(home):
    table = table_called("Thursday fen", home)
    mara, *_ = TABLES["Thursday fen"]["party"]
    said = table.do("reroll", payer=mara, side=1, at=0, faces="1").announcement
    assert "re-rolls the 3 that Captain Reed rolled" in said
    assert "Wherewithal: 6 to 5" in said
    assert "The gate groans on its chain." in table.do("settle").announcement
    said = table_called("The ambush", home).do("roll_set_up").announcement
    assert "Does Eli see it coming?" in said
    assert "The hidden archer and A loud decoy" in said


def test_the_yaml_game_plays_on(home):
    table = table_called("Thursday post", home)
    tuck, _ = TABLES["Thursday post"]["party"]
    assert "Dawn goes from 2 to 3 of 8" in table.do("ring_the_hour").announcement
    assert "Harm goes from 1 to 0" in table.do("take_a_rest", who=tuck, hours=2).announcement
    said = table.do("make_roll", who=tuck, roll="hide", faces="1").announcement
    assert "The hunt goes from 1 to 2 of 4" in said


def test_the_python_game_plays_on(home):
    table = table_called("Thursday club", home)
    pip, _ = TABLES["Thursday club"]["party"]
    assert "Sing a verse" in table.do("pay_forfeit", faces="1").announcement
    assert "Score: 3 to 5" in table.do("dare", who=pip, faces="3").announcement
    assert "Round 2, with 0 sweets" in table.text


def test_the_trash_comes_back_whole(browser):
    for key, deleted in DATABASE.items():
        if key.startswith("trash/"):
            browser.do("restore", id=key.removeprefix("trash/"))
            assert re.search(rf"{deleted['name']}( \(2\))? is back", browser.text)
    assert "Set aside" not in browser.text
    assert [each["name"] for each in in_play(table_called("One short", browser))["party"]] == [
        "Gil Gone"
    ]
    kept = browser.do("back_up").reply["download"]["text"]
    for words in ("Gil wrote before he left.", "He kept one letter.", "The replaced motto"):
        assert words in kept


@pytest.mark.parametrize("game", PLAYED)
def test_a_characters_link_opens_whole(empty, game):
    code = LINKS[f"{game} character"].partition("#")[2]
    (character,) = stored(empty.open("characters", code).do("confirm_import").records, "character")
    # It was shared before their first move.
    sent = UNDO[character["id"]]["states"][0][f"character/{character['id']}"]
    (arrived,) = in_play(empty.open(f"{game}/sheet", character["id"]))["party"]
    assert_holds(arrived, sent, game)


@pytest.mark.parametrize(
    ("game", "option", "choice"),
    [
        ("wizarding", "black_at_creation", "allowed"),
        ("wherewithal", "prices", "steeper"),
        ("nerve_club", "daring_start", "bold"),
    ],
)
def test_a_link_to_options_still_sets_them(empty, game, option, choice):
    builder = empty.open(f"{game}/builder", LINKS[f"{game} options"].partition("#")[2])
    (character,) = in_play(empty.open(f"{game}/sheet", builder.do("surprise").route))["party"]
    assert character["options"][option] == choice


def hosted_again(browser, game):
    gm = Device(f"{game}/table", LIVE[game]["id"], browser.records, browser.compendium)
    return LiveTable(gm, release="a later one")


@pytest.mark.parametrize("game", PLAYED)
def test_a_player_is_still_in_and_is_sent_no_secret(browser, game):
    table, (shown, secret) = hosted_again(browser, game), SHOWN_AND_SECRET[game]
    phone = table.phone(saved("guests")[game], link=HOST)
    found = on_screen(phone)
    assert [each for each in shown if each not in found] == []
    assert all(each in str(DATABASE) for each in secret)
    assert [each for each in secret if each in table.heard(phone) + found] == []
    assert "Let a spectator in" in table.gm.text


@pytest.mark.parametrize("game", ["wizarding", "night_post", "nerve_club"])
def test_what_a_player_typed_out_of_reach_arrives(browser, game):
    table = hosted_again(browser, game)
    table.phone(saved("guests")[game], link=HOST)
    assert "Typed in the tunnel." in str(in_play(table.gm))


@pytest.mark.parametrize("game", PLAYED)
def test_an_invitation_still_leads_to_the_door(browser, game):
    table = hosted_again(browser, game)
    link = LINKS[f"{game} invitation"].partition("#")[2]
    *_, stranger = (table.phone(link=link) for _ in range(3))  # the host knows the first two
    assert LIVE[game]["name"] in stranger.text
    assert "Just watch" in stranger.text
