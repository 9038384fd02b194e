"""Two people act at the same moment, and neither harms the other's work."""

import json
import re
from html import unescape

import pytest

from tests.live import LiveTable
from tests.support import Page, played_once, stored


@played_once
def evening(game):
    """The GM's page, the live table, and the ids and phones of the first two characters."""
    gm = Page(f"{game}/table").do("start", sample=True)
    live, party = LiveTable(gm), gm.records[f"table/{gm.route}"]["party"][:2]
    phones = [live.join(gm.records[f"character/{who}"]["name"]) for who in party]
    return gm, live, party, phones


def table_of(gm):
    return gm.records[f"table/{gm.route}"]


def test_undo_takes_back_the_roll_and_leaves_a_players_notes():
    gm, _, (tuck, odile), (his, hers) = evening("starter")
    hers.do("make_roll", who=odile, roll="risk", stat="dash")
    his.type("write_notes", who=tuck, notes="Trusts nobody")
    assert "Undo takes back: Odile, Take a risk" in gm.text
    assert gm.do("undo").announcement.startswith("Undone: Odile, Take a risk")
    for device in (gm, his):
        assert device.records[f"character/{tuck}"]["notes"] == "Trusts nobody"
    his.type("write_notes", who=tuck, notes="Trusts Odile")
    assert "Redone" in gm.do("redo").announcement


def test_undo_leaves_secret_things_and_guesses():
    gm, _, (wren, tobias), (hers, his) = evening("wizarding")
    gm.do("declare_trouble", who=tobias, token="red")
    his.type("note_things", who=tobias, things=["Brave", "", ""])
    gm.do("end_session")
    hers.type("write_guess", who=wren, about=tobias, text="Shy")
    seats = table_of(gm.do("undo").do("undo"))["seats"]
    assert (seats[tobias]["things"][0], seats[wren]["guesses"]) == ("Brave", {tobias: "Shy"})
    assert seats[tobias]["tokens"] == {}


def test_undo_is_refused_where_it_would_erase_what_a_player_typed_since():
    gm, _, (wren, _), (hers, _) = evening("wizarding")
    gm.do("end_session").do("start_session")
    hers.type("note_things", who=wren, things=["New", "", ""])
    assert "words that a player has typed" in gm.refused("undo")


def test_an_undo_that_crosses_a_players_move_takes_back_nothing():
    gm, _, (wren, _), (hers, _) = evening("wizarding")
    seen = gm.do("next_scene").sight
    hers.do("roll_action", who=wren, ability="charm")
    gm.sight = seen
    assert "nothing was undone" in gm.refused("undo")


def test_two_taps_on_one_die_cost_one_point():
    gm, live, (mara, osric), phones = evening("wherewithal")
    gm.do("roll_ability", who=mara, ability=0)
    live.holding = True
    for who, phone in zip((mara, osric), phones, strict=True):
        phone.do("reroll", payer=who, side=1, at=0)
    live.release_held()
    assert [gm.records[f"character/{who}"]["pool"] for who in (mara, osric)] == [6, None]
    assert "cost nothing" in phones[1].announcement


def test_a_pass_or_a_settling_that_crosses_a_reroll_does_not_count():
    gm, live, (mara, osric), (hers, his) = evening("wherewithal")
    seen = gm.do("roll_ability", who=mara, ability=0).sight
    live.holding = True
    hers.do("reroll", payer=mara, side=1, at=0)
    his.do("pass_on_rerolls", who=osric)
    live.release_held()
    assert table_of(gm)["passed"] == []
    gm.sight = seen
    assert "The dice changed" in gm.refused("settle")


def test_three_quick_taps_on_plus_all_count_whatever_the_gm_does():
    gm, live, (tuck, _), (his, _) = evening("starter")
    live.holding = True
    for _ in range(3):
        his.send(action="step_track", args={"who": tuck, "key": "xp", "by": 1}, repeats=True)
    gm.do("take_note", text="Meanwhile")
    live.release_held()
    assert gm.records[f"character/{tuck}"]["marks"] == {"xp": 3}


def at_an_ending():
    gm, live, (wren, _), (hers, _) = evening("wizarding")
    gm.do("correct_clock", sides=4).do("declare_trouble", who=wren, token="black")
    return gm, live, hers


def test_the_gm_and_the_narrator_both_keep_their_words():
    gm, live, hers = at_an_ending()
    live.holding = True
    hers.type("write_ending", text="I cut the rope.")
    gm.type("write_ending", text="The bell falls.")
    live.release_held()
    for page in (gm, hers):
        assert "I cut the rope." in page.text
        assert "The bell falls." in page.text
    assert "I cut the rope. The bell falls." in gm.do("begin_chapter").announcement


def test_words_that_arrive_too_late_stay_on_the_phone_until_they_are_dealt_with():
    gm, live, hers = at_an_ending()
    live.holding = True
    hers.type("write_ending", text="I cut the rope.")
    gm.do("begin_chapter")
    live.release_held()
    hers.show("join", hers.route)
    assert 'data-copy="I cut the rope."' in hers.html
    (number,) = re.findall(r"-again-(\d+)", hers.html)
    gm.do("undo")
    hers.do("send_again", visit=hers.route, number=number)
    assert table_of(gm)["closing"]["telling"] == "I cut the rope."
    assert "did not reach" not in hers.text


def test_typing_never_replaces_words_that_its_writer_has_not_seen():
    gm, live, (tuck, _), (his, _) = evening("starter")
    live.holding = True
    for text in ("Mi", "Mine"):
        his.type("write_notes", who=tuck, notes=text)
    gm.type("write_notes", who=tuck, notes="The GM’s")
    live.release_held()
    assert gm.records[f"character/{tuck}"]["notes"] == "The GM’s"
    assert his.html.count("data-copy=") == 1
    assert 'data-copy="Mine"' in his.html
    his.type("write_notes", who=tuck, notes="The GM’s, and Mine")
    assert gm.records[f"character/{tuck}"]["notes"] == "The GM’s, and Mine"
    assert "data-copy=" not in his.html


def test_a_player_may_type_over_their_own_words_before_the_answer_arrives():
    gm, live, (tuck, _), (his, _) = evening("starter")
    live.holding = True
    for text in ("One", "Two", "Three"):
        his.type("write_notes", who=tuck, notes=text)
    live.release_held()
    assert gm.records[f"character/{tuck}"]["notes"] == "Three"
    assert "did not reach" not in his.text


def button_args(page, id_or_action):
    return json.loads(
        unescape(re.search(rf'"{id_or_action}"[^>]* data-args="([^"]*)"', page.html)[1])
    )


def test_a_knock_that_changed_under_the_gms_finger_is_not_let_in():
    gm, live, (wren, _), _ = evening("wizarding")
    sly = live.phone().do("knock")
    as_spectator = button_args(gm, "let_in")
    sly.do("knock", seat=wren)
    assert "That request changed" in gm.refused("let_in", **as_spectator)
    assert "beekeeper" not in live.heard(sly)
    assert "has changed its request" in gm.html


def test_a_closed_table_tells_nobody_at_the_door_who_sits_at_it():
    gm, live, _, _ = evening("wizarding")
    waiting = live.phone().do("knock")
    before = live.heard(waiting)
    gm.do("close_to_players")
    waiting.greet()
    since = live.heard(waiting).removeprefix(before)
    assert '"closed"' in since
    assert "Wren" not in since


def test_a_hidden_guess_stays_hidden_when_its_writer_is_unseated():
    gm, live, (wren, tobias), (hers, his) = evening("wizarding")
    gm.do("end_session")
    hers.type("write_guess", who=wren, about=tobias, text="A coward")
    gm.do("unseat", who=wren)
    assert "coward" not in live.heard(his)


def test_trouble_is_declared_for_whoever_rolled_last_unless_the_gm_has_chosen_since():
    gm, _, (wren, tobias), (_, his) = evening("wizarding")
    gm.do("choose_seat", who=wren)
    his.do("cast_spell", who=tobias, target="purple", intent="silver", supervised=True)
    assert button_args(gm, "table-declare") == {"who": tobias}
    gm.do("choose_seat", who=wren)
    assert button_args(gm, "table-declare") == {"who": wren}


@pytest.mark.parametrize("stop", ["end_session", "end_series"])
def test_an_ending_is_in_the_journal_though_the_next_part_never_begins(stop):
    gm, _, (wren, _), _ = evening("wizarding")
    gm.do("correct_clock", chapter=9, sides=4).do("declare_trouble", who=wren, token="red")
    gm.type("write_ending", text="The bell falls.").do(stop)
    assert "The bell falls." in str(stored(gm.records, "journal"))
    gm.type("write_ending", text="And that was all.")
    assert "And that was all." in gm.do("download_journal").reply["download"]["text"]
    assert "And that was all." in gm.do("set", panel="journal").text
