"""A browser that has been to the site once: offline play, snapshots, and updates."""

import shutil

import pytest
from playwright.sync_api import expect

from tests.browser.visitor import DESKTOP, Visitor
from tests.chromium import thrifty_settings
from tests.hosting import Host
from tests.support import GAMES


def started_with(playwright, profile):
    settings = {"viewport": DESKTOP, "reduced_motion": "reduce", **thrifty_settings(playwright)}
    return playwright.chromium.launch_persistent_context(profile, **settings)


@pytest.fixture(scope="module")
def first_visit(playwright, built_site, tmp_path_factory):
    """The profile that it leaves, its host, and the files that were served."""
    profile = tmp_path_factory.mktemp("profile")
    with Host(built_site) as host:
        with started_with(playwright, profile) as context:
            visitor = Visitor(context, host.url).open()
            visitor.page.wait_for_selector("html[data-offline=ready]", timeout=120_000)
        assert visitor.faults == []
        yield profile, host, set(host.served)


@pytest.fixture
def host(first_visit, built_site):
    """The profile's offline copy belongs to this host's address."""
    _, host, served = first_visit
    host.folder, host.down, host.served = built_site, False, set(served)
    return host


@pytest.fixture
def installed(playwright, first_visit, host, tmp_path):
    """A copy of that profile, in a newly started browser."""
    with started_with(playwright, shutil.copytree(first_visit[0], tmp_path / "profile")) as context:
        yield (visitor := Visitor(context, host.url))
    assert visitor.faults == []


def test_after_one_visit_everything_works_with_the_network_gone(installed, host, built_site):
    host.down = True
    installed.context.new_cdp_session(installed.page).send("Network.clearBrowserCache")
    for game in GAMES:
        installed.open(f"{game}/builder/?from=a-chat").tap("Surprise me").tap("Share")
        expect(installed.page.get_by_role("img", name="QR code")).to_be_visible()
        installed.follow("Table").tap("Start with a sample party").hears("sits down")
    installed.open("dice/#roll=2d6").sees("16.7%")
    expect(installed.search("botch")).to_be_visible()
    pages = [
        file.parent.relative_to(built_site).as_posix() + "/"
        for file in built_site.rglob("index.html")
    ]
    fetched = "(urls) => Promise.all(urls.map(async (url) => (await fetch(url)).status))"
    assert set(installed.page.evaluate(fetched, [host.url + each for each in pages])) == {200}


def test_a_cleared_copy_is_refilled_and_is_not_called_ready_until_then(
    installed, host, next_release
):
    clear = "async () => { for (const name of await caches.keys()) await caches.delete(name) }"
    installed.open().page.wait_for_selector("html[data-offline=ready]")
    installed.page.evaluate(clear)
    installed.reload().page.wait_for_selector("html[data-offline=ready]", timeout=120_000)
    host.down = True
    installed.context.new_cdp_session(installed.page).send("Network.clearBrowserCache")
    installed.open("wherewithal/builder/").sees("of 75 points")
    assert started_from(installed) == "snapshot"

    installed.page.wait_for_selector("html[data-offline=ready]")
    installed.page.evaluate(clear)
    installed.page.evaluate("dispatchEvent(new Event('online'))")
    installed.page.wait_for_selector("html:not([data-offline])")
    host.down, host.folder = False, next_release
    installed.reload().sees("of 83 points")


def test_live_play_is_fetched_only_when_used_and_is_kept_from_then_on(installed, host, built_site):
    live = {file.name for file in built_site.glob("assets/fixed/live.*")}
    installed.open("wizarding/table/").tap("Start with a sample party")
    assert (len(live), live & host.served) == (2, set())
    status = "(url) => fetch(url).then((it) => it.status)"
    for down in (False, True):
        host.down = down
        installed.context.new_cdp_session(installed.page).send("Network.clearBrowserCache")
        for name in live:
            assert installed.page.evaluate(status, f"{host.url}assets/fixed/{name}") == 200


def take_the_update(visitor):
    with visitor.page.expect_event("load"):
        visitor.button("Update now").click(timeout=120_000)
    return visitor.settle()


def test_a_new_release_is_announced_and_applied_whole_with_saves_and_house_rules_kept(
    installed, host, next_release
):
    installed.open("wherewithal/workshop/").page.locator('[name="pool.start"]').fill("9")
    installed.settle()
    host.down = True
    installed.tap("Use these rules")
    installed.open("wherewithal/characters/").sees("Start with 9 Wherewithal")
    installed.turn_to("wherewithal/builder/").fill("Name", "Veteran")

    host.down, host.folder = False, next_release
    installed.reload().sees("of 75 points")
    expect(installed.button("Update now")).to_be_visible(timeout=120_000)
    installed.sees("A new release is ready")
    installed.fill("Name", "Veteran still").sees("of 75 points")
    successors = {file.name for file in next_release.glob("assets/fixed/workshop.*.pack")}
    assert successors
    assert successors <= host.served

    take_the_update(installed).sees("of 83 points")
    expect(installed.box("Name")).to_have_value("Veteran still")
    installed.follow("Making a character").sees("83 points")
    installed.page.wait_for_selector("html[data-offline=ready]", timeout=120_000)
    host.down = True
    installed.reload().sees("Spend 83 points")
    installed.sees("Start with 9 Wherewithal")
    installed.open("wherewithal/builder/").sees("of 83 points")


def test_an_update_whose_take_over_stalls_is_still_applied_and_kept_for_offline_play(
    installed, host, next_release
):
    host.folder = next_release
    installed.open("wherewithal/builder/").fill("Name", "Veteran").sees("of 75 points")
    installed.page.evaluate("() => { ServiceWorker.prototype.postMessage = () => {} }")
    take_the_update(installed).sees("of 83 points")
    installed.page.wait_for_selector("html[data-offline=ready]", timeout=120_000)
    host.down = True
    installed.reload().sees("of 83 points")
    expect(installed.box("Name")).to_have_value("Veteran")


def started_from(visitor):
    return visitor.page.locator("html").get_attribute("data-started-from")


def test_visits_that_start_from_a_snapshot_roll_different_dice(installed):
    said = {installed.open().roll("12d100").announcer.inner_text() for _ in range(2)}
    assert (started_from(installed), len(said)) == ("snapshot", 2)


@pytest.mark.parametrize("damage", ["bytes.slice(0, 5000)", "bytes.fill(7, 2_000_000)"])
def test_a_damaged_snapshot_is_dropped_and_the_engine_starts_without_it(installed, damage):
    installed.page.goto(installed.url + "release.json")
    installed.page.evaluate(f"""async () => {{
      const cache = await caches.open("rollbook:/games/snapshot");
      const [key] = await cache.keys();
      const bytes = new Uint8Array(await (await cache.match(key)).arrayBuffer());
      await cache.put(key, new Response({damage}));
    }}""")
    installed.open().roll("2d1").hears("Total 2")
    assert started_from(installed) == "archives"
