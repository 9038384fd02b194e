"""A live table on relays that refuse, dawdle or carry junk, and in tabs that sleep or close."""

import json
from contextlib import ExitStack

import pytest
from nostr_sdk import EventBuilder, Keys, Kind, Tag
from playwright.sync_api import expect
from websockets.sync.client import connect

from tests.browser.live import Device

WREN = "Wren Okafor"
POW = "pow: 28 bits needed"
# Each relay's manner, and what the invitation says of it.
MANNERS = [
    ({"refusal": POW}, "no proof of work"),
    ({"refusal": "blocked: not in our web of trust"}, "that it does not know"),
    ({"refusal": "restricted: members only"}, "that it does not know"),
    ({"refusal": "auth-required: log in first"}, "do not log in"),
    ({"refusal": "rate-limited: slow down"}, "sent too much"),
    ({"delivers": False}, "does not pass them on"),
    ({"down": True}, "Does not answer"),
    ({"answers_after": 3600}, "Works"),
]
SET_HIDDEN = """(hidden) => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""
# The debugger would hold a transaction open, and so lock every other tab out of the database.
PAUSE_BETWEEN_TRANSACTIONS = """indexedDB.open("rollbook:/games/").onsuccess = ({ target }) => {
  const { transaction } = IDBDatabase.prototype;
  let begun = 0;
  IDBDatabase.prototype.transaction = function (...all) {
    begun += 1;
    return transaction.apply(this, all);
  };
  const afterAllOthers = () => {
    const last = target.result.transaction("records", "readwrite");
    const count = begun;
    last.objectStore("records").count();
    last.oncomplete = () => { if (begun === count) { debugger } else afterAllOthers() };
  };
  afterAllOthers();
}"""
NOTE_WAKE_LOCKS = """window.held = 0;
navigator.wakeLock.request = async () => (window.held++, { release: () => window.held-- });"""


@pytest.fixture
def behind(gather):
    """`behind(settings, …)` is a gathering at a site that names those stand-ins."""
    with ExitStack() as stack:
        yield lambda *stand_ins: stack.enter_context(gather(limits=[6000], stand_ins=stand_ins))


def inviting(people):
    """The GM, with the invitation on show, on a clock that the test can run ahead."""
    gm = people.gm = people.device()
    gm.page.clock.install()
    gm.open("wizarding/table/").tap("Start with a sample party")
    return gm.tap("Invite players").tap("Open the table")


def run_ahead(device, seconds):
    """In steps, so that a relay has the time to answer each dial."""
    for _ in range(seconds // 2):
        device.page.clock.run_for(2000)
        device.settle()


def stop_the_clock(device):
    device.page.clock.pause_at(device.page.evaluate("Date.now()") / 1000 + 5)


def test_the_invitation_says_how_each_relay_does_and_those_that_refuse_are_left_alone(behind):
    people = behind(*(settings for settings, _ in MANNERS))
    gm = inviting(people).is_("connected")
    rows = gm.page.get_by_role("list", name="Relays").get_by_role("listitem")
    expect(rows).to_contain_text([words for _, words in MANNERS], use_inner_text=True)
    expect(gm.main.locator(".rb-qr")).to_be_visible()
    gm.assert_accessible()

    refusing = people.relays[:4]
    dials = [each.dials for each in refusing]
    gm.page.clock.fast_forward(120_000)
    gm.tap("Next Scene").page.evaluate("document.dispatchEvent(new Event('resume'))")
    gm.is_("connected").page.clock.fast_forward(60_000)
    gm.settle()
    assert [each.dials for each in refusing] == dials
    refusing[0].refusal, refusing[0].delivers = "", True
    gm.page.clock.fast_forward(200_000)
    expect(rows.first).to_contain_text("Works", use_inner_text=True)


def test_with_no_relay_the_gm_is_told_before_anyone_scans_and_dials_seldom(behind):
    people = behind({"down": True}, {"refusal": POW})
    down, refusing = people.relays
    gm = inviting(people).is_("lost")
    gm.sees("No relay works, so nobody can join yet. Try another network")
    expect(gm.main.locator(".rb-qr")).to_be_hidden()
    gm.assert_accessible()

    stop_the_clock(gm)
    run_ahead(gm, 20)
    before = down.dials
    run_ahead(gm, 100)
    assert 5 <= down.dials - before <= 14
    assert refusing.dials == 1

    refusing.refusal, refusing.delivers = "", True
    gm.button("Check again").dispatch_event("click")
    gm.is_("connected")
    expect(gm.main.locator(".rb-qr")).to_be_visible()


@pytest.mark.parametrize("cause", ["a tap", "a wake"])
def test_a_tap_or_a_wake_ends_the_wait_between_dials(behind, cause):
    people = behind({"down": True})
    gm, (relay,) = inviting(people).is_("lost"), people.relays
    stop_the_clock(gm)
    run_ahead(gm, 30)
    dials = relay.dials
    while relay.dials == dials:  # after which the next is at least 7 s away
        run_ahead(gm, 2)
    gm.page.wait_for_timeout(200)
    relay.down = False
    if cause == "a tap":
        gm.button("Next Scene").dispatch_event("click")
    else:
        gm.page.evaluate("document.dispatchEvent(new Event('resume'))")
    run_ahead(gm.settle(), 2)
    gm.is_("connected")


@pytest.mark.parametrize(
    "manner",
    [
        {"refusal": "mute: no one was listening", "delivers": True, "delay": 0.2},
        {"refusal": "blocked: or so it says", "delivers": True},
        {"answers_after": 3600},
    ],
    ids=["mute and far away", "refuses and delivers", "never answers"],
)
def test_a_relay_that_delivers_is_enough_whatever_it_answers(behind, manner):
    people = behind(manner)
    gm = people.open_table("wizarding")
    wren = people.join(WREN)
    dials = people.relays[0].dials
    gm.tap("Next Scene")
    wren.shows("Scene 2")
    wren.tap("Charm", exact=False)
    gm.shows("rolls Charm")
    gm.page.wait_for_timeout(2500)  # past the wait for an answer
    wren.is_("connected").shows("rolls Charm")
    gm.is_("connected")
    assert people.relays[0].dials == dials


def test_a_relay_that_goes_quiet_or_starts_to_refuse_is_found_out(behind):
    people = behind({}, {})
    gm = people.open_table("wizarding").tap("Invite players")
    people.join()
    rows = gm.page.get_by_role("list", name="Relays").get_by_role("listitem")
    quiet, refusing = people.relays
    refusing.refusal, refusing.delivers = "rate-limited: slow down", False
    gm.tap("Next Scene")
    expect(rows).to_contain_text(["Works", "sent too much"], use_inner_text=True)
    gm.page.wait_for_timeout(3000)  # for which it is spared

    quiet.delivers, quiet.answers_after = False, 3600
    refusing.refusal = POW
    gm.tap("Next Scene")
    expect(rows.last).to_contain_text("no proof of work", use_inner_text=True)
    gm.is_("lost", timeout=40_000)


def test_relays_that_find_events_too_old_bring_a_word_about_the_clock(behind):
    people = behind({"refusal": "invalid: ephemeral event expired"})
    invitation = f"wizarding/join/#{Keys.generate().public_key().to_hex()}.{'ab' * 16}"
    people.device().open(invitation).is_("lost").sees("this device’s clock is wrong")


def test_junk_does_not_jam_the_door(people):
    gm = people.open_table("wizarding")
    address = people.link.partition("#")[2].partition(".")[0]
    first = people.join()
    tags = (tag for frame in first.sent for tag in json.loads(frame)[1]["tags"])
    overheard = next(tag for tag in tags if tag[0] == "pass")

    # The GM's clock stands still, so no allowance that the junk spends can come back.
    gm.page.clock.install()
    gm.reload().is_("connected")
    stop_the_clock(gm)
    with connect(people.relays[0].url, proxy=None) as relay:
        for number in range(80):
            tags = [["p", address], overheard][: 1 + number % 2]
            junk = EventBuilder(Kind(27_655), "{}").tags([Tag.parse(each) for each in tags])
            relay.send(f'["EVENT", {junk.finalize(Keys.generate()).as_json()}]')
            assert json.loads(relay.recv())[2]
    people.device().open(people.link).tap(f"Join as {WREN}")
    gm.shows(f"Let {WREN} in")


def test_a_player_who_closes_a_second_tab_misses_no_move(people):
    gm = people.open_table("wizarding")
    wren = people.join(WREN)
    second = Device(wren.context, wren.url, wren.faults).open(wren.page.url).is_("connected")
    second.page.goto("about:blank")
    assert len(second.sent) > 2
    wren.page.wait_for_timeout(500)  # for its goodbye to arrive
    gm.tap("Next Scene")
    wren.shows("Scene 2")


def suspend(tab):
    """As a phone does to a hidden tab: none of its scripts run, and it keeps its locks."""
    tab.page.evaluate(SET_HIDDEN, True)
    debugger, pauses = tab.context.new_cdp_session(tab.page), []
    debugger.on("Debugger.paused", lambda event: pauses.append(event))
    debugger.send("Debugger.enable")
    debugger.send("Runtime.evaluate", {"expression": PAUSE_BETWEEN_TRANSACTIONS})
    while not pauses:
        tab.page.wait_for_timeout(20)
    return debugger


def test_the_tab_in_front_hosts_and_keeps_the_screen_on_whatever_page_it_shows(people):
    gm = people.open_table("wizarding")
    wren = people.join(WREN)
    gm.context.add_init_script(NOTE_WAKE_LOCKS)

    debugger = suspend(gm)
    rules = Device(gm.context, gm.url, gm.faults).open("wizarding/rolling/").is_("connected")
    rules.page.wait_for_function("() => window.held === 1")
    wren.tap("Journal").fill("A note for the journal", "Owls at dusk").tap("Add the note")
    expect(wren.latest).to_contain_text("Owls at dusk")

    suspend(rules)
    debugger.send("Debugger.resume")
    gm.page.evaluate(SET_HIDDEN, False)
    wren.tap("Cleverness", exact=False)
    gm.is_("connected").shows("rolls Cleverness")


def test_of_two_tabs_on_show_the_first_hosts_until_the_gm_chooses_the_other(people):
    gm = people.open_table("wizarding")
    other = Device(gm.context, gm.url, gm.faults).open(gm.page.url)
    other.sees("Another tab is hosting")
    other.tap("Host from this tab").is_("connected")
    gm.sees("Another tab is hosting")
    other.page.close()
    gm.is_("connected")
