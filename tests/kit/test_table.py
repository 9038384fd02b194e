from tests.kit.playing import sample_table
from tests.live import LiveTable


def test_the_gm_adds_ticks_and_removes_clocks_and_no_key_comes_again():
    gm, _ = sample_table("heist")
    gm.do("add_clock", name="The vault", size="2").do("tick_clock", key="-0", by=2)
    assert "The vault 2/2" in gm.text
    assert "at 2 already" in gm.refused("tick_clock", key="-0", by=1)
    gm.do("remove_clock", key="-0").do("add_clock", name="The river", size="6")
    gm.refused("tick_clock", key="-0", by=1)
    assert "The river 0/6" in gm.text


def test_players_act_for_themselves_and_for_what_they_share():
    gm, (ada, bo) = sample_table("watch")
    live = LiveTable(gm)
    hers, his = live.join("Ada"), live.join("Bo")
    hers.do("make_roll", who=ada, roll="keep_watch")
    assert "Ada, Keep watch" in his.text
    assert "Firewood goes from" in his.do("step_shared_track", key="wood", by=-5).text
    assert "your own character" in hers.refused("set_condition", who=bo, key="tired", has=True)
    assert "Only the GM" in hers.refused("add_clock", name="Mine", size=4)
    hers.type("write_notes", who=ada, notes="Distrusts Bo")
    assert hers.records[f"character/{ada}"]["notes"] == "Distrusts Bo"
    assert "Distrusts" not in live.heard(his)


def test_players_hear_of_an_npc_only_once_introduced_and_never_the_secret():
    gm, _ = sample_table("watch")
    live = LiveTable(gm)
    hers = live.join("Ada")
    gm.do("take_npc", ready="pedlar").do("mark_npc", key="-0", by=1).do("undo").do("redo")
    assert "pedlar" not in live.heard(hers)
    assert "shadow" not in gm.do("set", panel="gm").text
    assert "She has no shadow" in gm.do("set", curtain="cast").text
    gm.do("introduce_npc", key="-0").type("write_npc", key="-0", field="about", value="Limping.")
    assert "People you have met The pedlar. Limping." in hers.text
    assert "shadow" not in live.heard(hers)
