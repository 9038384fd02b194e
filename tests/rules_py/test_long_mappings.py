"""A long cast is read and filtered once, and never stale for that."""

import pytest

from rules_py.errors import Refusal
from rules_py.shapes import decode, encode
from rules_py.tabletop.pieces import Person
from tests.rules_py.live.test_crossing import evening

CAST = {f"p{number}": {"name": f"Person {number}"} for number in range(30)}


def test_the_same_data_is_read_once_and_other_data_afresh():
    cast = decode(dict[str, Person], CAST)
    assert decode(dict[str, Person], dict(CAST)) is cast
    assert encode(cast) is encode(cast)
    assert decode(dict[str, Person], {**CAST, "p3": {"name": "Moss"}})["p3"].name == "Moss"
    assert list(decode(dict[str, Person], dict(reversed(CAST.items())))) == list(CAST)[::-1]


def test_a_flaw_is_found_every_time():
    for _ in range(2):
        with pytest.raises(Refusal, match="unknown key"):
            decode(dict[str, Person], {**CAST, "p3": {"name": "Moss", "hat": "red"}})


def test_each_player_gets_their_own_view_of_a_long_cast_as_it_changes():
    gm, live, (wren, _), (hers, his) = evening("wizarding")
    for number in range(14):
        gm.do("save_person", key=f"p{number}", name=f"Person {number}", introduce=True)
    gm.do("save_person", key="spy", name="The spy", secret="HIDDEN")
    gm.do("reveal_person", key="spy", to=wren).do("next_scene")
    assert "The spy" in hers.text
    assert "The spy" not in live.heard(his)
    assert "HIDDEN" not in live.heard(hers)
    gm.do("reveal_person", key="spy", to=wren, shown=False)
    assert "The spy" not in hers.text
    assert "Show all" in gm.text
    assert "Person 0" in gm.do("set", all_people=True).text
