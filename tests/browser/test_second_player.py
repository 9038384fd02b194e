"""A second player and a second week, in real browsers."""

from playwright.sync_api import expect

WREN, TOBIAS = "Wren Okafor", "Tobias Quill"


def give_xp(gm, name, xp):
    gm.tap("Party").tap(f"Correct {name}’s numbers").fill("XP", str(xp))
    return gm.tap("Correct the character")


def test_a_player_rolls_spends_and_writes_between_sessions(people):
    gm = people.open_table("wizarding")
    wren = people.join(WREN)
    give_xp(gm, WREN, 3).tap("Session").tap("End the Session")
    wren.follow("Your sheet").shows("3 XP")
    wren.assert_accessible()
    table = gm.page.url
    gm.page.close()

    wren.shows("You are away from the table")
    wren.tap("Raise Charm to 3", exact=False).shows("1 XP")
    wren.tap("Charm 3d12").hears("Away from the table")
    wren.assert_accessible()
    wren.follow("Edit").fill("Notes", "Owes Kip a pie").fill("Portrait", "Taller now")
    wren.follow("Play")

    gm = people.gm = type(gm)(gm.context, gm.url, gm.faults)
    who = wren.page.url.partition("#")[2]
    gm.open(f"wizarding/builder/#{who}").fill("Portrait", "Covered in soot").open(table)
    wren.shows("Which portrait do you want to keep?")
    wren.assert_accessible()
    wren.tap("Keep both")
    gm.tap("Play").main.get_by_text(f"About {WREN}").click()
    gm.shows("Covered in soot Taller now")
    character = gm.records("character/")[f"character/{who}"]
    assert (character["xp"], character["notes"]) == (1, "Owes Kip a pie")
    assert "rolls Charm" not in str(gm.records("journal/"))


def test_undo_leaves_typing_and_late_words_stay_on_the_phone(people):
    gm = people.open_table("wizarding")
    wren = people.join(WREN)
    gm.tap("Invite players").press(gm.main.get_by_label("Players may enter real dice")).tap("Done")
    wren.main.get_by_text("Use real dice").click()
    wren.fill("Faces rolled", "3 4").tap("Charm 2d12")
    expect(wren.box("Faces rolled")).to_have_value("")
    wren.reload().is_("connected")
    expect(wren.main.locator("[name=faces]")).to_have_value("")

    wren.tap("Show the three things").fill("Thing 1", "Afraid of moths")
    gm.tap("Session").tap("Show the three things")
    expect(gm.box("Thing 1")).to_have_value("Afraid of moths")
    gm.shows(f"Undo takes back: {WREN} rolls Charm")
    gm.tap("Undo")
    expect(wren.latest).to_contain_text("Undone")
    expect(wren.box("Thing 1")).to_have_value("Afraid of moths")

    wren.loses_signal().fill("Thing 2", "Hums when lying")
    gm.tap("End the Session")
    wren.regains_signal().shows("Your words did not reach the table")
    wren.reload().shows("Hums when lying")
    wren.assert_accessible()


def test_abandoned_words_end_with_their_occasion(visitor):
    gm = visitor.open("wizarding/table/").tap("Start with a sample party")
    wrong = gm.box("What goes wrong (optional)")
    for _ in range(2):
        gm.main.get_by_text("Use real dice").click()
        gm.fill("Faces rolled", "1 1").tap("Charm 2d12")
        expect(wrong).to_have_value("")
        wrong.fill("A vase falls.")
        gm.tap("Undo")

    gm.tap("Session").tap("End the Session")
    for _ in range(2):
        gm.tap("No match")
        expect(gm.box("Portrait")).not_to_have_value("A stranger")
        gm.fill("Portrait", "A stranger").tap("Keep as written").tap("Undo").tap("Undo")

    gm.open("wherewithal/table/").tap("Start with a sample party").tap("NPCs")
    called = gm.main.locator(".rb-person").get_by_label("Called")
    gm.tap("Edit Gate guard")
    called.fill("Night guard")
    gm.tap("Save changes").tap("Edit Night guard").assert_accessible()
    called.fill("Abandoned")
    gm.tap("Restore").tap("Edit Gate guard")
    expect(called).to_have_value("Gate guard")


def test_typing_in_the_builder_is_undone_and_redone(visitor):
    visitor.open("wizarding/builder/").tap("Surprise me").fill("Notes", "Mine")
    visitor.sees("Undo takes back: your typing in “Notes”")
    expect(visitor.tap("Undo").box("Notes")).to_have_value("")
    visitor.assert_accessible()
    expect(visitor.reload().tap("Redo").box("Notes")).to_have_value("Mine")
