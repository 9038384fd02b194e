"""Wizarding's table, played by taps on a phone."""

import pytest
from playwright.sync_api import expect


@pytest.fixture
def gm(visitor):
    return visitor.open("wizarding/table/").tap("Start with a sample party")


def declare(gm, token="Red", times=1):
    for _ in range(times):
        gm.tap("Declare trouble", exact=False).tap(f"{token} token", exact=False)


def roll(gm, button, faces):
    if not gm.box("Faces rolled").is_visible():
        gm.main.get_by_text("Use real dice").click()
    gm.fill("Faces rolled", faces).tap(button, exact=False)


def leave(gm, name):
    gm.tap(name).tap("Leave the story").tap("Give and leave")


def confirm(gm, name):
    gm.tap(name)
    gm.press(gm.page.get_by_role("alertdialog").get_by_role("button", name=name))
    return gm.settle()


def test_a_whole_book_and_the_end_of_its_series(gm):
    for sides in (10, 8, 6, 4):
        declare(gm, "Black")
        gm.hears(f"d{sides}")
    declare(gm, "White")
    gm.hears("A dark deed. Chapter 1 ends on Wren Okafor")
    gm.fill("How it ends (optional)", "She frames the toad.").tap("Begin Chapter 2")

    gm.tap("Kip Haldane")
    declare(gm, "White", times=5 * 5)
    gm.hears("Chapter 6 ends")
    gm.tap("More clues: Chapter 6b")
    declare(gm, "White", times=5)
    gm.fill("How it ends (optional)", "An owl helps.")  # recorded by playing on
    declare(gm, "White", times=5)
    gm.sees("Chapter 7: Suspects")
    gm.tap("Begin Chapter 8").sees("Chapter 8: The winnowing")

    gm.tap("Leave the story")
    for _ in range(4):
        gm.tap("Raise White tokens for Wren Okafor")
    gm.hears("Wren Okafor would hold 4 Black tokens, 5 White tokens: A friend in need")
    gm.assert_accessible()
    gm.tap("Give and leave")
    leave(gm, "Inés Marlowe")
    gm.tap("Tobias Quill")
    declare(gm, times=5)
    gm.hears("Next is Chapter 8b")
    leave(gm.tap("Begin Chapter 8b"), "Tobias Quill")
    gm.hears("Wren Okafor goes on alone")
    expect(gm.button("Leave the story")).to_have_count(0)
    declare(gm, "White", times=5)

    gm.tap("Session").tap("End the Session").tap("A guess matched")
    confirm(gm, "Start the next Session")
    gm.tap("Play").tap("Begin Chapter 9").sees("Chapter 9: The reckoning")
    declare(gm, times=5)
    gm.hears("Book 1 ends on Wren Okafor")
    gm.reload().tap("Undo").sees("Ends after 1 more trouble")
    gm.tap("Redo").assert_accessible()
    gm.fill("How it ends (optional)", "Ada rings the bell.").tap("End the Series")
    gm.hears("A friend in need. Series 1 ends on Wren Okafor")

    journal = gm.tap("Journal").download("Download as Markdown")[1].decode()
    story = ["### Chapter 1:", "> She frames the toad.", "### Chapter 2:", "### Chapter 6b"]
    story += ["> An owl helps.", "### Chapter 7"]
    story += ["Kip Haldane leaves", "### Chapter 8b", "> Ada rings the bell.", "Series 1 ends"]
    assert sorted(story, key=journal.index) == story
    assert (journal.count("frames the toad"), journal.count("An owl helps")) == (1, 1)


def test_rolls_with_real_dice_and_wild_magic(gm):
    gm.assert_accessible()
    roll(gm, "Green and White magic", "2 7 12")
    gm.hears("2 of 3 dice out of control, 1 cool")
    gm.tap("Turn that spell into trouble").assert_accessible()
    expect(gm.button("Black token")).to_be_focused()
    gm.fill("What goes wrong (optional)", "The fern eats the prefect.").tap("Red token")
    gm.hears("d10")
    expect(gm.button("Wren Okafor")).to_be_focused()
    roll(gm, "Constitution", "11")
    gm.hears("a d10 shows 1 to 10")
    roll(gm, "Constitution", "1")
    gm.tap("White token").hears("d8")
    gm.tap("Tobias Quill").main.get_by_label("A teacher supervises").check()
    gm.settle().tap("Green and White magic", exact=False).hears("with no roll")
    expect(gm.main.get_by_label("A teacher supervises")).not_to_be_checked()


def test_the_end_of_a_session(gm):
    gm.tap("Session").tap("Show the three things").assert_accessible()
    gm.fill("Thing 1", "Afraid of moths").tap("Kip Haldane").tap("Wren Okafor")
    gm.tap("End the Session")
    assert "moths" not in gm.page.content()
    gm.tap("Show the three things").sees("Afraid of moths")
    gm.tap("A guess matched").tap("Raise Black magic to 1", exact=False).hears("XP: 1 to 0")
    gm.tap("Next: Tobias Quill").tap("No match").assert_accessible()
    gm.fill("Portrait", "A show-off.").tap("Rewrite the character").hears("XP: 0 to 1")
    confirm(gm, "Start the next Session").tap("Wren Okafor").tap("Show the three things")
    expect(gm.box("Thing 1")).to_have_value("")


def test_the_mystery_is_edited_behind_its_curtain(gm):
    assert "Thirteenth" not in gm.tap("GM").page.content()
    gm.tap("Show the mystery").assert_accessible()
    gm.main.get_by_label("Found: Clue 2").check()
    gm.tap("Play").sees("Clues found")
    gm.tap("GM").tap("Show the mystery").tap("Edit the mystery").tap("Remove clue 1")
    gm.box("A new clue").press_sequentially("A wet footprint")
    expect(gm.settle().box("A new clue")).to_have_value("")
    gm.fill("Title", "The Drowned Choir").assert_accessible()
    assert "Choir" not in gm.reload().page.content()
    gm.tap("Show the mystery").tap("Done").sees("The Drowned Choir")
    gm.sees("A wet footprint")
    expect(gm.main.get_by_label("Found: Clue 1", exact=True)).to_be_checked()
    expect(gm.main.get_by_label("Found: Clue 2", exact=True)).not_to_be_checked()
    confirm(gm, "Start a blank one")
    expect(gm.box("Title")).to_have_value("")


def test_the_gm_corrects_numbers(gm):
    gm.tap("GM").main.get_by_text("The clock and the die").click()
    gm.fill("Chapter", "6").tap("Correct the clock").hears("Chapter: 1 to 6")
    gm.main.get_by_text("A character’s tokens, XP and levels").click()
    gm.tap("Kip Haldane").fill("Red tokens", "2").tap("Correct the character")
    gm.hears("Kip Haldane is corrected by hand. Red tokens: 0 to 2.")
    gm.assert_accessible()


def test_the_tv_follows_the_table(gm):
    address = gm.tap("GM").main.get_by_role("link", name="Open the TV view").evaluate("a => a.href")
    tv = gm.another_tab().open(address)
    declare(gm.tap("Play"), "White")
    expect(tv.main.get_by_role("img", name="d10")).to_be_visible()
    expect(tv.main.get_by_role("img", name="1 White token")).to_be_visible()
    assert "Thirteenth" not in tv.page.content()
    tv.assert_accessible()
