from tests.kit.playing import sample_table
from tests.live import LiveTable
from tests.support import cast_of


def test_players_act_for_themselves_and_for_what_they_share():
    gm, (ada, bo) = sample_table("watch")
    live = LiveTable(gm)
    hers, his = live.join("Ada"), live.join("Bo")
    hers.do("make_roll", who=ada, roll="keep_watch")
    assert "Ada, Keep watch" in his.text
    assert "Firewood goes from" in his.do("step_shared_track", key="wood", by=-5).text
    assert "your own character" in hers.refused("set_condition", who=bo, key="tired", has=True)
    assert "Only the GM" in hers.refused("add_counter", name="Mine", size=4)
    hers.type("write_notes", who=ada, notes="Distrusts Bo")
    assert hers.records[f"character/{ada}"]["notes"] == "Distrusts Bo"
    assert "Distrusts" not in live.heard(his)


def test_players_hear_of_an_npc_only_once_introduced_and_never_the_secret():
    gm, _ = sample_table("watch")
    live = LiveTable(gm)
    hers = live.join("Ada")
    (key,) = cast_of(gm.do("take_npc", ready="pedlar"))
    gm.do("mark_person", key=key, by=1).do("undo").do("redo")
    assert "pedlar" not in live.heard(hers)
    assert "shadow" not in gm.do("set", panel="cast").text
    assert "She has no shadow" in gm.do("set", curtain="cast").text
    gm.do("reveal_person", key=key)
    gm.do("save_person", key=key, name="The pedlar", about="Limping.", secret="She has no shadow.")
    assert "People you have met The pedlar. Limping." in hers.text
    assert "shadow" not in live.heard(hers)
