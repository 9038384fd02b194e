"""The journal as a story: its days, its search, "Previously" and the chronicle."""

import pytest

from tests.live import Device
from tests.support import GAMES, stored

FRIDAY, SATURDAY_NIGHT, NEXT_FRIDAY = (
    "2030-01-04T22:00:00Z",
    "2030-01-05T01:30:00Z",
    "2030-01-11T19:00:00Z",
)


def at(page, now):
    page.now = now
    return page


def new_table(game="wizarding"):
    return at(Device(f"{game}/table"), FRIDAY).do("start", sample=True)


def resumed(gm, now):
    page = Device.__new__(Device)
    page.now = now
    page.__init__(gm.widget, gm.route, gm.records, gm.compendium)
    return page


def first_session():
    gm = new_table()
    wren = gm.records[f"table/{gm.route}"]["party"][0]
    gm.do("roll_action", who=wren, ability="charm", faces="9 9")
    gm.do("save_person", name="Old Moss", about="The gardener.", secret="A thief", introduce=True)
    gm.do("settle_lead", kind="clues", key="n1", settled=True)
    gm.do("declare_trouble", who=wren, token="black")
    gm.do("take_note", text="A mistake").do("undo").do("take_note", text="Zoë owes the ferryman")
    return gm, gm.records[f"table/{gm.route}"]["mystery"]["clues"]["n1"]["text"]


def previously(page):
    return page.html.partition('aria-label="Previously"')[2].partition("</section>")[0]


def test_a_sitting_keeps_its_date_past_midnight_and_the_next_gets_its_own():
    gm = new_table()
    at(gm, SATURDAY_NIGHT).do("take_note", text="Late")
    at(gm, NEXT_FRIDAY).do("take_note", text="A week on").do("set", panel="journal")
    assert [line["day"] for line in stored(gm.records, "journal")[-2:]] == [
        "2030-01-04",
        "2030-01-11",
    ]
    assert "Friday 11 January 2030 A week on Friday 4 January 2030 Late" in gm.text


def test_the_date_is_the_players_own():
    gm = at(Device("wizarding/table"), FRIDAY)
    gm.send(action="start", args={"sample": True}, utc_offset=9 * 60)
    assert stored(gm.records, "journal")[0]["day"] == "2030-01-05"


def test_the_story_view_has_clues_people_and_troubles_and_no_bookkeeping():
    gm, clue = first_session()
    gm.do("set", panel="journal", story_only=True)
    story = gm.text.partition("Story only")[2].partition("Read the chronicle")[0]
    for told in (clue, "You meet Old Moss", "Trouble", "owes the ferryman"):
        assert told in story
    for left_out in ("rolls Charm", "shrinks", "A mistake", "Undone", "A thief"):
        assert left_out not in story


def test_the_guesses_are_in_the_story_once_they_are_revealed():
    gm = new_table()
    wren, tobias = gm.records[f"table/{gm.route}"]["party"][:2]
    gm.do("note_things", who=wren, things=["Afraid of moths"]).do("end_session")
    gm.do("write_guess", who=tobias, about=wren, text="Hates the dark")
    assert "the dark" not in str(stored(gm.records, "journal"))
    story = gm.do("reveal_things", who=wren).do("set", chronicle=True).text
    assert "Tobias Quill guessed about Wren Okafor: Hates the dark" in story


@pytest.mark.parametrize("words", ["zoe", "FERRYMAN owes", "  Zoë "])
def test_search_finds_a_line_far_back_whatever_its_case_and_accents(words):
    gm, _ = first_session()
    for number in range(35):
        gm.do("take_note", text=f"Note {number}")
    gm.do("set", panel="journal")
    assert "ferryman" not in gm.text
    found = gm.do("set", journal_search=words).text.partition("Story only")[2]
    assert "Zoë owes the ferryman" in found
    assert "Note 3" not in found.partition("Read the chronicle")[0]
    assert "No line has those words" in gm.do("set", journal_search="correction").text


def test_a_table_that_resumes_opens_with_last_time_until_it_is_put_away():
    gm, clue = first_session()
    assert not previously(gm)
    again = resumed(gm, NEXT_FRIDAY)
    for told in ("Friday 4 January 2030", "Old Moss", "Trouble", "ferryman", " open>"):
        assert told in previously(again)
    assert clue in again.text
    assert "A mistake" not in previously(again)
    assert "ferryman" in previously(again.do("take_note", text="Tonight"))
    assert "Tonight" not in previously(again)
    again.do("put_previously_away", end=again.view["previously"]["end"])
    assert not previously(resumed(gm, NEXT_FRIDAY))


def test_previously_is_folded_on_the_same_evening_and_goes_with_the_next_move():
    gm, _ = first_session()
    again = resumed(gm, SATURDAY_NIGHT)
    assert "ferryman" in previously(again)
    assert " open>" not in previously(again)
    assert not previously(again.do("next_scene"))


def test_the_gm_shows_an_edited_previously_and_the_next_one_does_not_repeat_it():
    gm, _ = first_session()
    again = resumed(gm, NEXT_FRIDAY)
    again.do("show_previously_to_all", end=again.view["previously"]["end"], text="You owe a debt.")
    assert not previously(again)
    assert "You owe a debt." in again.open("wizarding/tv", gm.route).text
    again.do("take_note", text="The debt is paid")
    later = previously(resumed(gm, "2030-01-18T19:00:00Z"))
    assert "The debt is paid" in later
    assert "You owe" not in later
    assert "ferryman" not in later


@pytest.mark.parametrize("game", [*GAMES, "starter"])
def test_every_game_has_a_chronicle_to_read_and_download(game):
    gm = new_table(game).do("take_note", text="First <b>night</b>").do("hand_out", text="A letter")
    at(gm, NEXT_FRIDAY).do("take_note", text="Second night").do("set", chronicle=True)
    text = gm.do("download_journal", story_only=True).reply["download"]["text"]
    for told in (gm.text, text):
        places = [told.index(it) for it in ("4 January", "A letter", "11 January", "Second night")]
        assert places == sorted(places)
        assert "sits down to play" not in told
    assert "<b>night" not in gm.html + text
