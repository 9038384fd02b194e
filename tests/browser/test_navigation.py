import pytest
from playwright.sync_api import expect

from tests.browser.visitor import DESKTOP


@pytest.fixture(autouse=True, params=["at its own address", "at another address"])
def served(request, host, built_site):
    """Material swaps pages itself only where the sitemap names the address in use."""
    if request.param == "at its own address":
        pages = (file.parent.relative_to(built_site) for file in built_site.rglob("*/index.html"))
        urls = "".join(f"<url><loc>{host.url}{page}/</loc></url>" for page in ("", *pages))
        host.faults["sitemap.xml"] = f"<urlset>{urls}</urlset>".encode()


def test_back_works_after_a_reload(visitor):
    visitor.open("wizarding/").follow("Build").reload().page.go_back()
    expect(visitor.page.get_by_role("heading", name="Start in five minutes")).to_be_visible()


def test_the_icon_is_still_found_after_the_address_changes(visitor):
    visitor.open("wizarding/").page.evaluate("history.pushState(null, '', 'builder/')")
    icon = visitor.page.locator("link[rel=icon]").evaluate("(link) => link.href")
    assert icon == visitor.url + "assets/icon.svg"


def test_the_engine_outlives_pages_and_one_click_makes_one_roll(visitor):
    visitor.open("wizarding/builder/").fill("Name", "Wanderer")
    visitor.page.evaluate("window.sameVisit = true")
    for _ in range(3):
        visitor.follow("Wizarding").page.go_back()
        expect(visitor.box("Name")).to_have_value("Wanderer")
    visitor.settle().count_announcements()
    visitor.tap("Raise Charm")
    expect(visitor.page.get_by_role("group", name="Charm")).to_contain_text("2")
    visitor.follow("Wizarding").tap("Take an action")
    assert visitor.page.evaluate("[window.sameVisit, window.announcements]") == [True, 2]


def test_a_widget_follows_the_fragment_and_the_back_button(visitor):
    visitor.open("wizarding/table/").tap("Start with a sample party").tap("Table")
    visitor.page.get_by_role("link", name="All tables").click()
    visitor.page.get_by_role("link", name="Resume Sample party").click()
    expect(visitor.button("Declare trouble")).to_be_visible()
    visitor.page.go_back()
    expect(visitor.button("Start with a sample party")).to_be_visible()


def test_the_contents_open_on_a_phone_and_close_on_a_choice(visitor):
    visitor.open("wizarding/").tap("Contents").follow("Rulings")
    expect(visitor.page.get_by_role("heading", name="Rulings", level=1)).to_be_visible()
    expect(visitor.page.get_by_role("navigation", name="Contents")).to_be_hidden()


def test_search_leads_to_a_rule(new_visitor):
    visitor = new_visitor(viewport=DESKTOP).open()
    visitor.search("botch").click()
    expect(visitor.main).to_contain_text("botch")
    assert "/wherewithal/" in visitor.page.url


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
    assert visitor.page.evaluate("scrollY") == 0
    visitor.page.get_by_role("link", name="Skip to content").press("Enter")
    expect(visitor.page.locator("article")).to_be_focused()
    visitor.settle().sees("Topper")
    assert visitor.reload().button("Share").is_visible()
