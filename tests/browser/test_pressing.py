"""A reply is worked out while a button is held down, and counts only once the button is let go."""

from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from tests.browser.visitor import PRESS_A_KEY

HEAR_ENGINE = """() => {
  const post = Worker.prototype.postMessage;
  window.asked = [];
  window.answered = 0;
  Worker.prototype.postMessage = function (message) {
    const { onmessage } = this;
    this.onmessage = (event) => { onmessage(event); window.answered += "reply" in event.data };
    window.asked.push(JSON.parse(message));
    post.call(this, message);
  };
}"""


@pytest.fixture
def table(visitor):
    visitor.do_nothing_unasked().open("wizarding/table/").tap("Start with a sample party")
    visitor.page.evaluate(HEAR_ENGINE)
    return visitor


def push_down(visitor, name):
    visitor.button(name, exact=False).first.hover()
    visitor.page.evaluate(PRESS_A_KEY)
    visitor.page.mouse.down()


@contextmanager
def holding(visitor, name):
    """The block begins once Python has answered the press."""
    answered = visitor.page.evaluate("window.answered")
    push_down(visitor, name)
    visitor.page.wait_for_function("(before) => window.answered > before", arg=answered)
    yield
    visitor.page.mouse.up()
    visitor.settle()


def asked(visitor, action):
    return [each for each in visitor.page.evaluate("window.asked") if each["action"] == action]


def rolls(visitor):
    return [line["text"] for line in visitor.records("journal/").values() if line["faces"]]


def test_a_held_button_asks_python_once_and_acts_when_it_is_let_go(table):
    before = table.records()
    with holding(table, "Cleverness"):
        assert table.records() == before
        expect(table.main.locator(".rb-thrown .rb-die")).to_have_count(0)
    table.hears("Cleverness")
    assert len(rolls(table)) == len(asked(table, "roll_action")) == 1


def test_the_space_bar_holds_a_button_as_a_finger_does(table):
    table.button("Cleverness", exact=False).first.focus()
    for _ in range(2):  # a key that stays down repeats
        table.page.keyboard.down("Space")
        table.page.wait_for_function("() => window.answered > 0")
    assert rolls(table) == []
    table.page.keyboard.up("Space")
    assert len(rolls(table.settle())) == len(asked(table, "roll_action")) == 1


@pytest.mark.parametrize("key", ["Enter", "Space"])
def test_a_key_that_is_pressed_twice_in_a_hurry_rolls_once(table, key):
    table.page.evaluate("""() => {  // so that a busy machine cannot stretch the gap
      Object.defineProperty(KeyboardEvent.prototype, "timeStamp", { get: () => window.pressedAt });
    }""")
    button = table.button("Cleverness", exact=False).first
    for moment, rolled in ((0, 1), (150, 1), (1000, 2)):
        table.page.evaluate("(it) => { window.pressedAt = it }", moment)
        button.press(key)
        assert len(rolls(table.settle())) == rolled


def test_a_held_button_that_sends_a_form_asks_once_too(table):
    table.tap("Journal").fill("A note for the journal", "The ferry is late")
    with holding(table, "Add the note"):
        assert "The ferry" not in str(table.records())
    assert "The ferry" in str(table.records("journal/"))
    assert len(asked(table, "take_note")) == 1


def test_a_press_that_slides_off_does_nothing_and_its_reply_goes_to_no_other_button(table):
    before = table.records()
    with holding(table, "Cleverness"):
        table.page.mouse.move(1, 1)
    assert table.records() == before
    table.button("Charm", exact=False).first.press("Enter")
    (roll,) = rolls(table.settle())
    assert "Charm" in roll


def test_a_change_during_the_press_is_kept_and_the_dice_are_not_thrown_again(table):
    with holding(table, "Cleverness"):
        ((key, stored),) = table.records("table/").items()
        table.put_records({key: {**stored, "name": "Renamed elsewhere"}})
    table.sees("Renamed elsewhere")
    assert (table.records()[key]["name"], len(rolls(table))) == ("Renamed elsewhere", 1)
    first, second = asked(table, "roll_action")
    assert first["seed"] == second["seed"]


def test_a_reply_is_dropped_if_the_page_has_acted_since_the_press(table):
    with holding(table, "Session"):
        ((key, stored),) = table.records("table/").items()
        table.put_records({key: {**stored, "name": "Renamed elsewhere"}})
        table.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
        table.sees("Renamed elsewhere")
    expect(table.button("Session")).to_have_attribute("aria-pressed", "true")
    expect(table.main.locator("h2").first).to_have_text("Renamed elsewhere")


def test_a_move_after_a_very_long_press_is_dated_by_its_click(table):
    with holding(table, "Cleverness"):
        table.page.clock.set_fixed_time("2099-01-01T12:00:00Z")
    (ledger,) = table.records("ledger/").values()
    assert ledger["day"].startswith("2099")


def test_a_slow_answer_to_a_press_says_so(table):
    table.page.evaluate("""() => {
      const post = Worker.prototype.postMessage;
      Worker.prototype.postMessage = function (it) { window.send = () => post.call(this, it) };
    }""")
    table.button("Cleverness", exact=False).first.click()
    table.sees("Working on it")
    table.page.evaluate("window.send()")
    assert len(rolls(table.settle())) == 1


def test_a_press_starts_no_backup(table):
    push_down(table.turn_to("characters/"), "Back up")
    with table.page.expect_download():
        table.records()  # by now, a request would have had its records
        assert asked(table, "back_up") == []
        table.page.mouse.up()
    assert asked(table, "back_up")
