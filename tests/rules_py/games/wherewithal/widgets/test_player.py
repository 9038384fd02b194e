"""Players' phones at a live table."""

import pytest

from tests.live import LiveTable
from tests.rules_py.games.wherewithal.sample_game import sample_table


@pytest.fixture
def table():
    gm, (mara, osric, *_) = sample_table()
    return gm, LiveTable(gm), mara, osric


def test_players_pick_reroll_and_pass_and_the_gm_sees_it(table):
    gm, live, mara, osric = table
    hers, his = live.join("Mara Quill"), live.join("Osric Vane")
    gm.do("start_set_up", who=mara).type("write_stakes", stakes="The last boat")
    assert "Pick your dice The last boat" in hers.text
    assert "You are not in it" in his.text

    for ability in (0, 1):
        hers.do("pick_ability", who=mara, ability=ability, rolled=True)
    hers.do("pick_descriptor", who=mara, descriptor=0).do("say_ready", who=mara)
    assert "Mara Quill ready" in gm.do("refresh").text
    gm.do("enter", side=0, pick=f"character:{osric}")
    gm.do("pick_ability", who=osric, ability=0, rolled=True).do("roll_set_up", faces="5 9 6 4")
    assert "5 on a d7, 9 on a d10, 6 on a d6, 4 on a d12" in gm.announcement

    his.do("pass_on_rerolls", who=osric)
    assert "Osric Vane has passed. Waiting for Mara Quill." in gm.do("refresh").text
    assert "Who pays" not in hers.text
    hers.do("reroll", payer=mara, side=1, at=0)
    assert "6 Wherewithal" in hers.text
    assert "Waiting for Mara Quill and Osric Vane." in gm.do("refresh").text


def test_each_player_reads_the_verdict_for_their_own_side(table):
    gm, live, mara, osric = table
    hers, his, screen = live.join("Mara Quill"), live.join("Osric Vane"), live.join()
    gm.do("roll_contest", sides=[[{"who": mara}], [{"who": osric}]], faces="4 5")
    assert "Open contest Pass Ahead" in hers.text
    assert "Open contest Pass Behind" in his.text
    assert "Winning so far: Mara Quill" in screen.text
    assert 'data-action="reroll"' not in screen.html


def test_a_request_reaches_the_gm_on_any_tab(table):
    gm, live, mara, _ = table
    hers = live.join("Mara Quill")
    hers.do("ask_for_points", who=mara, source="minor_motive")
    assert "minor motive. Get in somewhere" in gm.do("set", panel="journal").text
    gm.do("grant_points", who=mara, source="minor_motive")
    assert "9 Wherewithal Ask the GM" in hers.text


def test_no_guest_hears_of_an_npc_before_it_is_shown(table):
    gm, live, mara, _ = table
    hers, screen = live.join("Mara Quill"), live.join()
    gm.do("save_person", key="captain", name="Zog", dice="Club d4", secret="Is the heir")
    gm.do("start_set_up", who=mara, opponent="captain").do("undo").do("redo")
    hers.do("pick_ability", who=mara, ability=1, rolled=True)
    for guest in (hers, screen):
        assert "has not shown yet" in guest.text
        everything = live.heard(guest) + guest.html
        assert not [word for word in ("Zog", "Club", "captain", "Rook") if word in everything]

    hers.do("pick_ability", who=mara, ability=1, rolled=False)
    hers.do("pick_ability", who=mara, ability=0, rolled=True)
    gm.do("show_entrant", side=1, at=0, shown=True)
    assert "Zog" in screen.text
    assert "Win 18.8%" in hers.text  # against the GM's d4, and not the ready-made d6
    assert "heir" not in live.heard(hers)
