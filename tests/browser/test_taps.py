"""What each person does most takes few taps, and no scrolling."""

from playwright.sync_api import expect

from tests.browser.visitor import DESKTOP

IS_IN_REACH = """(control) => {
  const { x, y, width, height } = control.getBoundingClientRect();
  return control.contains(document.elementFromPoint(x + width / 2, y + height / 2));
}"""


class Thumb:
    """It counts its taps, and can tap only what is on the screen with nothing over it."""

    def __init__(self, visitor):
        self.visitor, self.taps = visitor, 0
        visitor.page.evaluate("scrollTo(0, 0)")

    def tap(self, name, role="button"):
        control = self.visitor.main.get_by_role(role, name=name, exact=True)
        assert control.evaluate(IS_IN_REACH), f"{name} is out of reach"
        self.visitor.press(control)
        self.taps += 1
        return self


def height_of(visitor, selector):
    return visitor.main.locator(selector).bounding_box()["height"]


def test_the_gm_on_a_phone_is_two_taps_from_the_story(visitor):
    gm = visitor.open("wizarding/table/").tap("Start with a sample party")
    assert Thumb(gm).tap("Scene notes").tap("Done: idea 5 for Chapter 1", "checkbox").taps == 2
    gm.assert_accessible()
    assert Thumb(gm).tap("Clues").tap("Found: Clue 6", "checkbox").taps == 2
    gm.assert_accessible()
    thumb = Thumb(gm).tap("Add a person")
    gm.page.keyboard.type("Zog")
    assert thumb.tap("Add and introduce").taps == 2
    gm.hears("You meet Zog")
    assert Thumb(gm).tap("Next Scene").taps == 1
    gm.hears("Scene 2")
    gm.sees("The foundry’s ledger")


def test_an_improvised_npc_with_dice_takes_two_taps(visitor):
    gm = visitor.open("wherewithal/table/").tap("Start with a sample party")
    link = gm.main.get_by_role("link", name="Back it up").bounding_box()
    assert link["y"] + link["height"] <= gm.button("Lower Coins", exact=False).bounding_box()["y"]
    thumb = Thumb(gm).tap("Add a person")
    gm.page.keyboard.type("Ogre")
    gm.fill("Abilities and their dice", "Club d6")
    assert thumb.tap("Add the NPC").taps == 2
    expect(gm.button("Introduce Ogre")).to_be_visible()
    gm.assert_accessible()
    assert Thumb(gm).tap("Scene notes").tap("Done: What is going on", "checkbox").taps == 2
    gm.sees("hours to spare before dawn")
    gm.assert_accessible()


def test_a_trouble_costs_the_group_three_taps(people):
    gm = people.open_table("wizarding")
    kip = people.join("Kip Haldane")
    gms, kips = Thumb(gm), Thumb(kip)
    gms.tap("Trouble for Kip Haldane")
    kips.tap("Red token")
    gms.tap("Confirm")
    kip.shows("Kip Haldane takes one Red token")
    assert gms.taps + kips.taps == 3
    expect(gm.button("Charm", exact=False)).to_be_hidden()
    kip.tap("Green and White magic", exact=False).shows("casts")
    gm.shows("casts")
    assert max(height_of(each, ".rb-dock") for each in (gm, kip)) < 844 / 7
    gm.assert_accessible()
    kip.main.get_by_text("Wren Okafor").first.click()
    kip.sees("A beekeeper’s daughter")
    kip.assert_accessible()


def test_a_prepared_contest_takes_three_taps_from_the_gm_and_three_from_the_player(people):
    gm = people.open_table("wherewithal")
    mara = people.join("Mara Quill")
    gms, maras = Thumb(gm), Thumb(mara)
    maras.tap("d10 Fast talk")
    gms.tap("Show contests and NPCs")
    gm.assert_accessible()
    gms.tap("1. Talking Pike round")
    mara.shows("Will Old Pike lend his boat?")
    mara.assert_accessible()
    maras.tap("Throw with Streetwise")
    assert mara.button("of Old Pike", exact=False).evaluate(IS_IN_REACH)
    assert height_of(mara, ".rb-dock") < 2
    mara.assert_accessible()
    maras.tap("Pass")
    gm.shows("Mara Quill has passed")
    gms.tap("Settle")
    expect(mara.button("Pass")).to_have_count(0)
    assert (gms.taps, maras.taps) == (3, 3)


def test_on_a_laptop_each_column_scrolls_on_its_own(people):
    gm = people.open_table("wizarding", viewport=DESKTOP)
    play, story = (gm.main.locator(f".rb-screen__{name}") for name in ("play", "notes"))
    assert play.bounding_box()["width"] > story.bounding_box()["width"]
    people.join("Wren Okafor")
    Thumb(gm).tap("Only I can see this screen", "checkbox").tap("Session").tap("Play")
    assert play.bounding_box()["width"] < story.bounding_box()["width"]
    gm.press(gm.main.get_by_label("Found: Clue 6"))
    assert gm.page.evaluate("[scrollY, document.documentElement.scrollHeight]") == [0, 800]
    Thumb(gm).tap("Next Scene")
    gm.reload().sees("The Thirteenth Bell")
    assert "Thirteenth" not in gm.page.evaluate("JSON.stringify(localStorage)")
    gm.assert_accessible()
