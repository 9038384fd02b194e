"""What a player may do from their own phone."""

import pytest

from rules_py.moves import SPECTATOR, Actor, declared_of
from rules_py.visibility import seen_by
from tests.rules_py.games.wizarding.playing import EDITION, Group


def test_every_other_move_is_the_gms_alone():
    own = {each.__name__ for each in EDITION.game.moves if declared_of(each).by}
    assert own == {
        *("roll_action", "cast_spell", "propose_token", "leave"),
        *("write_ending", "narrate", "pick_ending"),
        *("note_things", "write_guess", "rewrite", "keep_character", "spend_xp"),
    }


def test_a_player_acts_for_their_own_character_alone():
    group = Group().do("correct_clock", chapter=8)
    moves = {"roll_action": (5,), "leave": (), "note_things": ()}
    for move, faces in moves.items():
        args = {"who": "kip", "ability": "charm"}
        allowed = [by for by in ("kip", "wren", "") if group.may(by, move, *faces, **args)]
        assert allowed == ["kip"]


def test_the_player_proposes_a_token_and_the_gm_has_the_last_word():
    group = Group().do("call_trouble", who="wren")
    assert not group.may("kip", "propose_token", token="black")
    assert not group.may("wren", "take_token", token="white")
    group.do("propose_token", by="wren", token="white")
    assert (group.table.proposed, group.seat("wren").tokens, group.die) == ("white", {}, 12)
    group.do("take_token", token="red")
    assert (group.table.proposed, group.seat("wren").tokens, group.die) == ("", {"red": 1}, 10)
    assert group.refused("propose_token", token="red") == "tokens"


@pytest.mark.parametrize(("token", "narrators"), [("black", ["wren"]), ("red", []), ("white", [])])
def test_a_player_writes_only_an_ending_that_is_theirs_to_tell(token, narrators):
    group = Group().last_trouble("wren", token)
    assert [
        by for by in ("wren", "kip", "") if group.may(by, "write_ending", text="x")
    ] == narrators


def test_the_player_picks_a_tied_ending_before_telling_it():
    group = Group(balanced_means="all_equal").holding("wren", black=1).last_trouble("wren", "red")
    assert not group.may("wren", "write_ending", text="x")
    assert not group.may("kip", "pick_ending", token="black")
    assert group.do("pick_ending", by="wren", token="black").may("wren", "write_ending", text="x")


def test_no_players_roll_cuts_an_ending_short():
    group = Group().last_trouble("wren", "black")
    assert group.refused("roll_action", 5, by="kip", who="kip", ability="charm") == "endings"


def test_things_and_guesses_stay_private_until_their_reveal():
    def readers(word):
        viewers = {"": SPECTATOR} | {who: Actor(who) for who in group.table.party}
        return {who for who, actor in viewers.items() if word in str(seen_by(group.table, actor))}

    group = Group().do("note_things", by="wren", who="wren", things=["", "moths "])
    assert group.refused("write_guess", by="kip", who="kip", about="wren", text="x") == "guessing"
    group.do("end_session").do("write_guess", about="wren", text="spiders")
    group.do("write_guess", by="kip", who="kip", about="wren", text="beetles")
    group.do("write_guess", by="kip", who="kip", about="ines", text="rivers")
    assert [readers(word) for word in ("moths", "beetles", "spiders")] == [{"wren"}, {"kip"}, set()]

    reveal = group.do("reveal_things", who="wren").seat("wren").reveal
    assert reveal.things == ("moths",)
    assert [(it.by, it.text) for it in reveal.guesses] == [
        ("Kip Haldane", "beetles"),
        ("The GM", "spiders"),
    ]
    assert (readers("moths"), readers("rivers")) == ({"", *group.table.party}, {"kip"})
    assert group.refused("write_guess", by="kip", who="kip", about="wren", text="x") == "guessing"
    assert "moths" not in str(group.journal)
    group.do("start_session")
    assert not any(word in str(group.table) for word in ("moths", "spiders", "rivers"))


def test_nobody_guesses_about_themselves_or_in_anothers_name():
    group = Group().do("end_session")
    assert group.refused("write_guess", by="kip", who="kip", about="kip", text="x") == "guessing"
    assert not group.may("kip", "write_guess", who="ines", about="wren", text="x")
    assert not group.may("kip", "write_guess", about="wren", text="x")
