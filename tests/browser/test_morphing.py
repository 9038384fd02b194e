"""A new drawing leaves alone what the tap did not change."""

from playwright.sync_api import expect


def test_a_part_that_a_tap_left_alone_stays_as_it_was(visitor):
    visitor.open("wizarding/builder/").fill("Name", "Ada")
    visitor.press(visitor.page.get_by_text("Start from a ready-made character"))
    visitor.tap("Raise Charm")
    expect(visitor.button("Take Wren Okafor")).to_be_visible()
    expect(visitor.page.get_by_role("heading", name="Your spells")).to_be_visible()


def test_a_part_that_moves_is_whole_in_its_new_place(visitor):
    visitor.open("wizarding/table/").tap("Start with a sample party")
    for tab in ("GM", "Play", "Session", "GM", "Party", "Play"):
        seats = visitor.tap(tab).main.locator(".wz-seat")
        expect(seats).to_have_count(0 if tab == "Party" else 4)
