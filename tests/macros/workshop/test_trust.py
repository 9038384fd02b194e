"""A set may come from a stranger."""

import pytest

from macros.workshop.game_copy import copy_of
from rules_py import limits
from rules_py.house_rules import HouseRules, HouseRuling
from tests.editing import text_of
from tests.hosting import CHECKOUT
from tests.macros.workshop.working import Workshop, opening
from tests.support import compendium

MARKUP = '{{ 7 * 7 }} {% for x in range(9**9) %} <img src=x onerror="alert(1)"> **b** [a](b) 2d6'


def test_a_link_changes_nothing_until_it_is_used():
    shop = opening(
        "wherewithal", name="Epic", changes={"creation.points": "90"}, struck=("at_least",)
    )
    assert "Points to spend: 75 → 90" in shop.text
    assert "A struck ruling:" in shop.text
    assert "only a preview" in shop.refused("rename", name="Mine")
    assert shop.settle().records == {}


def test_a_link_that_is_used_twice_is_kept_once_and_never_over_ones_own_set():
    own = Workshop("wherewithal").change({"creation.points": 90})
    older = own.code()
    own.change({"creation.points": 60})
    for _ in range(2):
        Workshop("wherewithal", older, own.records).do("use")
    sets = [it["changes"] for key, it in own.records.items() if key.startswith("ruleset/")]
    assert sorted(each["creation.points"] for each in sets) == ["60", "90"]


@pytest.mark.parametrize(
    "name",
    ["{{ 7*7 }}", "{% raw %}", "<b>", "*a*", "[a](b)", "www.a.example", "https://a", "a@b", "&lt;",
     "- a", "1. a", "!!! note", "a\u202eb", "a\ud800", "`a`", "a|b", "==a==", "%%", "#a", "\\", "",
     "Grit 2d6"],
)  # fmt: skip
def test_a_name_that_could_be_markup_is_left_out(name):
    copy = copy_of(compendium("wherewithal"), "wherewithal")
    fit = copy.rules_under(HouseRules(changes={"pool.name": name}))
    assert list(fit.misfits) == ["pool.name"]
    assert fit.text == copy.unchanged.text


def test_its_own_words_stay_words_in_the_book_and_in_a_build_of_its_files(house):
    ruling = HouseRuling(title=MARKUP[:70], text=f"{MARKUP}\n---\n\x00\ud800", beside="points")
    shop = opening("wherewithal", name=MARKUP[:70], rulings={"a": ruling})
    assert "<img" not in shop.html
    book = shop.book()
    house.keep_only("wherewithal")
    shop.download().extractall(house.folder)
    site = house.read()
    assert site.report.findings == set()
    for address in ("wherewithal/characters/", "wherewithal/rulings/", "wherewithal/reference/"):
        for html in (book[address]["html"], site.by_address[address].whole_html):
            assert MARKUP in text_of(html)
            assert "<img" not in html


@pytest.mark.parametrize(
    "fields",
    [
        {"changes": {str(at): "1" for at in range(limits.MAX_CHANGES + 1)}},
        {"changes": {"pool.name": "a" * (limits.MAX_VALUE_TEXT + 1)}},
        {"name": "a" * (limits.MAX_HOUSE_NAME + 1)},
        {"rulings": {f"r{at}": HouseRuling() for at in range(limits.MAX_HOUSE_RULINGS + 1)}},
        {"rulings": {"a": HouseRuling(text="a" * (limits.MAX_RULING_TEXT + 1))}},
        {"rulings": {'"><b': HouseRuling()}},
    ],
)
def test_a_set_past_a_limit_is_refused(fields):
    assert "set of house rules" in opening("wherewithal", **fields).refusal


def test_the_manual_states_the_limits():
    page = (CHECKOUT / "docs/manual/keeping.md").read_text("utf-8")
    stated = [it for name, it in vars(limits).items() if "HOUSE" in name or "RULING" in name]
    stated += [limits.MAX_CHANGES, limits.MAX_LADDER]
    assert [each for each in stated if f"| {each:,}" not in page] == []
