import re

import pytest

from tests.rules_py.games.wizarding.playing import RULES, sample_table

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
    buttons = re.findall(r'data-action="(?:replace|roll)_mystery"[^>]*', page.html)
    assert len(buttons) > len(RULES.adventures)
    assert all("data-ask" in each for each in buttons)
    assert "data-ask" not in page.do("replace_mystery", ready_made=False).html


def test_the_tv_shows_the_latest_roll_and_the_board_but_not_the_goal(page):
    wren = page.records[f"table/{page.route}"]["party"][0]
    page.do("settle_lead", kind="clues", at=0, settled=True).do("meet_person", at=0, met=True)
    page.do("roll_action", who=wren, ability="charm", faces="3 12").do("next_scene")
    page.do("roll_action", who=wren, ability="cleverness").do("undo")
    tv = page.open("wizarding/tv", page.route).text
    assert "Cool success Wren Okafor rolls Charm" in tv
    assert BELL.clues[0].text in tv
    assert BELL.cast[0].name in tv
    assert RULES.chapters[0].goal not in tv
    assert BELL.clues[1].text not in tv
