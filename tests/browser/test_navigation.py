"""Where the page is scrolled, where focus is, and what Back does."""

import pytest
from playwright.sync_api import expect

from tests.browser.visitor import DESKTOP

# Holds back each page until `release()` is called, or for `delay` milliseconds.
SLOW_PAGES = """(delay) => {
  const plain = fetch;
  window.fetch = async (url, options) => {
    if (new URL(url).pathname.endsWith("/")) {
      await new Promise((go) => { window.release = go; if (delay) setTimeout(go, delay) });
    }
    return plain(url, options);
  };
}"""


@pytest.fixture
def phone(new_visitor):
    return new_visitor(has_touch=True, is_mobile=True)


def scrolled(visitor):
    return visitor.page.evaluate("Math.round(scrollY)")


def scroll_to(visitor, y):
    visitor.page.evaluate("(y) => scrollTo(0, y)", y)
    assert scrolled(visitor) == y


def expect_back_at(visitor, address, y):
    expect(visitor.page).to_have_url(address)
    visitor.settle().page.wait_for_function("(y) => Math.abs(scrollY - y) < 2", arg=y)


def expect_landed(visitor, address):
    expect(visitor.page).to_have_url(address)
    heading = visitor.main.locator("#" + address.partition("#")[2])
    expect(heading).to_be_focused()
    visitor.settle()
    assert 56 <= heading.bounding_box()["y"] <= 120


@pytest.mark.parametrize("delay", [1, 700], ids=["fast", "slow"])
def test_links_land_and_back_returns(phone, delay):
    page = phone.open("wherewithal/").page
    page.evaluate(SLOW_PAGES, delay)
    start, following = page.url, page.locator("a.next")

    following.scroll_into_view_if_needed()
    end, chapter = scrolled(phone), following.evaluate("(it) => it.href")
    following.tap()
    expect(page).to_have_url(chapter)
    expect(page.get_by_role("heading", level=1)).to_be_focused()
    assert end > 500
    assert scrolled(phone) == 0

    scroll_to(phone, 900)
    phone.press(phone.search("tie"))
    assert page.url.endswith("#tie")
    expect_landed(phone, page.url)
    page.go_back()
    expect_back_at(phone, chapter, 900)
    page.go_back()
    expect_back_at(phone, start, end)
    expect(following).to_be_focused()

    term = page.locator(".rb-term").first
    rule = term.evaluate("(it) => it.href")
    term.tap()
    page.get_by_role("link", name="Read the rule").tap()
    expect_landed(phone, rule)


def test_a_reload_keeps_the_place_and_the_way_back(visitor):
    page = visitor.open("wizarding/rulings/").page
    scroll_to(visitor, 1500)
    page.get_by_role("link", name="Reference", exact=True).dispatch_event("click")
    expect(page).to_have_url(visitor.url + "wizarding/reference/")
    scroll_to(visitor, 700)
    visitor.tap("Dice").reload()
    expect_back_at(visitor, visitor.url + "wizarding/reference/", 700)
    page.go_back()
    expect_back_at(visitor, visitor.url + "wizarding/rulings/", 1500)
    icon = page.locator("link[rel=icon]").get_attribute("href")
    assert icon == visitor.url + "assets/icon.svg"


def test_a_page_that_is_late_or_never_comes_changes_nothing(visitor, host):
    page = visitor.open("wizarding/").follow("Odds").page
    page.evaluate(SLOW_PAGES, 0)
    page.get_by_role("link", name="Reference", exact=True).first.click()
    page.evaluate("window.releaseFirst = release; null")
    page.go_back()
    page.wait_for_function("() => release !== releaseFirst")
    page.evaluate("release(); releaseFirst()")
    expect(page.get_by_role("heading", name="Start in five minutes")).to_be_visible()
    assert visitor.settle().page.url == visitor.url + "wizarding/"

    host.down = True
    page.get_by_role("link", name="Build", exact=True).click()
    page.evaluate("release()")
    visitor.sees("That page did not load")
    assert page.url == visitor.url + "wizarding/"


def test_back_closes_each_overlay_and_one_closed_by_hand_costs_no_step(phone):
    page = phone.open("wizarding/").follow("Reference").page
    scroll_to(phone, 400)
    overlays = {
        phone.button("Dice"): page.locator("#tray"),
        phone.box("Search"): page.locator("#search-panel"),
        phone.button("Contents"): page.locator("#contents"),
    }
    for close in (page.go_back, lambda: page.keyboard.press("Escape")):
        for opener, overlay in overlays.items():
            phone.press(opener)
            expect(overlay).to_be_visible()
            page.wait_for_function("() => history.state.overlay")
            close()
            expect(overlay).to_be_hidden()
            page.wait_for_function("() => !history.state.overlay")
            assert (page.url, scrolled(phone)) == (phone.url + "wizarding/reference/", 400)
    phone.tap("Dice").tap("Contents").follow("Rulings")
    expect(page.locator("#contents:visible, #tray:visible")).to_have_count(0)
    for earlier in ("wizarding/reference/", "wizarding/"):
        page.go_back()
        expect(page).to_have_url(phone.url + earlier)


def test_a_character_made_under_the_open_tray_keeps_its_address(new_visitor):
    visitor = new_visitor(viewport=DESKTOP).open("wizarding/builder/").tap("Dice")
    address = visitor.fill("Name", "Under").page.url
    assert "#" in address
    visitor.tap("Close the tray").page.wait_for_function("() => !history.state.overlay")
    assert visitor.page.url == address


def test_the_engine_outlives_pages_and_back_finds_the_place_in_a_builder(visitor):
    page = visitor.open("wizarding/builder/").fill("Name", "Wanderer").page
    page.evaluate("window.sameVisit = true")
    builder = page.url
    for y in (300, 900, 600):
        scroll_to(visitor, y)
        page.get_by_role("link", name="Wizarding", exact=True).dispatch_event("click")
        expect(page).to_have_url(visitor.url + "wizarding/")
        page.go_back()
        expect(visitor.box("Name")).to_have_value("Wanderer")
        expect_back_at(visitor, builder, y)
    visitor.count_announcements()
    visitor.tap("Raise Charm")
    expect(page.get_by_role("group", name="Charm")).to_contain_text("2")
    visitor.follow("Wizarding").tap("Take an action")
    assert page.evaluate("[window.sameVisit, window.announcements]") == [True, 2]


def test_a_table_follows_its_fragment_has_the_whole_width_and_no_hidden_keys(new_visitor):
    visitor = new_visitor(viewport=DESKTOP).open("wizarding/table/")
    page = visitor.tap("Start with a sample party").page
    assert visitor.main.locator("[data-routed]").bounding_box()["width"] > 1200
    expect(visitor.button("Contents")).to_be_visible()
    table = page.url
    for key in "np,.sf":
        page.keyboard.press(key)
    assert visitor.settle().page.url == table

    visitor.tap("Table").press(page.get_by_role("link", name="All tables"))
    visitor.press(page.get_by_role("link", name="Resume Sample party"))
    expect(visitor.button("Undo")).to_be_visible()
    page.go_back()
    expect(visitor.button("Start with a sample party")).to_be_visible()


def test_a_page_of_another_release_is_never_run_on_this_engine(visitor, host, built_site):
    visitor.open("wizarding/").page.evaluate("window.sameVisit = true")
    page = (built_site / "wizarding/odds/index.html").read_text("utf-8")
    release = visitor.page.locator("#release").get_attribute("data-release")
    host.faults["wizarding/odds/"] = page.replace(release, "newer").encode()
    with visitor.page.expect_event("load"):
        visitor.page.get_by_role("link", name="Odds", exact=True).click()
    assert visitor.settle().page.evaluate("window.sameVisit") is None


def test_a_sheet_opens_at_its_top_and_the_skip_link_keeps_its_character(visitor):
    visitor.open("wherewithal/builder/").tap("Surprise me").fill("Name", "Topper")
    visitor.follow("Open the sheet")
    assert scrolled(visitor) == 0
    visitor.page.get_by_role("link", name="Skip to content").press("Enter")
    expect(visitor.page.locator("article")).to_be_focused()
    visitor.settle().sees("Topper")
    assert visitor.reload().button("Share").is_visible()
