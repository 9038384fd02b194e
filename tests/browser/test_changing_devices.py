"""A GM who moves the table, a player with a new phone, and a table that is deleted."""

from playwright.sync_api import expect

from tests.browser.visitor import DESKTOP

WREN, TOBIAS = "Wren Okafor", "Tobias Quill"


def move_table(old, new):
    old.tap("Table").tap("Move to another device")
    link = old.box("Link for the other device").input_value()
    new.open(link).shows("This device is called")
    old.shows(f"Move this table to “{new.main.locator('[role=status] b').inner_text()}”?")
    old.assert_accessible()
    new.assert_accessible()
    old.tap("Move the table").shows("This table has moved")
    new.shows("Live:")
    return new.is_("connected")


def test_the_table_moves_to_a_phone_and_back_and_every_player_follows(people):
    laptop = people.open_table("wizarding", viewport=DESKTOP)
    wren, tobias = people.join(WREN), people.join(TOBIAS)
    tobias.loses_signal()
    phone = move_table(laptop, people.device())
    wren.tap("Charm", exact=False)
    expect(phone.latest).to_contain_text(f"{WREN} rolls Charm")
    phone.tap("Undo")  # in case it brought trouble, which would hold up the next roll
    laptop.tap("Play").tap("Charm", exact=False).hears("only for reading")
    laptop.assert_accessible()

    move_table(phone, laptop)
    tobias.regains_signal().is_("connected").tap("Cleverness", exact=False)
    expect(wren.latest).to_contain_text(f"{TOBIAS} rolls Cleverness")
    people.join()  # with the first invitation
    expect(wren.open("wizarding/table/").main.get_by_text("Rejoin")).to_have_count(1)


def test_a_new_phone_gets_its_seat_back_and_hears_that_the_table_is_gone(people):
    gm = people.open_table("wizarding")
    old = people.join(WREN)
    new = people.device().open(people.link)
    new.shows("Played from another phone")
    new.assert_accessible()
    assert new.box("Invitation link").input_value() == people.link
    people.join(WREN, new).shows(f"Roll for {WREN}")
    old.hears("removed this device")

    gm.turn_to("characters/").tap("Delete Sample party")
    new.shows("The GM has deleted this table.")
