"""The search answers a player's question."""

from pathlib import Path

import pytest
import yaml
from playwright.sync_api import expect

from tests.browser.visitor import DESKTOP

QUESTIONS = yaml.safe_load(Path(__file__).with_name("questions.yaml").read_text("utf-8"))
ABOUT_THE_SITE = QUESTIONS.pop("site")


def results(visitor, question):
    """Each result's address under the site."""
    visitor.box("Search").fill(question)
    expect(visitor.page.locator("#search-status")).to_contain_text("result")
    links = visitor.page.get_by_role("search").get_by_role("link")
    return [it.removeprefix(visitor.url) for it in links.evaluate_all("(all) => all.map(String)")]


@pytest.mark.parametrize("game", QUESTIONS)
def test_the_right_rule_is_among_the_first_three(visitor, game):
    visitor.open(f"{game}/")
    missed = {}
    for question, rules in QUESTIONS[game].items():
        first = results(visitor, question)[:3]
        if not any(it.startswith(game) and it.partition("#")[2] in rules for it in first):
            missed[question] = first
    assert len(QUESTIONS[game]) >= 20
    assert missed == {}


@pytest.mark.parametrize("page", ["", "wizarding/", "wherewithal/"])
def test_a_question_about_a_chapter_a_tool_or_the_site_leads_with_it(visitor, page):
    visitor.open(page)
    missed = {}
    for question, endings in ABOUT_THE_SITE.items():
        first = results(visitor, question)[0]
        if not first.endswith(tuple(endings)) or not first.startswith((page, *endings)):
            missed[question] = first
    assert missed == {}


def test_a_question_finds_what_its_tidy_form_finds(visitor):
    visitor.open()
    for tidy, *typed in (
        ("tie", "what happens on a tie", "Ties?", "waht hapens on a tie"),
        ("spell", "spell's", "spell’s", "spells", "sepll"),
        ("re-roll", "reroll", "re roll", "Rerolls", "rerolling"),
        ("colors", "Cölors", "color", "colours"),
        ("botch", "botches", "botched", "bocth", "botchh"),
        ("ability", "abilities", "abilty"),
    ):
        expected = results(visitor, tidy)
        assert not expected[0].startswith("manual/")
        for each in typed:
            assert results(visitor, each)[:3] == expected[:3], each
    assert results(visitor, "what happens on a tie")[0].endswith("#tie")
    assert results(visitor, "backup")[0].startswith("manual/")


def test_the_game_being_read_comes_first_and_the_manual_last(visitor):
    assert results(visitor.open("manual/"), "dice")[-1].startswith(("manual/", "dice/"))
    assert not results(visitor, "dice")[0].startswith(("manual/", "dice/"))
    for game, other in (("wizarding", "wherewithal"), ("wherewithal", "wizarding")):
        parts = [it.partition("/")[0] for it in results(visitor.open(f"{game}/"), "abilities")]
        assert list(dict.fromkeys(parts))[:2] == [game, other]


def test_it_loads_when_wanted_and_works_by_keyboard(new_visitor, host):
    visitor = new_visitor(viewport=DESKTOP)
    page, asked = visitor.page, []
    page.on("request", lambda request: asked.append(request.url))
    visitor.open("wherewithal/")
    assert [url for url in asked if "search" in url] == []

    host.faults["search.json"] = host.GONE
    page.keyboard.press("/")
    visitor.sees("The search did not load")
    host.faults.clear()
    page.keyboard.type("zzzzqq")
    visitor.sees("Nothing found")
    page.keyboard.press("Escape")
    page.keyboard.press("/")
    page.keyboard.type("tie")
    first = page.get_by_role("search").get_by_role("link").first
    expect(first).to_contain_text("On a tie, nobody wins Wherewithal Rule No one who rolled")
    page.keyboard.press("ArrowDown")
    expect(first).to_be_focused()
    page.keyboard.press("ArrowUp")
    page.keyboard.press("Enter")
    expect(visitor.main.locator("#tie")).to_be_focused()
    expect(first).to_be_hidden()
