from dataclasses import replace

from rules_py.games.wizarding.levels import level
from tests.rules_py.games.wizarding.playing import RULES, Group


def xp(group):
    return [each.xp for each in group.play.party]


def test_a_match_earns_the_guessed_player_1_xp_once_a_session():
    group = Group()
    assert group.refused("judge_guesses", who="wren", matched=True) == "guessing"
    group.do("end_session").do("judge_guesses", who="wren", matched=True)
    assert group.refused("judge_guesses", who="wren", matched=True) == "xp_limit"
    assert group.refused("rewrite", who="wren", portrait="New.") == "xp_limit"
    assert xp(group) == [1, 0, 0, 0]
    group.do("start_session").do("end_session").do("judge_guesses", who="wren", matched=True)
    assert xp(group) == [2, 0, 0, 0]


def test_after_a_miss_only_a_real_rewrite_earns_xp():
    group = Group().do("end_session")
    assert group.refused("rewrite", who="wren", portrait="New.") == "rewriting"
    for who in ("wren", "kip"):
        group.do("judge_guesses", who=who, matched=False)
    same = RULES.samples.characters["wren"].portrait
    assert group.refused("rewrite", who="wren", portrait=f" {same}") == "rewriting"
    group.do("rewrite", who="wren", portrait="New.").do("keep_character", who="kip")
    assert xp(group) == [1, 0, 0, 0]
    assert group.play.characters["wren"].portrait == "New."


def edited(group, who, **changes):
    group.play = group.play.with_character(replace(group.play.characters[who], **changes))
    return group


def test_a_rewrite_in_the_builder_earns_xp_whether_or_not_it_is_claimed():
    group = edited(Group().do("end_session"), "wren", trait="Bees obey her.")
    for who in ("wren", "tobias", "ines"):
        group.do("judge_guesses", who=who, matched=False)
    edited(group, "tobias", ability_points={"charm": 4})
    assert edited(group, "ines", notes="Buy ink.").refused("rewrite", who="ines") == "rewriting"
    assert xp(group.do("rewrite", who="wren")) == [1, 0, 0, 0]
    assert xp(group.do("start_session")) == [1, 1, 0, 0]


def test_xp_is_spent_at_a_sessions_end_on_raises_at_their_own_prices():
    group = Group().do("correct_character", who="wren", xp=5)
    assert group.refused("spend_xp", who="wren", key="black") == "spending_xp"
    group.do("end_session")
    left = [xp(group.do("spend_xp", who="wren", key="black"))[0] for _ in range(3)]
    assert left == [4, 3, 1]
    assert level(RULES, group.play.characters["wren"], "black") == 3
    assert group.refused("spend_xp", who="wren", key="charm") == "spending_xp"


def test_a_new_session_keeps_the_die_and_tokens_and_clears_the_three_things():
    group = Group().do("declare_trouble", who="wren", token="red")
    group.do("note_things", who="wren", things=["shy", " ", "kind"])
    assert (group.seat("wren").things, group.lines) == (("shy", " ", "kind"), [])
    group.do("end_session").do("start_session")
    wren = group.seat("wren")
    assert (group.table.session, group.die, wren.tokens, wren.things) == (2, 10, {"red": 1}, ())


def test_there_are_three_things_and_they_are_fixed_once_guessing_begins():
    assert Group().refused("note_things", who="wren", things=list("abcd")) == "three_things"
    group = Group().do("end_session")
    assert group.refused("note_things", who="wren", things=["brave"]) == "three_things"
