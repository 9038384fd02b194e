"""A game whose chapters are written in Markdown."""

import re
from functools import partial

import pytest

from macros.search.entries import game_entries
from tests.editing import text_of
from tests.markdown_sites import TABLE, Pages
from tests.support import Page, stored

RULES = """\
name: Owls
tagline: Hoot.
accent: {light: "#25652f", dark: "#8fd196"}
names: [Pip]
tracks: {harm: {name: Harm, size: 4}}
rolls:
  fly:
    name: Fly
    dice: d6
    outcomes:
      fall: {name: Fall, most: 3, roll_on: omens}
      soar: {name: Soar, least: 4}
"""
MAGIC = f"""\
# Magic

Mark up to {{{{ rules.tracks.harm.size }}}} harm when you cast a spell. [Fly](rule:roll_fly), or
[build](page:builder), or read [[Lore]].

## Casting {{#casting}}

A spell takes a night.

## Omens

{TABLE.format("[A ghost](rule:casting)", "[[weather]]")}"""
GAME = {
    "games/owls/oracles.yaml": "weather: {title: Weather, rows: ['Fog from [[Lore]]']}",
    "games/owls/glossary.yaml": "spell: {term: spell, meaning: A charm., rule: casting}",
    "Lore.md": "# Lore",
}
FORMS = {
    "in its folder": (
        "owls/magic/",
        {
            "games/owls/rules.yaml": RULES,
            "games/owls/book/01-start.yaml": "title: Start\nintro: See [it](05-magic.md#casting).",
            "games/owls/book/05-magic.md": MAGIC,
        },
    ),
    "under docs": (
        "rules/magic/",
        {"games/owls/rules.yaml": RULES + "chapters: [rules/]", "rules/magic.md": MAGIC},
    ),
}


@pytest.fixture
def pages(tmp_path):
    return partial(Pages, tmp_path)


@pytest.fixture(scope="module", params=FORMS)
def game(request, tmp_path_factory):
    address, files = FORMS[request.param]
    site = Pages(tmp_path_factory.mktemp("owls"), {**GAME, **files})
    assert site.findings == []
    return site, address


def seated(site):
    builder = Page("owls/builder", games=site.site.compendium).do("surprise")
    who = stored(builder.records, "character")[0]["id"]
    return builder.open("owls/table").do("start").do("seat", who=who), who


def test_a_chapter_takes_the_rules_links_and_terms(game):
    site, address = game
    assert "Mark up to 4 harm" in text_of(site[address])
    casting = f"~/{address}#casting"
    assert site.links(address)[:5] == [
        "~/owls/workshop/",
        casting,
        "~/owls/rolls/#roll_fly",
        "~/owls/builder/",
        "~/Lore/",
    ]
    assert site[address].count("rb-term") == 1
    assert site.site.by_address[address].outline == {"casting": "Casting", "omens": "Omens"}
    assert any(link.startswith(f"~/{address}") for link in site.links("owls/"))


def test_it_is_in_the_whole_book_and_the_search(game):
    site, address = game
    book = site["owls/book/"]
    assert ("A spell takes a night" in text_of(book), "Roll on Omens" in book) == (True, True)
    ids = re.findall(r' id="([^"]*)"', book)
    assert len(ids) == len(set(ids))
    entries = game_entries(site.site.folders[0], site.site.pages["owls"])
    found = {(each.address, each.game) for each in entries if "takes a night" in each.text}
    assert found == {(f"{address}#casting", "owls")}


def test_its_tables_are_the_games(game):
    site, address = game
    assert "Roll on Omens" in site["owls/oracles/"]
    table, who = seated(site)
    table.do("make_roll", who=who, roll="fly", faces="1 2")
    assert "Omens: Fog from Lore" in table.announcement
    table.do("set", panel="play").do("roll_oracle", table="omens", spot="oracles", faces="1")
    assert f'<a href="https://example.test/games/{address}#casting">A ghost</a>' in table.html


@pytest.mark.parametrize(
    ("files", "finding"),
    [
        ({"rules/a.md": "a\n\n{{ rules.nmae }}"}, "rules/a.md:3: error: “nmae” is not in the data"),
        ({"rules/a.md": "a\n\n[x](rule:gone)"}, "rules/a.md:3: error: dead reference"),
        ({"owls/builder.md": ""}, "owls/builder.md:1: error: the game owls has a page at this"),
        ({"owls/index.md": ""}, "owls/index.md:1: error: the game owls has a page at this"),
        (
            {"games/owls/rules.yaml": RULES + "chapters: [rules/, gone.md]"},
            "games/owls/rules.yaml:13: error: chapters",
        ),
        (
            {"rules/z.md": "# Weather\n" + TABLE.format("a", "b")},
            "games/owls/oracles.yaml:1: error: weather: the table in z.md, line 2, has this id",
        ),
    ],
)
def test_a_mistake_is_named_with_its_line(pages, files, finding):
    (found,) = pages({**GAME, **FORMS["under docs"][1], **files}).findings
    assert found.startswith(finding)


def test_a_page_at_the_games_own_address_can_be_its_front_page(pages):
    rules = RULES.replace(", roll_on: omens", "") + "chapters: [owls/index.md]"
    site = pages({"games/owls/rules.yaml": rules, "owls/index.md": "# Welcome to {{ rules.name }}"})
    assert (text_of(site["owls/"]), site.findings) == ("Owls Hoot. Owls Welcome to Owls", [])


def test_a_roll_draws_from_the_tables_deck(pages):
    deck = "# Omens\n" + TABLE.format("Fog", "Hail") + "{: .deck }"
    site = pages({"games/owls/rules.yaml": RULES + "chapters: [a.md]", "a.md": deck})
    table, who = seated(site)
    for _ in range(10):
        said = (table.do("make_roll", who=who, roll="fly", faces="1").announcement for _ in "12")
        assert {each.partition("Omens: ")[2] for each in said} == {"Fog", "Hail"}
