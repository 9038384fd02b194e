"""Under any house rules the game can be played, and the stored book has the text of a build."""

import json
from random import Random

import pytest
import yaml

from macros.search.entries import game_entries
from macros.workshop import book_writer
from macros.workshop.comparing import Comparer
from macros.workshop.game_copy import copy_of
from rules_py.house_rules import HouseRules
from rules_py.measures import Measure
from tests.editing import text_of
from tests.kit.playing import add_games
from tests.macros.workshop.working import Workshop, opening, random_changes
from tests.support import GAMES, compendium, library


def assert_one_source(house, shop, game):
    book = shop.book()
    shop.download().extractall(house.folder)
    site = house.read()
    assert site.report.errors == []
    (folder,) = site.folders
    pages = [each for each in site.pages[game] if each.kind != "tool"]
    assert len(pages) > 5
    for page in pages:
        assert text_of(book[page.address]["html"]) == text_of(page.whole_html), page.address
    assert book["edition"] == json.loads(json.dumps(folder.data))
    built = [each.as_data() for each in game_entries(folder, site.pages[game])]
    assert book["search"] == [each for each in built if each["address"] != folder.edition.workshop]
    return book


@pytest.mark.parametrize(("game", "seed"), [("wizarding", 1), ("wherewithal", 2), ("dungeon", 3)])
def test_under_a_random_set(house, game, seed):
    house.keep_only(game)
    if game == "dungeon":
        add_games(house, game)
    before = house.read()
    shop = Workshop(game, games=before.compendium)
    entries = shop.game.source.entries
    shop.change(random_changes(shop.game.source.values, seed))
    shop.rule("Pets", "One each.", beside=Random(seed).choice(list(entries)))
    for key in [each for each in entries if entries[each] == "ruling"][:2]:
        shop.do("strike", key=key, struck=True)
    book = assert_one_source(house, shop, game)
    pages = [each for each in before.pages[game] if each.kind != "tool"]
    assert sum(text_of(book[it.address]["html"]) != text_of(it.whole_html) for it in pages) > 3


def test_with_chapters_in_markdown_and_no_note_of_the_authors_is_published(house):
    house.keep_only("wherewithal")
    house.edit("wherewithal/rules.yaml", "\ndice:", "\nchapters: [lore/]\ndice:")
    house.edit("wherewithal/book/04-pool.yaml", "sections:", "# SECRET\nsections:")
    house.write("docs/prices.md", "# Prices\n\n## Rope\n\nTen feet. %% SECRET %%\n")
    house.write("docs/unlinked.md", "---\npublished: false\n---\nSECRET")
    house.write("docs/map.png", b"SECRET")
    house.write("games/wherewithal/pictures/unused.svg", "<svg>SECRET</svg>")
    house.write(
        "docs/lore/magic.md",
        "---\ntitle: On {{ rules.sorcery }}\nnote: SECRET\n---\n{# SECRET #}\n## Budget\n\n"
        "You have {{ rules.pool.minor_motive }}. ![Map](../map.png)\n\n![[prices#Rope]]\n\n"
        "| d4 | Omen |\n|---|---|\n| 1-2 | {{ rules.sorcery }} |\n| 3-4 | [[prices]] |\n",
    )
    house.write("games/wherewithal/book/09-workshop.md", "# Tools\n\n{{ rules.pool }} %% SECRET %%")
    site = house.read()
    assert site.report.findings == set()
    assert "SECRET" not in json.dumps(site.sources)
    assert site.by_address["wherewithal/workshop/"].title == "Tools"
    assert site.by_address["wherewithal/rules-workshop/"].title == "Workshop"
    shop = Workshop("wherewithal", games=site.compendium)
    shop.change({"pool.minor_motive": 5, "sorcery.name": "Hexing", "pool.name": "Grit"})
    assert "The checks find nothing wrong" in shop.settle().text
    book = assert_one_source(house, shop, "wherewithal")
    assert "You have 5." in text_of(book["lore/magic/"]["html"])
    assert "Ten feet." in text_of(book["lore/magic/"]["html"])
    assert book["titles"] == {"lore/magic/": "On Hexing"}


def test_the_download_keeps_every_comment_and_every_other_line():
    shop = Workshop("wherewithal").change({"sorcery.multiple": 1.5})
    before = shop.game.unchanged.text
    after = shop.download().read("games/wherewithal/rules.yaml").decode()
    assert "# the draft puts" in before
    assert after == before.replace("  multiple: 2 ", "  multiple: 1.5 ")


def test_comments_stay_private_in_a_file_that_does_not_say_they_are_published(house):
    house.keep_only("wherewithal")
    house.edit("wherewithal/rules.yaml", "# The site publishes", "# SECRET")
    house.edit("wherewithal/rules.yaml", "credit: >-\n", "credit: >- # SECRET\n  Draft #2.\n")
    house.edit("wherewithal/rules.yaml", "\ndice:", "\n  # SECRET\n\ndice:")
    file = house.folder / "games/wherewithal/rules.yaml"
    file.write_text(file.read_text("utf-8") + "# SECRET", "utf-8")
    site = house.read()
    assert "SECRET" not in json.dumps(site.sources)
    shop = Workshop("wherewithal", games=site.compendium).change({"sorcery.multiple": 1.5})
    after = shop.download().read("games/wherewithal/rules.yaml").decode()
    assert "# the draft puts" not in after
    assert after.startswith("# yaml-language-server:")
    before = file.read_text("utf-8").replace("  multiple: 2 ", "  multiple: 1.5 ")
    assert yaml.safe_load(after) == yaml.safe_load(before)


def test_the_book_teaches_each_options_default():
    defaults = {"sorcery": "normal", "rerolls": "own", "refreshment": "full", "dice": "usual"}
    shop = Workshop("wherewithal").change(
        {f"options.{it}.default": defaults[it] for it in defaults}
    )
    book = shop.book()
    text = text_of(book["wherewithal/book/"]["html"] + book["wherewithal/reference/"]["html"])
    text += json.dumps(book["search"])
    old = (
        "costs double",
        "any die that was",
        "one of the GM",
        "scene gives back 1",
        "twelve dice are in",
    )
    assert [each for each in old if each in text] == []
    assert "Sorcery costs the normal price" in text


def test_only_the_latest_books_are_kept_and_none_goes_into_a_backup(monkeypatch):
    monkeypatch.setattr(book_writer, "MOST_BOOKS", 2)
    shop = Workshop("heist")
    for size in (3, 4, 5):
        shop.rule("Size", str(size)).book()
    assert len({key.split("/")[2] for key in shop.records if key.startswith("setting/drawn/")}) == 2
    assert "<h1" not in library(shop.records).do("back_up").reply["download"]["text"]


@pytest.mark.parametrize("game", [*GAMES, "heist"])
def test_the_ends_of_every_numbers_range_can_be_measured_and_played(game):
    """Each number goes as far as it fits with those before it, so the extremes pile up."""
    copy = copy_of(compendium(game), game)
    numbers = [each for each in copy.values.values() if each.kind in ("whole", "decimal")]
    for end in ("least", "most"):
        changes = {}
        for value in numbers[::-1] if end == "most" else numbers:
            tried = {**changes, value.path: str(getattr(value, end))}
            changes = changes if copy.rules_under(HouseRules(changes=tried)).misfits else tried
        assert len(changes) > len(numbers) / 4
        shop = opening(game, changes=changes).do("use")
        party = list(copy.edition.rules.samples.characters.values())
        comparer = Comparer(
            copy.unchanged, copy.rules_under(HouseRules(changes=changes)), party, {}
        )
        for measure in copy.edition.game.measures(copy.edition.rules):
            if isinstance(measure, Measure):
                assert "cannot be worked out" not in comparer.compare(measure).sentence
        assert "cannot be drawn" not in shop.settle().text
        builder = shop.open(f"{game}/builder").do("surprise")
        for tool in ("sheet", "paper"):
            assert builder.open(f"{game}/{tool}", builder.route).refusal is None
        shop.open(f"{game}/table").do("start", sample=True)
