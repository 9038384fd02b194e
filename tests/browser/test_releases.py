"""Deploys, and a house edition with a changed number and a third game."""

from urllib.parse import quote

import pytest
from playwright.sync_api import expect

from tests.browser.next_release import HANDOUTS
from tests.browser.visitor import Visitor
from tests.chromium import find_chromium


def test_an_install_keeps_oddly_named_files_and_looks_for_no_release_meanwhile(
    new_visitor, host, next_release
):
    """WebKit would never install another, if it looked and the page were then left."""
    host.folder = next_release
    visitor = new_visitor(service_workers="allow")
    visitor.context.add_init_script(
        "ServiceWorkerRegistration.prototype.update = async () => { window.looked = true }"
    )
    visitor.open().page.wait_for_selector("html[data-offline=ready]", timeout=120_000)
    assert visitor.page.evaluate("window.looked") is None

    host.down = True
    visitor.context.new_cdp_session(visitor.page).send("Network.clearBrowserCache")
    fetched = "(url) => fetch(url).then((it) => it.text())"
    for name in HANDOUTS:
        for address in (quote(name), quote(name, safe="()[],+")):
            assert visitor.page.evaluate(fetched, address) == name

    host.down = False
    visitor.reload().page.wait_for_function("() => window.looked")


def test_it_can_be_installed(playwright, host, tmp_path):
    """The headless shell has no installing, so this takes the whole browser."""
    whole = find_chromium(playwright)
    with playwright.chromium.launch_persistent_context(tmp_path, executable_path=whole) as context:
        session = context.new_cdp_session(Visitor(context, host.url).open().page)
        assert session.send("Page.getAppManifest")["errors"] == []
        assert session.send("Page.getInstallabilityErrors")["installabilityErrors"] == []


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
