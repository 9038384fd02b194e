"""The home page and the Characters page, for someone who has played before."""

from playwright.sync_api import expect

SUM_SHIFTS = """window.shifted = 0;
new PerformanceObserver((list) => { for (const it of list.getEntries()) shifted += it.value })
  .observe({ type: "layout-shift", buffered: true });"""
HEAR_WIDGETS = """const post = Worker.prototype.postMessage;
window.asked = [];
Worker.prototype.postMessage = function (message, ...more) {
  if (typeof message === "string") asked.push(JSON.parse(message).widget);
  post.call(this, message, ...more);
};"""


def recent(visitor):
    return visitor.page.get_by_role("region", name="Continue")


def test_a_first_visit_has_no_list_and_asks_the_engine_for_none(visitor):
    visitor.page.add_init_script(HEAR_WIDGETS)
    expect(recent(visitor.open())).to_be_hidden()
    assert set(visitor.roll("d6").page.evaluate("asked")) == {"roll"}
    visitor.page.keyboard.press("Escape")
    expect(visitor.follow("Join a table").box("Link from the GM")).to_be_visible()


def test_the_list_is_there_before_the_engine_and_nothing_shifts(visitor):
    visitor.open("wizarding/table/").tap("Start with a sample party")
    visitor.page.wait_for_function("() => JSON.stringify(localStorage).includes('· played')")
    later = visitor.another_tab()
    later.page.add_init_script("Worker.prototype.postMessage = () => {}")
    later.page.goto(later.url)
    expect(recent(later)).to_contain_text("Session 1. Book 1, Chapter 1: Arrivals.")
    expect(later.page.locator("html")).to_have_attribute("data-engine", "loading")

    visitor.tap("Table").fill("What to call the table", "Thursdays").tap("Rename")
    later = visitor.another_tab()
    later.page.add_init_script(SUM_SHIFTS)
    expect(recent(later.open()).get_by_role("link").first).to_have_text("Thursdays")
    assert later.page.evaluate("shifted") == 0
    later.assert_accessible()
    later.follow("Thursdays").sees("Roll for Wren Okafor")


def test_a_player_is_back_at_their_seat_in_one_tap(people):
    people.open_table("wizarding")
    later = people.join("Wren Okafor").another_tab().open()
    expect(recent(later)).to_contain_text("You play Wren Okafor")
    later.follow("Sample party").sees("Roll for Wren Okafor")


def test_three_parties_fit_a_short_page_that_can_be_filtered(visitor):
    visitor.open()
    for game in ("wizarding", "wherewithal", "wizarding"):
        visitor.turn_to(f"{game}/table/").tap("Start with a sample party")
    visitor.turn_to("characters/").assert_accessible()
    assert visitor.page.evaluate("document.documentElement.scrollHeight") < 2000
    visitor.fill("Filter by name, table or game", "osric")
    expect(visitor.button("Delete", exact=False)).to_have_count(1)
    visitor.assert_accessible()


def test_the_tray_keeps_a_roll_under_a_name(visitor):
    visitor.open().roll("2d6+3").tap("Keep this roll").assert_accessible()
    visitor.fill("Name for this roll", "Sword").page.keyboard.press("Enter")
    visitor.settle().reload().tap("Dice").tap("Roll Sword").hears("Roll two d6 plus 3")
    visitor.tap("Edit the rolls that you keep").tap("Forget Sword")
    expect(visitor.button("Roll Sword")).to_have_count(0)
