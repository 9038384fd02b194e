"""The released edition, built with today's code and its own configuration."""

import json
import re

import pytest

from tests.editing import text_of
from tests.released.frozen import surface

TABLES = (
    "Weather Roads Inns Rumors Tracks Welcome Tolls Finds Omens Strangers Soup Bread Winds Villages"
)


def page(site, address):
    return (site / address / "index.html").read_text("utf-8")


def article(site, address):
    return re.search(r"<article.*</article>", page(site, address), re.S)[0]


def missing(site, addresses):
    for address, anchors in addresses.items():
        file = site / (address if "." in address else f"{address}index.html")
        if not file.is_file():
            yield address
        elif anchors:
            ids = re.findall(r' id="([^"]+)"', file.read_text("utf-8"))
            yield from (f"{address}#{each}" for each in anchors if each not in ids)


def test_every_address_and_anchor_is_still_there(released_site):
    assert list(missing(released_site, surface("addresses"))) == []


def test_the_bundled_compendium_keeps_its_addresses(built_site):
    assert list(missing(built_site, surface("bundled_addresses"))) == []


@pytest.mark.parametrize(
    ("address", "rolls", "tables"),
    [
        ("lore", ["2d6 + 3", "1d4"], []),
        ("rules/9-fights", ["1d8 + 1", "3d6"], []),
        ("rules/10-rest", [], []),
        ("rules/travel", ["1d4"], TABLES.split()),
        ("wizarding/grounds", ["2d12 + 1"], ["The sky"]),
    ],
)
def test_the_same_dice_and_tables_roll(released_site, address, rolls, tables):
    html = article(released_site, address)
    assert re.findall(r'data-roll="([^"]*)"', html) == rolls
    assert re.findall(r">Roll on ([^<]*)<", html) == tables


@pytest.mark.parametrize(
    ("address", "words"),
    [
        ("", "Welcome to Thursdays Read our lore first."),
        ("", "Continue"),
        ("", "Join a table"),
        ("", "Carry the last parcel across a haunted city"),
        ("lore", "The school’s lake is “bottomless” – or so they say."),
        ("rules/9-fights", "The old rule was 5d4."),
        ("credits", "The clocks are borrowed, with thanks."),
        ("wizarding/grounds", "They have four points for Charm, Cleverness, Constitution, Nerve"),
        ("wizarding/rulings", "An apprentice may keep one small animal."),
        ("wizarding/adventures/the_well", "The cook has hidden a mermaid in The Well."),
        ("wizarding/adventures/the_well", "A comb lies on the rim."),
        ("night_post", "8 ticks"),
        ("night_post/rolls", "a d6 for each point, and read the highest"),
        ("nerve_club", "that is 50.0% of dares"),
        ("nerve_club/odds", "Chance of a dare"),
        ("nerve_club/knacks", "Bluff is looking braver than you are."),
        ("nerve_club/adventures/the_mill", "Knock twice. Stay for 3 minutes."),
    ],
)
def test_a_page_says_what_it_did(released_site, address, words):
    assert words in text_of(article(released_site, address))


def test_links_and_pictures_lead_where_they_did(released_site):
    lore, grounds = article(released_site, "lore"), article(released_site, "wizarding/grounds")
    assert 'href="../rules/travel/#weather"' in lore
    assert 'src="../img/map.png"' in lore
    for target in ("lore/", "builder/", "#familiars", "adventures/the_well/", "pictures/map.png"):
        assert re.search(f'(href|src)="[^"]*{target}"', grounds), target


def test_the_menu_keeps_its_order(released_site):
    html = page(released_site, "lore")
    menu = text_of(html[: html.index("<article")])
    assert re.search("Field rules .*On the road Fights Resting", menu)
    assert "Behind the screen" not in menu


def test_the_site_keeps_its_name_and_look(released_site):
    app = json.loads((released_site / "manifest.webmanifest").read_text("utf-8"))
    assert app["name"] == "The Thursday Table"
    styles = "".join(file.read_text("utf-8") for file in released_site.rglob("*.css"))
    for own in ("#f4f7f4", "Our Titles", ".nc-pot"):
        assert own in styles
    assert "assets/house.js" in page(released_site, "")
