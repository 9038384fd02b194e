"""Live tables, on separate browser profiles and through real relays on loopback."""

from io import BytesIO

import zxingcpp
from PIL import Image
from playwright.sync_api import expect

from tests.browser.visitor import DESKTOP

WREN, TOBIAS = "Wren Okafor", "Tobias Quill"


def journal(device):
    return [line["text"] for line in device.records("journal/").values()]


def test_inviting_says_what_is_sent_and_loads_nothing_before(people):
    gm = people.gm = people.device().open("wizarding/table/").tap("Start with a sample party")
    gm.tap("Invite players").sees("encrypted messages")
    gm.assert_accessible()
    assert [name for name in people.host.served if name.startswith("live.")] == []
    gm.tap("Open the table").is_("connected")
    people.link = gm.box("Invitation link").input_value()
    (code,) = zxingcpp.read_barcodes(Image.open(BytesIO(gm.main.locator(".rb-qr").screenshot())))
    assert code.text == people.link
    gm.assert_accessible()

    phone = people.device().open(people.link)
    phone.follow("Build a character for this table").tap("Surprise me").fill("Name", "Pip")
    phone.follow("Back to the table").assert_accessible()
    phone.tap("Join as Pip")
    gm.tap("Done").tap("Journal").tap("Let Pip in")
    phone.shows("Roll for Pip")
    phone.assert_accessible()


def test_a_chapter_and_the_end_of_a_session(people):
    gm = people.open_table("wizarding")
    wren, tobias = people.join(WREN), people.join(TOBIAS)
    wren.tap("Show the three things").fill("Thing 1", "Afraid of moths")
    for sides in (10, 8, 6, 4):
        gm.tap("Declare trouble")
        wren.tap("Black token")
        gm.tap("Confirm")
        expect(tobias.main.get_by_role("img", name=f"d{sides}", exact=True)).to_be_visible()
    gm.tap("Declare trouble").tap("Black token")
    wren.fill("How it ends (optional)", "She frames the toad.")
    tobias.shows("She frames the toad.")
    gm.tap("Begin Chapter 2").tap("Session").tap("End the Session")

    tobias.fill(f"Your guess about {WREN}", "Scared of something")
    gm.shows(f"Guesses typed so far: {TOBIAS}")
    assert "moths" not in tobias.page.content() + str(tobias.records())
    gm.tap("Reveal to everyone")
    tobias.shows("Afraid of moths")
    wren.shows("Scared of something")
    gm.tap("A guess matched")
    wren.tap("Raise Black magic to 1", exact=False).hears("XP: 1 to 0")
    wren.assert_accessible()
    (kept,) = wren.records("character/").values()
    assert kept["raises"] == {"black": 1}
    assert journal(gm).count("She frames the toad.") == 1
    assert "Mr. Pell" not in str(wren.records())
    assert max(len(event) for each in people.devices for event in each.sent) < 32_000


def test_a_contest_with_a_tv_and_a_roll_from_the_tray(people):
    gm = people.open_table("wherewithal", viewport=DESKTOP)
    mara, tv = people.join("Mara Quill"), people.join(device=people.device(viewport=DESKTOP))
    gm.tap("Set up a contest")
    mara.tap("Ready").assert_accessible()
    gm.shows("ready")
    gm.tap("Roll the contest")
    mara.press(mara.button("Re-roll the", exact=False).first).hears("Wherewithal: 7 to 6")
    mara.tap("Pass")
    gm.shows("Mara Quill has passed")
    gm.tap("Settle")
    mara.tap("Ask for refreshment")
    gm.tap("Grant", exact=False)
    mara.hears("refreshment")
    tv.assert_accessible()

    mara.follow("Reference").is_("connected").tap("Dice")
    mara.press(mara.page.get_by_label("Show my rolls to the table"))
    mara.fill("Dice notation", "3d1+4").box("Dice notation").press("Enter")
    expect(tv.latest).to_contain_text("3d1+4")


def test_play_outlasts_relays_that_die_and_a_gm_who_reloads(people):
    gm = people.open_table("wizarding")
    wren = people.join(WREN)
    first, second = people.relays
    first.stop()
    wren.tap("Cleverness", exact=False)
    gm.shows("rolls Cleverness")
    gm.tap("Undo")  # in case it brought trouble, which would hold up the Scene

    second.stop()
    wren.is_("lost", timeout=10_000).sees("no relay answers")
    gm.is_("lost").tap("Next Scene")
    first.start()
    wren.is_("connected").shows("Scene 2")

    gm.page.goto("about:blank")
    wren.is_("lost", timeout=10_000).tap("Charm", exact=False)
    gm.page.go_back()
    gm.settle().is_("connected").shows("rolls Charm")
    wren.reload().is_("connected").shows("rolls Charm")
    assert sum("rolls Charm" in text for text in journal(gm)) == 1


def test_a_relay_that_limits_the_rate_costs_no_move(gather):
    with gather(limits=(3, 120)) as people:
        gm = people.open_table("wherewithal")
        mara = people.join("Mara Quill")
        for _ in range(3):
            gm.tap("Minor motive for Mara Quill").tap("Undo")
        gm.tap("Major motive for Mara Quill")
        mara.hears("Wherewithal: 7 to 10")


def test_one_tab_hosts_and_a_closed_table_comes_back_without_a_scan(people):
    gm = people.open_table("wizarding")
    wren = people.join(WREN)
    other = gm.another_tab().open(gm.page.url)
    other.sees("Another tab is hosting")
    other.tap("Next Scene")
    wren.shows("Scene 2")
    other.page.close()

    gm.tap("Invite players").tap("Close the table")
    wren.shows("has closed the table")
    expect(gm.page.locator("html")).not_to_have_attribute("data-connection", "connected")
    wren.page.goto("about:blank")
    gm.tap("Invite players").tap("Open the table")
    wren.open("wizarding/join/").is_("connected").tap("Charm", exact=False)
    gm.shows("rolls Charm")
