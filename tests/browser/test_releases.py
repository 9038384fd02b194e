"""Offline play, snapshots, deploys, and a house edition with a changed number and a third game."""

from urllib.parse import quote

import pytest
from playwright.sync_api import expect

from tests.browser.visitor import DESKTOP
from tests.editing import House
from tests.hosting import build
from tests.support import GAMES

HANDOUTS = ("Handout #1.txt", "Who? 100% (Zoë’s map, v2) [a+b].txt")


@pytest.fixture(scope="session")
def next_release(made_once):
    def make(folder):
        house = House(folder)
        house.edit("wherewithal/rules.yaml", "points: 75", "points: 83")
        house.edit("wherewithal/rules.yaml", "4: {cost: 66,", "4: {cost: 80,")
        house.add_the_manuals_game()
        (folder / "docs").mkdir(exist_ok=True)
        for name in HANDOUTS:
            (folder / "docs" / name).write_text(name, "utf-8")
        build(folder / "site", folder)

    return made_once("next-release", make) / "site"


@pytest.fixture
def installed(new_visitor):
    visitor = new_visitor(service_workers="allow", viewport=DESKTOP).open()
    visitor.page.wait_for_selector("html[data-offline=ready]", timeout=120_000)
    return visitor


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


def test_house_rules_work_offline_and_again_after_a_release(installed, host, next_release):
    installed.turn_to("wherewithal/workshop/").page.locator('[name="pool.start"]').fill("9")
    installed.settle().tap("Use these rules")
    host.down = True
    installed.open("wherewithal/characters/").sees("Start with 9 Wherewithal")
    host.down, host.folder = False, next_release
    installed.reload().sees("A new release is ready")
    successors = {file.name for file in next_release.glob("assets/fixed/workshop.*.pack")}
    assert successors
    assert successors <= host.served
    with installed.page.expect_navigation():
        installed.button("Update now").click()
    installed.settle().page.wait_for_selector("html[data-offline=ready]", timeout=120_000)
    host.down = True
    installed.reload().sees("Spend 83 points")
    installed.sees("Start with 9 Wherewithal")


def test_no_release_is_looked_for_while_one_installs(new_visitor):
    """WebKit would never install another, if the page were then left."""
    visitor = new_visitor(service_workers="allow")
    visitor.context.add_init_script(
        "ServiceWorkerRegistration.prototype.update = async () => { window.looked = true }"
    )
    visitor.open().page.wait_for_selector("html[data-offline=ready]", timeout=120_000)
    assert visitor.page.evaluate("window.looked") is None
    visitor.reload().page.wait_for_function("() => window.looked")


def test_a_cleared_copy_is_refilled_and_is_not_called_ready_until_then(
    installed, host, next_release
):
    clear = "async () => { for (const name of await caches.keys()) await caches.delete(name) }"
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


def test_files_with_odd_names_are_kept_offline(new_visitor, host, next_release):
    host.folder = next_release
    visitor = new_visitor(service_workers="allow").open()
    visitor.page.wait_for_selector("html[data-offline=ready]", timeout=120_000)
    host.down = True
    visitor.context.new_cdp_session(visitor.page).send("Network.clearBrowserCache")
    for name in HANDOUTS:
        for address in (quote(name), quote(name, safe="()[],+")):
            assert (
                visitor.page.evaluate("(url) => fetch(url).then((it) => it.text())", address)
                == name
            )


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


def test_it_can_be_installed(installed):
    session = installed.context.new_cdp_session(installed.page)
    assert session.send("Page.getAppManifest")["errors"] == []
    errors = session.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {each["errorId"] for each in errors} <= {"in-incognito"}


@pytest.mark.parametrize("take_over", ["works", "stalls"])
def test_a_new_release_is_announced_and_applied_whole_with_saves_kept(
    installed, host, next_release, take_over
):
    installed.open("wherewithal/builder/").fill("Name", "Veteran")
    host.folder = next_release
    installed.reload().sees("of 75 points")
    expect(installed.button("Update now")).to_be_visible(timeout=120_000)
    installed.fill("Name", "Veteran still").sees("of 75 points")
    if take_over == "stalls":
        installed.page.evaluate("() => { ServiceWorker.prototype.postMessage = () => {} }")
    with installed.page.expect_event("load"):
        installed.button("Update now").click()
    installed.settle().sees("of 83 points")
    expect(installed.box("Name")).to_have_value("Veteran still")
    installed.follow("Making a character").sees("83 points")
    installed.page.wait_for_selector("html[data-offline=ready]", timeout=120_000)
    host.down = True
    installed.open("wherewithal/builder/").sees("of 83 points")


@pytest.mark.parametrize("deleted", ["shell", "app"])
def test_retry_reloads_past_a_cached_page_that_names_a_deleted_file(
    visitor, host, built_site, next_release, deleted
):
    address = host.url + "wherewithal/builder/"
    visitor.page.goto(host.url + "release.json")
    visitor.page.evaluate("(url) => fetch(url).then((it) => it.text())", address)
    host.folder = next_release
    host.faults[next(built_site.glob(f"assets/fixed/{deleted}.*")).name] = host.GONE
    visitor.page.goto(address)
    expect(visitor.button("Retry")).to_be_visible()
    expect(visitor.main).to_contain_text("of 75 points")
    host.faults.clear()
    with visitor.page.expect_event("load"):
        visitor.button("Retry").click()
    visitor.settle().sees("of 83 points")


def test_a_changed_number_reaches_the_text_the_builder_and_the_engine(visitor, host, next_release):
    host.folder = next_release
    visitor.open("wherewithal/characters/").sees("83 points")
    visitor.follow("Build").tap("Add an ability")
    while "d4" not in visitor.page.get_by_role("group", name="ability 1").inner_text():
        visitor.tap("Raise ability 1")
    visitor.sees("3 of 83 points left")


def test_the_manuals_third_game_is_built_and_played(visitor, host, next_release):
    host.folder = next_release
    visitor.open().follow("Read the rules of Nerve").sees("Pip takes the dare.")
    visitor.follow("Build").fill("Name", "Dot").tap("Raise Nerve").follow("Play")
    visitor.main.get_by_text("Use real dice").click()
    visitor.fill("Faces rolled", "1").tap("Dare Dot").sees("score 1")
    visitor.tap("Undo").sees("score 0")
    visitor.follow("Table").tap("Start with a sample party").tap("Dare Pip").hears("takes the dare")
    visitor.assert_accessible()


def started_from(visitor):
    return visitor.page.locator("html").get_attribute("data-started-from")


def test_visits_that_start_from_a_snapshot_roll_different_dice(installed):
    said = {installed.open().roll("12d100").announcer.inner_text() for _ in range(2)}
    assert (started_from(installed), len(said)) == ("snapshot", 2)


@pytest.mark.parametrize("damage", ["bytes.slice(0, 5000)", "bytes.fill(7, 2_000_000)"])
def test_a_damaged_snapshot_is_dropped_and_the_engine_starts_without_it(installed, damage):
    installed.page.evaluate(f"""async () => {{
      const cache = await caches.open("rollbook:/games/snapshot");
      const [key] = await cache.keys();
      const bytes = new Uint8Array(await (await cache.match(key)).arrayBuffer());
      await cache.put(key, new Response({damage}));
    }}""")
    installed.open().roll("2d1").hears("Total 2")
    assert started_from(installed) == "archives"
