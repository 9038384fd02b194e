"""A scene of any size reaches a phone, a page at a time."""

from random import Random

import pytest

from rules_py.limits import MAX_TEXT
from rules_py.live.limits import PAGE_LENGTH
from rules_py.live.parts import Cutter, joined
from rules_py.shapes import encode
from tests.live import LiveTable
from tests.rules_py.live.test_crossing import evening
from tests.support import Page, played_once


@played_once
def crowded_table():
    gm = Page("starter/table").do("start", sample=True)
    for number in range(50):
        gm.do(
            "save_person", key=f"k{number}", name=f"Гость {number}", about=f"{'ж' * 2000} {number}!"
        )
        gm.do("reveal_person", key=f"k{number}")
    return LiveTable(gm)


@pytest.fixture
def table():
    return crowded_table()


def test_a_phone_gets_in_and_a_later_change_costs_only_itself(table):
    phone = table.join("Tuck")
    phone.do("set", all_people=True)
    assert all(f" {number}!" in phone.text for number in range(50))
    assert max(len(text) for *_, text in table.posted) < PAGE_LENGTH * 1.2
    table.posted.clear()
    table.gm.do("save_person", key="k7", name="Renamed")
    assert "Renamed" in phone.text
    assert len(table.heard(phone)) < 1000


def test_a_lost_page_is_the_only_one_that_is_sent_again(table):
    whole = len(table.heard(table.join("Odile")))
    phone = table.phone().do("knock", seat=table.seat_of("Tuck"))
    table.holding = True
    table.gm.do("let_in", guest=phone.key)
    pages = 0
    while " 49!" not in phone.text:
        if not table.channel:
            phone.greet()
        message = table.channel.pop(0)
        pages += len(message[2]) > 10_000
        if pages != 3 or len(message[2]) < 10_000:
            table.deliver(*message)
    assert whole < len(table.heard(phone)) < whole + PAGE_LENGTH * 1.2


def nested(chance, depth):
    if depth == 0:
        return chance.choice(["", "x" * 3000, "🦉" * MAX_TEXT, 7, None, [], {}])
    items = [nested(chance, depth - 1) for _ in range(chance.randint(1, 3))]
    keys = chance.sample(["a/b", "~i0", "~1", "0", "", "~"], len(items))
    return chance.choice([items, dict(zip(keys, items, strict=True))])


@pytest.mark.parametrize("seed", range(10))
def test_whatever_is_cut_is_joined_again(seed):
    data = {"top": nested(Random(seed), 3)}
    parts = Cutter().entries("", data)
    assert joined({path: encode(part.value) for path, part in parts.items()}) == data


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
