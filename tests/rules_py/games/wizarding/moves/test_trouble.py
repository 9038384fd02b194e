from tests.rules_py.games.wizarding.playing import Group

HEAL = {"who": "wren", "target": "green", "intent": "white"}


def test_five_troubles_shrink_the_die_and_end_the_chapter():
    group, seen = Group(), []
    for who in ("wren", "kip", "ines", "tobias", "kip"):
        group.do("declare_trouble", who=who, token="black")
        seen.append((group.chapter, group.die))
        assert f"d{group.die}" in group.said
    assert seen == [("1", 10), ("1", 8), ("1", 6), ("1", 4), ("2", 12)]
    assert "Chapter 1 ends on Kip Haldane" in group.said
    assert group.seat("kip").tokens == {"black": 2}


def test_rolled_trouble_waits_for_exactly_one_token():
    group = Group().do("roll_action", 1, who="wren", ability="constitution")
    assert group.refused("roll_action", 5, who="kip", ability="charm") == "tokens"
    assert group.refused("declare_trouble", who="kip", token="red") == "tokens"
    assert group.refused("take_token", token="gold") == "tokens"
    group.do("take_token", token="white", text="The shelf falls.")
    assert (group.seat("wren").tokens, group.die) == ({"white": 1}, 10)
    assert (group.lines[0].kind, group.lines[0].text) == ("story", "The shelf falls.")
    assert group.refused("take_token", token="white") == "tokens"


def test_a_wild_spell_turns_into_trouble_once_and_keeps_its_counts():
    group = Group().do("cast_spell", 2, 7, 12, **HEAL).do("turn_into_trouble")
    assert "2 of 3 dice out of control, 1 cool" in group.said
    group.do("take_token", token="red")
    assert (group.seat("wren").tokens, group.die) == ({"red": 1}, 10)
    assert group.refused("turn_into_trouble") == "declared_trouble"


def test_only_the_latest_roll_can_be_turned_and_only_if_wild():
    assert Group().do("cast_spell", 1, 2, 2, **HEAL).refused("turn_into_trouble")
    group = Group().do("cast_spell", 9, 9, 9, **HEAL).do("next_scene")
    assert group.refused("turn_into_trouble") == "declared_trouble"


def test_a_token_owed_by_an_unseated_character_holds_nobody_up():
    group = (
        Group().do("roll_action", 1, who="wren", ability="constitution").do("unseat", who="wren")
    )
    assert group.do("declare_trouble", who="kip", token="red").die == 10


def test_the_gm_can_take_back_declared_trouble_but_not_rolled_trouble():
    group = Group().do("call_trouble", who="wren").do("propose_token", by="wren", token="red")
    group.do("withdraw_trouble")
    assert (group.table.owed, group.table.proposed, group.die) == ("", "", 12)
    group.do("roll_action", 1, who="wren", ability="constitution")
    assert group.refused("withdraw_trouble") == "tokens"
