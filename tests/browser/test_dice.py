import re

from playwright.sync_api import expect

COUNT_TUMBLES = """() => {
    window.tumbles = 0;
    addEventListener("animationstart", (event) => {
        if (event.animationName === "rb-tumble") window.tumbles++;
    });
}"""


def open_tray(visitor):
    return visitor.open("manual/notation/").tap("Dice")


def enter(visitor, box, text):
    visitor.box(box).fill(text)
    visitor.box(box).press("Enter")
    return visitor.settle()


def test_enter_rolls_and_a_recent_roll_outlives_a_reload(visitor):
    enter(open_tray(visitor), "Dice notation", "3D1 − 1")
    visitor.hears("Total 2. Roll three d1 minus 1.")
    expect(visitor.box("Dice notation")).to_be_focused()
    visitor.tap("Roll d20").hears("Roll one d20.")
    visitor.reload().tap("Dice").tap("3D1 − 1 → 2").hears("Total 2.")


def test_real_dice_are_asked_for_until_the_roll_is_whole(visitor):
    open_tray(visitor).fill("Dice notation", "d1+2d6!kh2")
    visitor.page.locator(".rb-roller").get_by_text("Use real dice").click()
    enter(visitor, "Faces rolled", "? 6 2").hears("A die exploded.")
    expect(visitor.box("Faces rolled")).to_have_value("1 6 2 ")
    visitor.page.keyboard.type("4\n")
    visitor.hears("Total 11.")
    expect(visitor.page.get_by_role("img", name="2, dropped")).to_be_visible()
    expect(visitor.box("Faces rolled")).to_have_value("")
    enter(visitor, "Faces rolled", "1 2 3").hears("Total 6.")
    expect(visitor.box("Faces rolled")).to_have_value("")
    visitor.assert_accessible()


def test_a_huge_roll_is_refused_at_its_place_and_the_page_stays_alive(visitor):
    enter(open_tray(visitor), "Dice notation", "1+5000000d12").hears("at most 1,000 dice")
    expect(visitor.page.locator(".rb-mistake mark")).to_have_text("5000000d12")
    visitor.assert_accessible()
    enter(visitor, "Dice notation", "1000d1").hears("Total 1000.")
    visitor.assert_accessible()


def test_a_roll_leads_to_its_odds(visitor):
    enter(open_tray(visitor), "Dice notation", "2d6+1").follow("Odds of this roll")
    expect(visitor.box("Odds of")).to_have_value("2d6+1")
    expect(visitor.main.get_by_role("row", name="8 16.7% 58.3% 58.3%")).to_be_visible()


def test_a_comparison_is_shared_by_its_address(visitor, new_visitor):
    visitor.open("dice/").fill("Odds of", "d6")
    enter(visitor, "Compare with", "d4").tap("At least")
    expect(visitor.page).to_have_url(re.compile("#roll=d6&against=d4&chart=least$"))
    friend = new_visitor().open(visitor.page.url)
    friend.sees("is higher 58.3% of the time")
    friend.sees("Chance of rolling at least each total")
    friend.assert_accessible()


def test_slow_odds_are_declined_and_others_still_come(visitor):
    enter(visitor.open("dice/"), "Odds of", "100d100").hears("The roll itself still works.")
    visitor.assert_accessible()
    enter(visitor, "Odds of", "4d6!kh3").sees("Each die is followed through 9 explosions.")


def test_the_default_odds_are_in_the_page_before_any_script(new_visitor):
    reader = new_visitor(java_script_enabled=False)
    reader.page.goto(reader.url + "dice/")
    expect(reader.main.get_by_role("row", name="18 1.6% 1.6% 100.0%")).to_be_visible()


def test_every_button_of_the_tray_takes_real_faces_and_its_dice_repeat(new_visitor):
    visitor = new_visitor(reduced_motion="no-preference")
    open_tray(visitor).page.locator(".rb-roller").get_by_text("Use real dice").click()
    visitor.fill("Faces rolled", "17").tap("Roll d20").hears("Total 17.")
    expect(visitor.box("Faces rolled")).to_have_value("")
    visitor.fill("Faces rolled", "3").tap("d20 → 17").hears("Total 3.")
    enter(visitor, "Dice notation", "4d1-L").tap("Roll 4d1dl1").hears("Total 3. Roll four d1")
    enter(visitor, "Dice notation", "d66").fill("Faces rolled", "2 6")
    visitor.tap("Roll it as digits").hears("Total 26.")
    visitor.context.grant_permissions(["clipboard-read", "clipboard-write"])
    visitor.tap("Copy as text").hears("Copied")
    assert visitor.page.evaluate("navigator.clipboard.readText()") == "d6*10+d6 [2] [6] = 26"
    visitor.page.evaluate(COUNT_TUMBLES)
    visitor.double_tap("Roll d4", gap_ms=300)
    visitor.page.wait_for_function("() => window.tumbles === 2")


def test_forty_dice_fit_and_keep_still_under_reduced_motion(new_visitor):
    visitor = open_tray(new_visitor(reduced_motion="reduce"))
    dice = enter(visitor, "Dice notation", "40d6").page.locator(".rb-rolled .rb-die svg")
    expect(dice).to_have_count(40)
    expect(dice.last).to_be_in_viewport(ratio=1)
    expect(dice.last).to_have_css("animation-name", "none")
    roll, close = (visitor.button(name).bounding_box() for name in ("Roll", "Close the tray"))
    assert roll["y"] >= close["y"] + close["height"]


def test_the_chart_buttons_look_up_what_is_typed(visitor):
    visitor.open("dice/").fill("Odds of", "d8").fill("Compare with", "d4").tap("At least")
    expect(visitor.page).to_have_url(re.compile("#roll=d8&against=d4&chart=least$"))
    visitor.sees("is higher 68.8% of the time")
