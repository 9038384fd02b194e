"""House rules, from the GM's edit to a player's book, in real Pyodide."""

import io
import zipfile

import pytest
from playwright.sync_api import expect

from tests.hosting import build
from tests.macros.workshop.working import Workshop, random_changes

TEXT = """(html) => (html ? new DOMParser().parseFromString(html, "text/html") : document)
  .querySelector("article").textContent.replace(/\\s+/g, " ").trim()"""
# Notes whether the edition's words were ever on show, from the first paint on.
WATCH_FOR = """(function watch() {
  const rule = document.getElementById("points");
  if (rule?.checkVisibility({ visibilityProperty: true }) && rule.textContent.includes("75")) {
    window.sawTheEditions = true;
  }
  requestAnimationFrame(watch);
})()"""
ROLL_ONCE_UNDER_WAY = """() => {
  const progress = () => document.querySelector("main progress")?.value;
  const announcer = document.querySelector("#announcer");
  const dice = document.body.appendChild(document.createElement("span"));
  dice.dataset.roll = "1d1 + 41";
  const watching = setInterval(() => progress() && dice.click(clearInterval(watching)), 5);
  new MutationObserver(() => { window.progressAtTheRoll ??= progress() })
    .observe(announcer, { childList: true });
}"""


def value(visitor, path):
    return visitor.page.locator(f'[name="{path}"]')


def test_a_gm_changes_a_number_and_a_player_reads_it(new_visitor, host):
    gm = new_visitor().open("wherewithal/characters/")
    gm.roll("2d6").page.keyboard.press("Escape")
    assert not [each for each in host.served if each.startswith(("workshop", "house-book"))]
    gm._turning(gm.page.locator('.rb-change[href$="#rule.points"]').click)
    value(gm, "creation.points").fill("90")
    value(gm, "sorcery.multiple").fill("1.5")
    gm.sees("a d4 (a d5 as Sorcery), in place of a d4 (a d7 as Sorcery)")
    link = gm.tap("Share these rules").box("Link").input_value()
    gm.assert_accessible()

    player = new_visitor().open(link)
    player.sees("Points to spend: 75 → 90")
    player.tap("Use these rules")
    html = player.page.locator("html")
    expect(html).to_have_attribute("data-house-rules", "")
    player.context.add_init_script(WATCH_FOR)
    player.open("wherewithal/characters/#points")
    expect(player.page.locator("#points mark")).to_have_text("Spend 90 points")
    expect(player.page.locator("#points")).to_be_in_viewport()
    expect(player.page.locator("#saved_points mark")).to_have_count(0)
    assert player.page.evaluate("window.sawTheEditions") is None
    player.assert_accessible()
    expect(player.search("sorcery costs")).to_contain_text("one and a half times")
    player.page.keyboard.press("Escape")
    player.turn_to("wherewithal/builder/").sees("of 90 points")
    player.turn_to("wizarding/rolling/")
    expect(html).not_to_have_attribute("data-house-rules", "")

    player.turn_to("wherewithal/characters/").tap("Use the edition’s rules").sees("Spend 75 points")
    expect(html).not_to_have_attribute("data-house-rules", "")
    expect(player.search("sorcery costs")).to_contain_text("double")


@pytest.mark.parametrize("way_out", ["the script comes", "the edition's rules"])
def test_a_page_whose_script_did_not_come_says_so_and_is_not_stuck(visitor, host, way_out):
    (script,) = host.folder.glob("assets/fixed/house-book.*")
    host.faults[script.name] = host.GONE
    value(visitor.open("wherewithal/workshop/"), "creation.points").fill("90")
    visitor.settle().tap("Use these rules").page.goto(f"{visitor.url}wherewithal/characters/")
    visitor.sees("could not be downloaded")
    expect(visitor.page.locator("#points")).to_be_hidden()
    if way_out == "the script comes":
        host.faults.clear()
        visitor.sees("Spend 90 points")
    else:
        visitor.tap("Use the edition’s rules").sees("Spend 75 points")
    expect(visitor.page.locator("#not-written")).to_be_hidden()


def test_each_page_has_the_text_that_a_build_makes_of_the_downloaded_files(visitor, house):
    shop = Workshop("wizarding")
    shop.change(random_changes(shop.game.source.values, seed=5, count=12))
    shop.rule("Pets <b>{{ 7 * 7 }}</b>", "One *each*.", beside="trouble")
    shop.do("strike", key="two_names", struck=True)
    visitor.open(f"wizarding/workshop/#{shop.code()}").tap("Use these rules")
    _, packed = visitor.download("Download for a house edition")
    zipfile.ZipFile(io.BytesIO(packed)).extractall(house.folder)
    built = build(house.folder / "site", house.folder)

    changed = 0
    # A table's lobby speaks of live play only once the engine knows of the relays.
    for address in shop.game.source.titles.keys() - {"wizarding/table/", "wizarding/join/"}:
        page = visitor.turn_to(address).page
        html = (built / address / "index.html").read_text("utf-8")
        assert page.evaluate(TEXT) == page.evaluate(TEXT, html), address
        changed += page.locator("mark.rb-changed").count() > 0
    assert changed > 8


def test_a_roll_is_answered_while_a_simulation_runs(visitor):
    visitor.open("wizarding/workshop/").tap("How often each ending comes")
    visitor.fill("Rolls an hour", "13")  # the shared engine may know the usual answer already
    visitor.page.evaluate(ROLL_ONCE_UNDER_WAY)
    visitor.hears("42")
    assert 0 < visitor.page.evaluate("window.progressAtTheRoll") < 1
    visitor.sees("From 100 simulated games")
