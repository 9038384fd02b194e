"""A large book in Markdown, with more pictures than a visitor should download unasked."""

import pytest
from playwright.sync_api import expect

from site_build.offline import BUDGET
from tests.hosting import build
from tests.markdown_sites import TABLE, picture, start_site

HOME = f"""\
# Marsh

> [!tip]- A fold
> Inside[^a].

敌人造成3d6点伤害之后逃跑。 Claws do d8+d8.

## Omens

{TABLE.format("Fog", "[[Beast 7]]")}
[^a]: A note.
"""
FILES = {
    "index.md": HOME,
    "beasts.md": "# Beasts",
    **{f"beasts/Beast {number}.md": "It bites." for number in range(110)},
    "maps.md": "---\nredirect_from: /charts/\n---\n![Small](small.png) ![Seen](seen.png)\n\n## Key",
    "more.md": "![Unseen](unseen.png)",
    "small.png": picture(1000),
    "seen.png": picture(BUDGET * 1.02),
    "unseen.png": picture(BUDGET * 1.04),
}
PICTURES_SHOW = "() => [...document.images].every((it) => it.complete && it.naturalWidth)"


@pytest.fixture(scope="module")
def built_site(made_once):
    def make(folder):
        meanings = 'dice_meanings: {dX+dY: "{dX, dY}kh1"}'
        build(folder / "site", start_site(folder, FILES, meanings))

    return made_once("large-book", make) / "site"


def test_it_is_read_searched_rolled_and_drawn_from(visitor):
    visitor.open().assert_accessible()
    visitor.main.get_by_label("No repeats").check()
    visitor.tap("Roll on Omens").reload().sees("1 of 2 left")
    visitor.tap("Roll on Omens").sees("0 of 2 left")
    visitor.tap("Reshuffle").hears("Reshuffled")
    visitor.tap("d8+d8").hears("highest")
    visitor.tap("Close the tray")
    expect(visitor.search("伤害")).to_contain_text("Marsh")
    visitor.page.goto(f"{visitor.url}charts/#key")
    expect(visitor.page).to_have_url(f"{visitor.url}maps/#key")


def test_the_rest_of_a_large_menu_comes_when_it_is_opened(visitor, host):
    menu = visitor.open().page.locator("#contents")
    visitor.tap("Contents")
    expect(menu.locator("a", has_text="Beast 55")).to_have_count(0)
    visitor.press(menu.get_by_label("The pages under Beasts"))
    visitor.assert_accessible()
    visitor.follow("Beast 55").sees("It bites")
    expect(menu.locator("details a")).to_have_count(110)

    visitor.reload().tap("Contents")
    expect(menu.locator("[aria-current]")).to_have_text("Beast 55")
    visitor.press(menu.get_by_role("link", name="Show 44 more"))
    expect(menu.get_by_role("link", name="Beast 4", exact=True)).to_be_focused()
    expect(menu.locator("details a")).to_have_count(110)


def test_large_pictures_are_kept_once_seen_or_when_asked_for(new_visitor, host):
    visitor = new_visitor(service_workers="allow")
    page = visitor.open("maps/").page
    page.wait_for_selector("html[data-offline=ready]", timeout=60_000)
    assert "unseen.png" not in host.served
    host.down = True
    visitor.open("maps").page.wait_for_function(PICTURES_SHOW)
    expect(page).to_have_url(f"{visitor.url}maps/")
    visitor.tap("Keep them all (5.2 MB)").sees("The download stopped")
    host.down = False
    visitor.tap("Keep them all (5.2 MB)").sees("Every picture and file is kept")
    host.down = True
    visitor.open("more/").page.wait_for_function(PICTURES_SHOW)
