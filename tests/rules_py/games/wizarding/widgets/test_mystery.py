import re

import pytest

from tests.rules_py.games.wizarding.playing import RULES, sample_table
from tests.support import cast_of

BELL = RULES.adventures["thirteenth_bell"]


@pytest.fixture
def page():
    return sample_table()[0].do("set", panel="gm", curtain="mystery")


def test_the_mystery_reads_with_this_chapter_first_and_no_boxes(page):
    page.do("correct_clock", chapter=4)
    order = [BELL.scenes[4][0], BELL.truth, BELL.clues[0].text, BELL.scenes[1][0]]
    assert sorted(order, key=page.text.index) == order
    assert "<textarea" not in page.html
    assert "A new clue" in page.do("set", editing=True).text


def test_replacing_the_mystery_asks_first_unless_it_is_blank(page):
    buttons = re.findall(r'data-action="change_mystery"[^>]*', page.html)
    assert len(buttons) > len(RULES.adventures)
    assert all("data-ask" in each for each in buttons)
    assert "data-ask" not in page.do("replace_mystery", ready_made=False).html


def test_the_tv_shows_the_latest_roll_and_the_board_but_not_the_goal(page):
    wren = page.records[f"table/{page.route}"]["party"][0]
    page.do("settle_lead", kind="clues", key="n1", settled=True)
    page.do("reveal_person", key=next(iter(cast_of(page))))
    page.do("roll_action", who=wren, ability="charm", faces="3 12").do("next_scene")
    page.do("roll_action", who=wren, ability="cleverness").do("undo")
    tv = page.open("wizarding/tv", page.route).text
    assert "Cool success Wren Okafor rolls Charm" in tv
    assert BELL.clues[0].text in tv
    assert BELL.cast[0].name in tv
    assert RULES.chapters[0].goal not in tv
    assert BELL.clues[1].text not in tv


def test_using_another_mystery_shows_it_and_keeps_it_out_of_the_journal(page):
    page.do("change_mystery", move="replace_mystery", ready_made=True, adventure="prize_pear")
    assert (page.announcement, page.reply["focus"]) == (
        "The mystery is now The Prize Pear.",
        "mystery-title",
    )
    assert "Pear" not in page.do("set", panel="journal", curtain="").text


def test_an_adventures_link_loads_that_adventure_at_a_new_table_or_an_old_one(page):
    for action, args in (("start", {"sample": True}), ("bring_adventure", {"table": page.route})):
        lobby = page.open("wizarding/table", "play.prize_pear")
        assert "Choose a table for The Prize Pear" in lobby.text
        lobby.do(action, adventure="prize_pear", **args)
        assert lobby.records[f"table/{lobby.route}"]["mystery"]["title"] == "The Prize Pear"
