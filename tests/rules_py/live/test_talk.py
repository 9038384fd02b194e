"""Reveals, whispers, notes, limits and the pause, between the GM and the phones."""

import re

import pytest

from tests.live import HOST
from tests.pictures import chosen, pictures_in
from tests.rules_py.live.test_crossing import evening, table_of
from tests.support import GAMES, library, stored

every_game = pytest.mark.parametrize("game", [*GAMES, "starter"])


def card(page):
    return page.html.partition('aria-label="Just revealed"')[2].partition("</section>")[0]


def dismiss(phone):
    key = phone.records[f"live/guest/{HOST}"]["cards"][0]
    return phone.do("dismiss_card", key=key, visit=HOST)


def kept(phone, log="journal"):
    return [it for key, it in sorted(phone.records.items()) if f"{HOST}/{log}" in key]


@every_game
def test_a_reveal_is_a_card_on_every_screen_and_then_stays_on_the_board(game):
    gm, live, _, (hers, his) = evening(game)
    tv = live.join()
    gm.do("hand_out", text="A torn letter")
    assert all("A torn letter" in card(each) for each in (hers, his, tv))
    gm.do("save_person", name="Old Moss", about="The gardener.", introduce=True)
    assert "Old Moss" in card(tv)
    assert "Old Moss" in card(dismiss(hers))
    assert not card(dismiss(hers))
    assert "A torn letter" in hers.text
    gm.do("undo").do("undo")
    assert not card(his) + card(tv)


def test_a_clue_and_a_handout_for_one_phone_reach_no_other():
    gm, live, (wren, _), (hers, his) = evening("wizarding")
    tv, clue = live.join(), table_of(gm)["mystery"]["clues"]["n2"]["text"]
    gm.do("reveal_clue", key="n2", to=wren).do("hand_out", text="FOR WREN", to=[wren])
    assert "Clue found" in card(hers)
    assert "FOR WREN" in card(dismiss(hers))
    assert clue in dismiss(hers).text
    for other in (his, tv):
        assert "FOR WREN" not in live.heard(other)
        assert clue not in other.text
    assert "FOR WREN" not in str(stored(gm.records, "journal"))


def test_what_was_revealed_before_a_player_came_is_no_card():
    gm, live, _, _ = evening("wizarding")
    gm.do("hand_out", text="Old news")
    late = live.join("Kip Haldane")
    assert "Old news" in late.text
    assert not card(late)


@every_game
def test_whispers_go_both_ways_and_undo_leaves_them(game):
    gm, live, (her, _), (hers, his) = evening(game)
    gm.do("take_note", text="A note")
    hers.do("whisper_to_gm", text="PSST one")
    assert "has whispered to you" in gm.text
    assert "PSST" not in gm.html
    assert "PSST one" in gm.do("set", open_drawer="whisper", whisper_to=her).text
    assert "has whispered" not in gm.text
    gm.do("whisper_to_player", who=her, text="PSST two").do("undo")
    assert "PSST two" in card(hers)
    assert "The GM: PSST two You: PSST one" in hers.do("set", open_drawer="whisper").text
    assert "PSST" not in live.heard(his) + str(stored(gm.records, "journal"))


def test_whispers_wait_for_whoever_is_away():
    gm, _, (wren, _), (hers, _) = evening("wizarding")
    hers.is_away = True
    hers.do("whisper_to_gm", text="From the bus").do("set", open_drawer="whisper")
    assert "From the bus on its way" in hers.text
    for number in range(6):
        gm.do("whisper_to_player", who=wren, text=f"Hint {number}")
    hers.is_away, hers.now = False, "2030-01-09T03:04:05Z"
    hers.greet().fetch()
    assert [each["text"] for each in kept(hers, "whispers")] == [
        *(f"Hint {number}" for number in range(6)),
        "From the bus",
    ]


def test_a_phone_cannot_fetch_anothers_whispers():
    gm, live, (wren, _), (_, his) = evening("wizarding")
    gm.do("whisper_to_player", who=wren, text="PSST")
    text = f'{{"what":"whispers-{wren}","release":"wizarding 1","token":""}}'
    assert '"piece":""' in live.answer(his.key, text)
    assert live.answer(live.phone().key, text.replace(f"whispers-{wren}", "journal")) is None


def test_a_player_adds_to_the_journal_and_their_notebook_stays_on_their_phone():
    gm, live, (wren, _), (hers, his) = evening("wizarding")
    hers.type("write_notebook", who=wren, text="MINE").do("take_note", text="We trust the cook")
    assert "Wren Okafor’s note We trust the cook" in his.text
    assert "MINE" in hers.do("set", open_drawer="notebook").html
    assert "MINE" not in str(live.posted) + str(gm.records)


@every_game
def test_a_pause_stops_every_screen_until_the_gm_carries_on(game):
    gm, live, _, (hers, his) = evening(game)
    tv = live.join()
    hers.do("pause_game")
    assert all("The game is paused" in each.text for each in (gm, hers, his, tv))
    assert "The game is paused." in his.announcement
    assert "has not reached" not in hers.text
    assert "paused" in his.refused("show_roll", expression="d6")
    gm.do("carry_on")
    hers.greet()
    assert all("paused" not in each.text for each in (gm, hers, his, tv))


def test_the_host_stores_the_same_whoever_pauses():
    def after_a_pause_by(number):
        gm, _, _, phones = evening("wizarding")
        [*phones, gm][number].do("pause_game")
        for each in phones:
            each.greet()
        threads = gm.records.pop(f"live/host/{gm.route}/threads")["by_device"].values()
        counts = [(each["done"], each["version"]) for each in threads]
        return counts, re.sub("[0-9a-f]{32,}", "", str(gm.records)), gm.text

    assert after_a_pause_by(0) == after_a_pause_by(1) == after_a_pause_by(2)


def test_a_pause_that_is_held_up_says_so_and_counts_once_however_late():
    gm, live, _, (hers, _) = evening("wizarding")
    live.holding = True
    assert "has not reached the other screens" in hers.do("pause_game").text
    (message,) = live.channel
    live.wire.now = "2030-01-02T05:04:05Z"
    live.release_held()
    assert "The game is paused" in gm.text
    gm.do("carry_on")
    live.deliver(*message)
    assert "paused" not in gm.text + hers.text


def test_a_limit_is_outside_undo_and_names_nobody():
    gm, _, _, (hers, his) = evening("wizarding")
    gm.do("next_scene")
    history = [stored(gm.records, kind) for kind in ("step", "ledger", "journal")]
    hers.do("pause_game").do("add_limit", text=" Spiders ")
    assert [stored(gm.records, kind) for kind in ("step", "ledger", "journal")] == history
    gm.do("carry_on").do("undo")
    assert table_of(gm)["tabletop"]["limits"] == ["Spiders"]
    assert "Spiders" in his.text


def test_the_whole_story_reaches_a_new_phone_and_catching_up_costs_only_what_is_new():
    gm, live, _, _ = evening("wizarding")
    for number in range(30):
        gm.do("take_note", text=f"Note {number}")
    kip = live.join("Kip Haldane")
    assert kip.fetch() == 1
    assert kept(kip) == stored(gm.records, "journal")
    kip.is_away = True
    for _ in range(20):
        gm.do("undo")
    gm.do("redo")
    kip.is_away, held = False, len(kept(kip))
    kip.greet().fetch()
    assert f'"start":{held - 1}' in live.posted[-1][2]
    assert kept(kip) == stored(gm.records, "journal")
    assert kip.fetch() == 0
    kip.is_away = True
    assert "Note 2" in kip.do("set", open_drawer="journal", journal_search="note 2").text


def test_a_phones_story_follows_a_table_that_was_put_back_to_an_older_version():
    gm, _, _, (hers, _) = evening("wizarding")
    before = {key: it for key, it in gm.records.items() if not key.startswith("live/")}
    for number in range(20):
        gm.do("take_note", text=f"Lost {number}")
    hers.is_away = True
    for key in [key for key in gm.records if not key.startswith("live/")]:
        del gm.records[key]
    gm.records.update(before)
    for number in range(40):
        gm.do("take_note", text=f"Kept {number}")
    hers.is_away = False
    hers.greet().fetch()
    assert kept(hers) == stored(gm.records, "journal")
    assert "Lost" not in str(hers.records)


def test_a_portrait_goes_to_the_table_once_and_to_another_phone_when_it_is_shown():
    gm, _, (wren, _), (hers, his) = evening("wizarding")
    hers.open("wizarding/builder", wren).do("set_picture", picture=chosen(1))
    (name,) = pictures_in(hers.records)
    hers.greet()
    assert name in his.html
    assert his.fetch(name) == 1
    assert pictures_in(his.records) == []
    assert (hers.fetch(), hers.fetch(), his.fetch()) == (1, 0, 0)
    assert (his.fetch(name), his.fetch(name)) == (1, 0)
    assert stored(his.records, "picture") == stored(gm.records, "picture") != []


def test_a_handout_comes_in_pieces_that_each_fit_into_one_event():
    gm, live, _, (hers, _) = evening("wizarding")
    gm.do("choose_handouts_picture", picture=chosen(1, 90_000))
    gm.do("hand_out", picture_id=(name := gm.view["handouts_picture"]))
    assert name in card(hers)
    assert hers.fetch(name) > 5
    assert max(len(text) for _, _, text in live.posted if '"what"' in text) < 16_000
    assert stored(hers.records, "picture") == stored(gm.records, "picture")


def test_leaving_a_table_erases_its_story_but_not_the_notebook():
    _, _, (wren, _), (hers, _) = evening("wizarding")
    hers.type("write_notebook", who=wren, text="MINE").do("leave_table")
    assert not any(key.startswith("live/") for key in hers.records)
    assert "MINE" in library(hers.records).do("back_up").reply["download"]["text"]
