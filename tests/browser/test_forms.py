"""The mechanisms behind the three guarantees, on the parts that every game shares."""

import pytest
from playwright.sync_api import expect

NOTE = "A note for the journal"


@pytest.fixture
def table(new_visitor):
    return new_visitor(has_touch=True).open("wherewithal/table/").tap("Start with a sample party")


def saying(visitor):
    return visitor.page.locator(".rb-saved > span").locator("visible=true")


def journal(visitor):
    return [line["text"] for line in visitor.records("journal/").values()]


def test_an_unsent_form_and_the_open_tab_outlast_tabs_links_and_a_reload(table):
    table.tap("Journal").fill(NOTE, "The ferry is late")
    expect(saying(table)).to_have_text("Not saved yet")
    table.download("Download as Markdown")
    table.tap("Party").tap("Journal")
    expect(table.box(NOTE)).to_have_value("The ferry is late")
    table.tap("Party").follow("Make a character").page.go_back()
    table.tap("Journal").reload()
    expect(table.box(NOTE)).to_have_value("The ferry is late")

    table.box(NOTE).press("Control+Enter")
    table.settle()
    expect(table.box(NOTE)).to_have_value("")
    expect(saying(table)).to_contain_text("Saved on this device")
    expect(table.reload().box(NOTE)).to_have_value("")
    assert journal(table).count("The ferry is late") == 1


def test_a_draft_stays_with_its_own_table(table):
    table.tap("Journal").fill(NOTE, "Only here").tap("Table").follow("All tables")
    table.tap("Start with a sample party").tap("Journal")
    expect(table.box(NOTE)).to_have_value("")


def test_a_double_tap_acts_once_and_a_tap_elsewhere_is_kept(table):
    table.tap("Party")
    for seats, gap in ((4, 0), (3, 150), (2, 250)):
        (stored,) = table.records("table/").values()
        assert len(stored["party"]) == seats
        table.double_tap(table.button("Unseat", exact=False).first, gap)
    assert sum("gives up their seat" in line for line in journal(table)) == 3

    table.double_tap("Undo", 100)
    assert sum(line.startswith("Undone") for line in journal(table)) == 2
    table.button("Journal").tap()
    table.button("Table").tap()
    expect(table.box("What to call the table")).to_be_visible()


def test_refused_words_stay_and_are_not_called_saved(visitor):
    visitor.open("wherewithal/builder/").fill("Name", "Ada ").fill("Notes", "x" * 10_001)
    visitor.hears("past the limit of 10,000")
    for _ in ("now", "after a reload"):
        expect(saying(visitor)).to_have_text("Not saved yet")
        expect(visitor.box("Notes")).to_have_value("x" * 10_001)
        visitor.reload()
    expect(saying(visitor.fill("Notes", "Short"))).to_contain_text("Saved on this device")
    (stored,) = visitor.records("character/").values()
    assert (stored["name"], stored["notes"]) == ("Ada ", "Short")


def test_the_builders_remove_acts_once_and_can_be_undone(visitor):
    visitor.open("wherewithal/builder/").tap("Surprise me")
    (before,) = visitor.records("character/").values()
    visitor.double_tap(visitor.button("Remove", exact=False).first, 100)
    (after,) = visitor.records("character/").values()
    assert after["abilities"] == before["abilities"][1:]
    assert list(visitor.tap("Undo").records("character/").values()) == [before]


def test_a_slow_answer_says_so_and_typing_is_not_called_saved_before_it(visitor):
    visitor.do_nothing_unasked().open("wizarding/builder/").fill("Name", "Patient")
    visitor.page.evaluate("""() => {
      const post = Worker.prototype.postMessage;
      Worker.prototype.postMessage = function (it) { window.send = () => post.call(this, it) };
    }""")
    visitor.box("Name").fill("Patient still")
    visitor.sees("Working on it")
    expect(visitor.page.get_by_text("Saved on this device")).to_be_hidden()
    visitor.page.evaluate("window.send()")
    visitor.sees("Saved on this device")
    expect(visitor.page.get_by_text("Working on it")).to_be_hidden()


def test_fast_typing_is_never_overwritten_by_a_late_reply(visitor):
    text = "The quick brown fox, Zoë, jumps  over the lazy dog "
    visitor.open("wherewithal/builder/").box("Name").press_sequentially(text, delay=3)
    expect(visitor.settle().box("Name")).to_have_value(text)
    expect(visitor.reload().box("Name")).to_have_value(text)
