"""Only what a tap changed is put into the page."""

from playwright.sync_api import expect

NOTE_PARSING = """() => {
  const { set } = Object.getOwnPropertyDescriptor(Element.prototype, "innerHTML");
  window.parsed = [];
  Object.defineProperty(HTMLTemplateElement.prototype, "innerHTML", {
    set(html) { window.parsed.push(html); set.call(this, html) },
  });
}"""


def test_a_part_that_a_tap_left_alone_is_not_parsed_again_and_stays_as_it_was(visitor):
    visitor.open("wizarding/builder/").fill("Name", "Ada")
    visitor.press(visitor.page.get_by_text("Start from a ready-made character"))
    visitor.page.evaluate(NOTE_PARSING)
    (parsed,) = visitor.tap("Raise Charm").page.evaluate("window.parsed")
    assert "Raise Charm" in parsed
    assert "Your spells" not in parsed
    assert "Start from a ready-made character" not in parsed
    expect(visitor.button("Take Wren Okafor")).to_be_visible()
    expect(visitor.page.get_by_role("heading", name="Your spells")).to_be_visible()


def test_a_part_that_moves_is_whole_in_its_new_place(visitor):
    visitor.open("wizarding/table/").tap("Start with a sample party")
    for tab in ("GM", "Play", "Session", "GM", "Party", "Play"):
        seats = visitor.tap(tab).main.locator(".wz-seat")
        expect(seats).to_have_count(0 if tab == "Party" else 4)
        expect(visitor.main.locator("[data-unchanged]")).to_have_count(0)
