from io import BytesIO

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader


def choose(visitor, label, option, within=None):
    (within or visitor.main).get_by_role("combobox", name=label).select_option(label=option)
    visitor.settle()


def tick(visitor, label):
    visitor.main.get_by_label(label, exact=True).check()
    visitor.settle()


def type_faces(visitor, form, faces):
    box = form.get_by_label("Faces rolled")
    if not box.is_visible():
        form.get_by_text("Use real dice").click()
    box.fill(faces)
    visitor.settle()


def form_with(visitor, button):
    return visitor.main.locator("form", has=visitor.button(button, exact=False))


def side(visitor, number):
    return visitor.page.get_by_role("region", name=f"Side {number}")


def add(visitor, number, entrant):
    side(visitor, number).locator("[name=pick]").select_option(label=entrant)
    visitor.tap(f"Add to side {number}")


def reroll(visitor, die, face):
    type_faces(visitor, form_with(visitor, "Re-roll the"), face)
    visitor.tap(f"Re-roll the {die}", exact=False)


@pytest.fixture
def gm(visitor):
    return visitor.open("wherewithal/table/").tap("Start with a sample party")


@pytest.fixture
def mara(visitor):
    visitor.open("wherewithal/builder/")
    visitor.page.get_by_text("Start from a ready-made character").click()
    return visitor.tap("Take Mara Quill")


def test_a_three_sided_contest_with_rerolls_and_a_botch(gm):
    gm.assert_accessible()
    gm.tap("Set up a contest")
    tick(gm, "Climbing d8")
    expect(side(gm, 1)).to_contain_text("62.5%")
    choose(gm, "Descriptor", "Reckless")
    expect(side(gm, 1)).to_contain_text("66.7%")
    add(gm, 1, "Tam Okoro")
    gm.tap("Give an advantage to side 2").tap("Add a side")
    add(gm, 3, "Captain Rook")
    gm.fill("What is at stake (optional)", "The last boat")
    type_faces(gm, form_with(gm, "Roll the contest"), "6 7 9 5 3")
    gm.assert_accessible()

    gm.tap("Roll the contest").hears("A botch for Mara Quill and Tam Okoro")
    expect(gm.button("Re-roll the 6", exact=False)).to_contain_text("wins 28.6% · botches 28.6%")
    choose(gm, "Who pays", "Tam Okoro (7)")
    reroll(gm, "3 of Captain Rook", "6")
    gm.hears("Winning so far: Obstacle")
    gm.reload().sees("botched")
    reroll(gm, "6 of Mara Quill", "4")
    gm.hears("Ahead, with a botch")
    gm.tap("Roll a penalty").tap("Correct by hand").assert_accessible()

    gm.fill("What happens (optional)", "They cast off, one oar short.")
    gm.tap("Settle").hears("Win, with a penalty")
    gm.tap("Undo").sees("Open contest")
    gm.tap("Redo").tap("Journal").sees("They cast off, one oar short.")
    gm.assert_accessible()


def test_the_common_roll_takes_two_taps_and_a_motive_one(gm):
    gm.tap("Osric Vane").tap("Swordplay", exact=False).hears("Osric Vane (Swordplay) against")
    gm.tap("Major motive for Ysolde Fenn").hears("Wherewithal: 7 to 10")
    expect(gm.tap("Develop").button("Etiquette: d9 for 6 points")).to_be_disabled()
    gm.tap("End it").tap("Etiquette: d9 for 6 points").hears("Saved points: 9 to 3")


def test_the_gm_prepares_an_npc_and_a_character_develops(gm):
    gm.tap("NPCs").fill("Called", "Ogre").fill("Abilities and their dice", "Club d6, Nose")
    gm.tap("Add the NPC").hears("“Nose” needs a die")
    gm.fill("Abilities and their dice", "Club d6, Nose d10").tap("Add the NPC")
    gm.tap("Edit Good lock").assert_accessible()
    tick(gm.tap("Face Ogre"), "Climbing d8")
    gm.sees("Ogre: 56.3% to win")
    gm.tap("Develop").tap("Climbing: d7 for 8 points").hears("Saved points: 11 to 3")
    gm.fill("Wherewithal", "2").tap("Correct the character").hears("7 to 2")
    gm.assert_accessible()


def test_a_hurried_gm_loses_nothing_and_carries_nothing_over(gm):
    gm.tap("NPCs").tap("Edit Good lock")
    gm.main.locator(".rb-person").get_by_label("Called").fill("Rusty lock")
    gm.tap("Cancel").tap("Edit Good lock").tap("Save changes").sees("Good lock")
    gm.fill("Called", "Fog").fill("Abilities and their dice", "2 d12")
    tick(gm, "An obstacle: it cannot botch")
    gm.box("Called").press("Enter")
    expect(gm.button("Face Fog")).to_be_visible()
    expect(gm.main.get_by_label("An obstacle: it cannot botch")).not_to_be_checked()

    gm.tap("Develop")
    tick(gm, "Sorcery, at double the price")
    expect(gm.tap("Tam Okoro").main.get_by_label("Sorcery, at")).not_to_be_checked()

    stakes = "Whether the last boat leaves with the letter, the courier and the dog all aboard"
    gm.tap("NPCs").tap("Show the cast").tap("Face Fog").fill("What is at stake (optional)", stakes)
    side(gm, 1).get_by_role("checkbox").first.check()
    gm.settle().reload().sees("Tam Okoro: 42.7% to win")
    gm.button("Add a side").scroll_into_view_if_needed()
    expect(gm.button("Roll the contest")).to_be_in_viewport(ratio=1)
    gm.double_tap("Roll the contest", 100)
    gm.hears(stakes)
    expect(gm.button("Re-roll the", exact=False)).to_have_count(3)
    expect(gm.main.locator(".ww-verdict")).to_be_in_viewport()


def test_building_a_character(visitor):
    visitor.open("wherewithal/builder/").fill("Name", "Zoë 龍 🦉")
    visitor.tap("Add an ability").fill("Ability 1", "Hexes").tap("Raise ability 1")
    tick(visitor, "Sorcery: ability 1")
    visitor.sees("55 of 75 points left")
    for number in range(1, 7):
        visitor.fill(f"Descriptor {number}", f"Trait {number}")
    visitor.fill("Major motive", "Go home").fill("Minor motive", "Tea")
    visitor.reload().sees("Ready to play")
    expect(visitor.box("Ability 1")).to_have_value("Hexes")
    visitor.page.get_by_text("Suggestions for abilities").click()
    visitor.assert_accessible()


def test_the_sheet_rolls_in_one_tap_and_pays_for_a_reroll(mara):
    mara.follow("Open the sheet")
    tick(mara, "Reckless")
    choose(mara, "Against", "d10")
    type_faces(mara, form_with(mara, "Climbing"), "5 4")
    mara.tap("Climbing wins", exact=False).hears("5 on a d7, 4 on a d10")
    expect(mara.main.get_by_label("None", exact=True)).to_be_checked()
    reroll(mara, "4 of Obstacle", "9")
    mara.hears("Wherewithal: 7 to 6")
    mara.page.get_by_text("Spend saved points").click()
    mara.assert_accessible()


@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_the_printed_sheet_is_one_page_to_its_last_word(mara, paper):
    mara.fill("Major motive", "Find the way home. " * 79 + "Finis").follow("Print")
    [page] = PdfReader(BytesIO(mara.page.pdf(format=paper))).pages
    assert "Finis" in page.extract_text()


def test_the_practice_contest_in_the_rulebook(visitor):
    visitor.open("wherewithal/").tap("Climbing wins", exact=False)
    visitor.button("Re-roll the", exact=False).first.click()
    visitor.hears("Wherewithal: 7 to 6")
    visitor.assert_accessible()
