import json
import re
from itertools import product

import pytest

from tests.rules_py.games.wizarding.playing import RULES, sample_table
from tests.support import Page, cast_of

PANELS = ("play", "session", "gm", "party", "journal", "settings")
SECRETS = ("The Thirteenth Bell", "Pell", "homesick")


def test_declared_trouble_is_one_step_to_undo_even_across_a_chapters_end():
    page, party = sample_table()
    for _ in range(5):
        before = dict(page.records[f"table/{page.route}"])
        assert (
            "Their ending would then be" in page.do("ask_for_token").text
            or "then ends with" in page.text
        )
        page.do("declare_trouble", who=party[0], token="red", then={"declaring": False})
    assert "Chapter 1 ends on Wren Okafor" in page.text
    assert "Declare trouble" in page.text
    assert page.do("undo").records[f"table/{page.route}"] == before


def test_an_endings_words_outlast_a_cancelled_trouble_a_reload_and_an_undo():
    page, party = sample_table()
    page.do("correct_clock", sides=4).do("declare_trouble", who=party[0], token="red")
    page.type("write_ending", text="The toad").type("write_ending", text="The toad did it.")
    page.do("ask_for_token").do("set", declaring=False)
    assert "The toad did it." in page.open("wizarding/table", page.route).text
    assert "How it ends" not in page.do("begin_chapter").text
    assert "How it ends (optional) The toad did it." in page.do("undo").text
    assert "How it ends (optional) Begin" in page.do("undo").text


@pytest.mark.parametrize(
    ("chapter", "header", "button"),
    [
        (2, "Book 1 · Session 1 Chapter 2: Thrown together", "Begin Chapter 3"),
        (8, "Book 1 · Session 1 Chapter 8: The winnowing", "Begin Chapter 8b"),
        (9, "Book 1 · Session 1 Chapter 9: The reckoning", "Begin Book 2"),
    ],
)
def test_the_header_stays_with_the_chapter_whose_ending_is_told(chapter, header, button):
    page, party = sample_table()
    page.do("correct_clock", chapter=chapter, sides=4)
    page.do("declare_trouble", who=party[0], token="red")
    assert header in page.text
    assert header in page.open("wizarding/tv", page.route).text
    assert re.findall(r'class="rb-button primary"[^>]*>(Begin[^<]*|Decl[^<]*)', page.html) == [
        button
    ]
    assert "Next Scene" not in page.text


@pytest.mark.parametrize("move", ["next_scene", "declare_trouble", "set"])
def test_a_teacher_supervises_one_character_in_one_scene(move):
    page, party = sample_table()
    moment = re.search(r"moment&#34;: &#34;(.*?)&#34;", page.html)[1]
    assert "no roll" in page.do("supervise", moment=moment, supervised=True).text
    assert "no roll" not in page.do(move, spotlight=party[1], who=party[0], token="red").text


def test_the_next_session_asks_first_while_anyone_is_unguessed():
    page, party = sample_table()
    page.do("end_session").do("set", panel="session")
    for who in party[:-1]:
        page.do("judge_guesses", who=who, matched=True)
    assert 'data-ask="The guessing is not finished for Kip Haldane.' in page.html
    assert "data-ask" not in page.do("judge_guesses", who=party[-1], matched=True).html


def test_a_characters_trait_and_portrait_are_on_the_play_tab():
    page, party = sample_table()
    tobias = RULES.samples.characters["tobias"]
    assert (
        f"{tobias.portrait} Special destiny. {tobias.trait}"
        in page.do("set", spotlight=party[1]).text
    )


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
    met, unmet, *_ = cast_of(page)
    page.do("reveal_person", key=met).do("settle_lead", kind="clues", key="n1", settled=True)
    journal = page.do("download_journal").reply["download"]["text"]
    page.do("note_things", who=party[0], things=["xyzzy"])
    page.do("write_mystery", field="title", text="xyzzy").do("write_plan", chapter=2, text="xyzzy")
    for kind, key, field in (
        ("clues", "n1", "note"),
        ("clues", "n2", "text"),
        ("suspects", "n1", "text"),
    ):
        page.do("write_lead", kind=kind, key=key, field=field, text="xyzzy")
        page.do("settle_lead", kind=kind, key="n1", settled=True)
    page.do("save_person", key=met, name="Pell", secret="xyzzy")
    page.do("save_person", key=unmet, name="xyzzy")
    assert json.dumps(page.records[f"table/{page.route}"]).count("xyzzy") == 8
    assert page.do("download_journal").reply["download"]["text"] == journal
    assert "xyzzy" not in page.open("wizarding/tv", page.route).html
    assert "xyzzy" not in json.dumps(page.do("download_table", secrets=False).reply["download"])
    assert "xyzzy" not in page.do("undo").announcement + page.do("set", panel="journal").html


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
    for panel, editing in product(PANELS, (False, True)):
        page.do("set", panel=panel, curtain="mystery", editing=editing)
        ids = re.findall(r' id="([^"]*)"', page.html)
        assert len(ids) == len(set(ids))


def test_an_empty_table_draws_every_panel():
    page = Page("wizarding/table").do("start")
    assert all("Chapter 1" in page.do("set", panel=panel).text for panel in PANELS)
    assert "Chapter 1" in page.open("wizarding/tv", page.route).text
