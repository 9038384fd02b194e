"""The adventures and random tables that come with the game."""

import json
import re
from html import unescape

import pytest

from tests.rules_py.games.wizarding.playing import RULES, sample_table


@pytest.fixture
def table():
    page, party = sample_table()
    return page, party[0]


def test_each_mystery_is_fair_and_has_a_scene_for_every_trouble():
    assert len(RULES.adventures) == 3
    for each in RULES.adventures.values():
        assert min(len(each.clues_to(step)) for step in each.solution) >= 2
        scenes = [len(each.scenes[number]) for number in range(1, len(RULES.chapters) + 1)]
        assert min(scenes) >= len(RULES.dice)


@pytest.mark.parametrize(
    ("faces", "title"), [("1 2 9", "Small"), ("1 8 9", "Big"), ("7 8 9", "Huge")]
)
def test_a_wild_spell_offers_a_private_mishap_for_its_colors_and_wildness(table, faces, title):
    gm, wren = table
    gm.do("cast_spell", who=wren, target="green", intent="white", faces=faces)
    offered = re.search(r'data-action="roll_oracle" data-args="([^"]*)"', gm.html)[1]
    gm.do("roll_oracle", **json.loads(unescape(offered)))
    assert re.fullmatch(rf"{title} mishaps, rolled \d and \d: Green: .* White: .*", gm.announcement)
    assert "mishaps" not in str(gm.records)
    assert f"{title} mishaps: Green" in str(gm.do("keep_oracle").records)


def test_trouble_offers_a_complication(table):
    gm, wren = table
    assert (
        "Roll a complication" in gm.do("roll_action", who=wren, ability="charm", faces="1 1").text
    )


def test_a_rolled_mystery_has_every_part_and_no_repeats(table):
    gm, _ = table
    for _ in range(20):
        mystery = gm.do("roll_mystery").records[f"table/{gm.route}"]["mystery"]
        assert re.fullmatch(r"The \w+ \w+", mystery["title"])
        assert " is behind it, and wants to " in mystery["truth"]
        assert (
            len({each["text"] for each in mystery["clues"].values()}) == RULES.offers.skeleton.clues
        )
        assert "[[" not in str(mystery)


@pytest.mark.parametrize("table", ["mystery_titles", "mystery_truths"])
def test_a_table_with_one_row_shows_no_die(table):
    gm, _ = sample_table()
    gm.do("roll_oracle", table=table, spot="oracles")
    assert "Only you see this" in gm.text
    assert not re.search(r"\bd1\b|[Rr]olled 1", gm.text + gm.announcement)
