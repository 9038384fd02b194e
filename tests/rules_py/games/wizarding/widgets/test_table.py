import json
import re

import pytest

from tests.rules_py.games.wizarding.playing import RULES, sample_table
from tests.support import Page, stored

PANELS = ("play", "session", "gm", "party", "journal", "settings")
SECRETS = (RULES.samples.mystery.title, "Pell", "homesick")


def test_declared_trouble_is_one_step_to_undo_even_across_a_chapters_end():
    page, party = sample_table()
    for _ in range(5):
        before = dict(page.records[f"table/{page.route}"])
        assert "Leads toward" in page.do("ask_for_token").text or "Ends in" in page.text
        page.do("declare_trouble", who=party[0], token="red", then={"declaring": False})
    assert "Chapter 1 ends on Wren Okafor" in page.text
    assert "Declare trouble" in page.text
    assert page.do("undo").records[f"table/{page.route}"] == before


@pytest.mark.parametrize("move", ["roll_action", "declare_trouble", "next_scene"])
def test_playing_on_records_the_words_on_the_endings_card_once(move):
    page, party = sample_table()
    args = {"who": party[0], "token": "red", "ability": "charm"}
    for _ in range(5):
        page.do("declare_trouble", **args)
    page.do("set", text="The toad did it.").do(move, **args)
    texts = [line["text"] for line in stored(page.records, "journal")]
    assert texts.count("The toad did it.") == 1
    assert texts[texts.index("The toad did it.") + 1].startswith("Chapter 2")
    assert "text" not in page.view


def test_the_spotlight_goes_to_whoever_owes_a_token():
    page, party = sample_table()
    page.do("roll_action", who=party[3], ability="charm", faces="1")
    assert "Kip Haldane is in trouble" in page.open("wizarding/table", page.route).text


@pytest.mark.parametrize(
    ("faces", "cause"), [("3", "more faces"), ("3 4 5", "Too many"), ("13 1", "1 to 12")]
)
def test_wrong_real_dice_are_refused(faces, cause):
    page, party = sample_table()
    assert cause in page.refused("roll_action", who=party[0], ability="charm", faces=faces)


def test_secrets_are_drawn_only_behind_their_own_open_curtain():
    page, party = sample_table()
    for ended in (False, True):
        for panel in PANELS:
            assert not any(secret in page.do("set", panel=panel).html for secret in SECRETS)
        assert "homesick" in page.do("set", panel="session", curtain=f"things-{party[0]}").html
        assert "homesick" not in page.do("set", spotlight=party[1]).html
        assert "Pell" in page.do("set", panel="gm", curtain="mystery").html
        page.do("start_session" if ended else "end_session", then={"curtain": "", "spotlight": ""})


def test_editing_secrets_leaves_nothing_in_the_journal_the_tv_or_a_plain_file():
    page, party = sample_table()
    journal = page.do("download_journal").reply["download"]["text"]
    page.do("note_things", who=party[0], things=["xyzzy"])
    page.do("write_mystery", title="xyzzy", clues=["", "xyzzy"], found=["1"], plans={"2": "xyzzy"})
    assert page.announcement == "Saved behind the curtain."
    stored = page.records[f"table/{page.route}"]["mystery"]
    assert stored["clues"] == [{"text": "xyzzy", "settled": True}]
    assert page.do("download_journal").reply["download"]["text"] == journal
    assert "xyzzy" not in page.open("wizarding/tv", page.route).html
    assert "xyzzy" not in json.dumps(page.do("download_table", secrets=False).reply["download"])
    assert "xyzzy" not in page.do("undo").announcement + page.do("set", panel="journal").html


def test_closing_a_curtain_on_unchanged_text_is_no_move():
    page, party = sample_table()
    page.do("set", panel="session", curtain=f"things-{party[0]}")
    page.do("note_things", who=party[0], things=RULES.samples.things["wren"], hide=True)
    assert "homesick" not in page.html
    assert page.refused("undo") == "There is nothing to undo."


def test_gifts_are_previewed_before_anything_changes():
    page, (wren, *_, kip) = sample_table()
    page.do("correct_clock", chapter=8).do("correct_character", who=kip, tokens={"white": 1})
    page.do("set", spotlight=kip, leaving=kip, gifts={})
    before, gift = dict(page.records), {"who": kip, "to": wren, "token": "white"}
    assert "no such gift" in page.refused("plan_gift", **gift, by=-1)
    page.do("plan_gift", **gift, by=1)
    assert page.announcement == "Wren Okafor would hold 1 White token: A friend in need."
    assert "that many" in page.refused("plan_gift", **gift, by=1)
    assert page.records == before
    assert "A friend in need" not in page.do("undo").text


def test_players_text_stays_text():
    page, party = sample_table()
    page.open("wizarding/builder", party[0]).do("write", field="name", value="<b>&'\"")
    page.do("correct_clock", chapter=8, sides=4).do("declare_trouble", who=party[0], token="red")
    pages = [page.do("set", panel=panel).html for panel in PANELS]
    pages += [page.open("wizarding/tv", page.route).html, page.do("ask_for_token").html]
    assert not any("<b>&'" in html for html in pages)
    assert "&lt;b&gt;&amp;" in pages[0]


def test_no_two_controls_share_an_id():
    page, _ = sample_table()
    for panel in PANELS:
        ids = re.findall(r' id="([^"]*)"', page.do("set", panel=panel, curtain="mystery").html)
        assert len(ids) == len(set(ids))


def test_an_empty_table_draws_every_panel():
    page = Page("wizarding/table").do("start")
    assert all("Chapter 1" in page.do("set", panel=panel).text for panel in PANELS)
    assert "Chapter 1" in page.open("wizarding/tv", page.route).text
