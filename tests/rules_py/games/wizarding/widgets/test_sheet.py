import pytest

from tests.support import Page


@pytest.fixture
def sheet():
    builder = Page("wizarding/builder").do("take_ready_made", sample="wren")
    return builder.open("wizarding/sheet", builder.route)


def test_the_sheet_follows_the_tables_die(sheet):
    assert "Cleverness 3d6" in sheet.do("follow_die", sides=6).text
    sheet.do("roll_action", who=sheet.route, ability="constitution", faces="1")
    assert "d4" in sheet.do("take_token", token="white").announcement
    assert "its ending is a friend in need" in sheet.text


def test_a_sheet_counts_no_chapters_so_only_the_player_ends_the_book(sheet):
    for _ in range(10):
        sheet.do("follow_die", sides=4).do("declare_trouble", who=sheet.route, token="black")
        assert "A dark deed. The Chapter ends" in sheet.announcement
    assert 'aria-label="10 Black tokens"' in sheet.html
    assert "End the Book first" in sheet.refused("close_series", who=sheet.route)
    assert "its ending is a brilliant rescue" in sheet.do("close_book").text
    assert "would be a dark deed" in sheet.text
    assert "would be a brilliant rescue" in sheet.do("close_series", who=sheet.route).text


def test_xp_earned_on_the_sheet_belongs_to_the_character(sheet):
    sheet.do("end_session").do("judge_guesses", who=sheet.route, matched=True)
    sheet.do("spend_xp", who=sheet.route, key="black")
    builder = sheet.open("wizarding/builder", sheet.route)
    assert "Green and Black magic 3" in builder.text
    assert "Ready to play" in builder.text
    assert "Black magic Harms 1 gained in play − 1 +" in builder.text
    assert "Green magic 2 Purple magic 1 Silver magic 0 White magic 1 Black magic 1" in sheet.text


def test_a_filled_paper_shows_the_tokens_of_the_seat_and_names_any_others(sheet):
    who = sheet.route
    sheet.do("declare_trouble", who=who, token="red")
    assert "1 Red token emotional 0 White token" in sheet.open("wizarding/paper", who).text
    table = sheet.open("wizarding/table").do("start").do("seat", who=who)
    table.do("correct_character", who=who, tokens={"white": 3})
    paper = sheet.open("wizarding/paper", who)
    assert "0 Red token emotional 3 White token" in paper.text
    assert "From your sheet: 1 Red token" in paper.text


def test_the_three_things_stay_off_the_page_and_the_paper(sheet):
    sheet.do("note_things", who=sheet.route, things=["xyzzy"])
    assert "xyzzy" not in sheet.html + sheet.open("wizarding/paper", sheet.route).html
    assert "xyzzy" in sheet.do("set", curtain=f"things-{sheet.route}").html
