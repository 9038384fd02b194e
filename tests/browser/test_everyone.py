"""Keyboard, screen reader, touch, small screens, and no scripts at all."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.accessibility import NARROW
from tests.browser.visitor import DESKTOP


@pytest.mark.parametrize("part", ["wizarding/", "wherewithal/", "manual/", ""])
def test_every_page_is_accessible(visitor, built_site, part):
    pattern = "**/index.html" if part else "*/index.html"
    files = sorted((built_site / part).glob(pattern))
    assert len(files) > 4
    visitor.open()
    if not part:
        visitor.assert_accessible()
    for file in files:
        visitor.turn_to(file.parent.relative_to(built_site).as_posix() + "/").assert_accessible()


@pytest.mark.parametrize("theme", ["default", "slate"])
def test_faint_text_in_either_theme_is_noticed_on_a_page_that_has_passed(visitor, theme):
    visitor.open("credits/").assert_accessible()
    faint = f"[data-md-color-scheme={theme}] main p {{ color: rgb(128 128 128 / 30%) }}"
    visitor.page.add_style_tag(content=faint)
    with pytest.raises(AssertionError, match="color-contrast"):
        visitor.assert_accessible()


@pytest.mark.parametrize("style", ["width: 9px; height: 9px", "width: 50px; margin-right: -40px"])
def test_a_target_that_is_too_small_or_half_covered_is_noticed(visitor, style):
    link = f'<a href="#" aria-label="Go" style="height: 50px; position: relative; {style}"></a>'
    row = f'<div style="display: flex">{link * 3}</div>'
    visitor.open("credits/").main.locator("h1").evaluate(
        "(title, row) => title.insertAdjacentHTML('afterend', row)", row
    )
    with pytest.raises(AssertionError, match="target-size"):
        visitor.assert_accessible()


def test_a_figure_in_the_manual_is_not_split_across_lines_on_a_phone(new_visitor):
    cells = new_visitor(viewport=NARROW).open("manual/performance/").main.locator("td")
    lines = cells.filter(has_text=re.compile(r"^[\d.]+$")).evaluate_all("""(cells) =>
      cells.map((cell) => {
        const range = new Range();
        range.selectNodeContents(cell);
        return range.getClientRects().length;
      })""")
    assert set(lines) == {1}


def test_the_contents_the_search_and_the_desktop_layout_are_accessible(visitor, new_visitor):
    visitor.open("wizarding/").tap("Contents").assert_accessible()
    desktop = new_visitor(viewport=DESKTOP).open("wizarding/")
    desktop.assert_accessible()
    expect(desktop.search("trouble")).to_be_visible()
    desktop.assert_accessible()


def test_a_character_is_built_and_rolled_for_with_no_mouse(visitor):
    keyboard = visitor.open("wizarding/builder/").page.keyboard

    def tab_to(control):
        for _ in range(80):
            keyboard.press("Tab")
            if control.evaluate("(it) => it === document.activeElement"):
                return control
        pytest.fail(f"Tab never reached {control}")

    tab_to(visitor.box("Name"))
    keyboard.type("Keys")
    tab_to(visitor.page.get_by_role("radio", name="10"))
    keyboard.press("Space")
    visitor.settle().count_announcements()
    for name in ("Raise Charm", "Raise Green"):
        button = tab_to(visitor.button(name, exact=False))
        for _ in range(4):
            keyboard.press("Enter")
        visitor.settle()
        expect(button).to_be_focused()
    tab_to(visitor.page.get_by_role("link", name="Play", exact=True))
    keyboard.press("Enter")
    roll = visitor.button("Charm", exact=False).first
    visitor.page.wait_for_selector("[data-widget='wizarding/sheet']:not([aria-busy])")
    tab_to(roll)
    keyboard.press("Enter")
    visitor.hears("Rolled")
    expect(roll).to_be_focused()
    assert visitor.page.evaluate("window.announcements") == 9


def test_a_term_shows_its_meaning_on_hover_focus_and_tap(new_visitor):
    visitor = new_visitor(has_touch=True).open("wizarding/")
    term, tip = visitor.page.locator(".rb-term").first, visitor.page.get_by_role("tooltip")
    for reach in (term.hover, term.focus, term.tap):
        visitor.page.keyboard.press("Escape")
        expect(tip).to_be_hidden()
        reach()
        expect(tip).to_contain_text(term.get_attribute("data-meaning"))
    rule = term.evaluate("(it) => it.href")
    tip.get_by_role("link").tap()
    expect(visitor.page).to_have_url(rule)


@pytest.mark.parametrize(("motion", "moves"), [("no-preference", True), ("reduce", False)])
def test_reduced_motion_stops_every_animation(new_visitor, motion, moves):
    visitor = new_visitor(reduced_motion=motion).open("wizarding/")
    visitor.page.evaluate("""() => {
      window.moved = false;
      for (const type of ["animationstart", "transitionrun"]) {
        addEventListener(type, () => { moved = true }, true);
      }
    }""")
    visitor.roll("4d6").press(visitor.search("trouble"))
    expect(visitor.main.locator("[data-landed]")).to_be_visible()
    visitor.page.evaluate(
        "() => new Promise((go) => requestAnimationFrame(() => requestAnimationFrame(go)))"
    )
    assert visitor.page.evaluate("moved") == moves


def test_with_scripts_off_the_rules_read_and_the_rulings_can_be_hidden(new_visitor):
    visitor = new_visitor(java_script_enabled=False)
    visitor.page.goto(visitor.url + "wizarding/")
    expect(visitor.button("Dice")).to_be_hidden()
    visitor.button("Contents").click()
    visitor.page.get_by_role("navigation", name="Contents").get_by_role(
        "link", name="Reference"
    ).click()
    ruling = visitor.main.locator("li.ruling").first
    expect(ruling).to_be_visible()
    visitor.page.get_by_label("Hide rulings").check()
    expect(ruling).to_be_hidden()
    expect(visitor.main.locator("li.rule").first).to_be_visible()


def test_hiding_the_rulings_hides_a_table_that_rests_on_one(visitor):
    odd_dice = visitor.open("wherewithal/reference/").main.get_by_role("region", name="odd dice")
    expect(odd_dice).to_be_visible()
    visitor.page.get_by_label("Hide rulings").check()
    expect(odd_dice).to_be_hidden()
