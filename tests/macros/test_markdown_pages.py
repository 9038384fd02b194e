"""Pages among other pages: links, embeds, and what Jekyll and Obsidian leave beside them."""

import json
import os
import re
from functools import partial

import pytest
from pathspec import GitIgnoreSpec

from macros.search.entries import page_entries
from rules_py.dice.notation.habits import DiceHabits
from tests.editing import text_of
from tests.markdown_sites import TABLE, Pages


@pytest.fixture
def pages(tmp_path):
    return partial(Pages, tmp_path)


@pytest.mark.parametrize(
    ("written", "href"),
    [
        ("[x](/other)", "~/other/"),
        ("[x](/book/other.html#healing-rest)", "~/other/#healing-rest"),
        ("[x](../other.md#healing--rest)", "~/other/#healing--rest"),
        ("[x](../../other/)", "~/other/"),
        ("[x](../other)", "~/other/"),
        ("[x](/before/)", "~/other/"),
        ("[x](/other#Бой)", "~/other/#%D0%B1%D0%BE%D0%B9"),
        ("![](/img/a.png)", "~/img/a.png"),
        ('<img src="../../img/a.png">', "~/img/a.png"),
        ('<a href="/other">x</a>', "~/other/"),
        ("[x]({{ site.baseurl }}/other)", "~/other/"),
        ("[x]({{ '/other' | relative_url }})", "~/other/"),
        ("[x]({% link other.md %})", "~/other/"),
        ("[[OTHER]]", "~/other/"),
        ("[[Another name|x]]", "~/other/"),
        ("[[Other#Healing & Rest|x]]", "~/other/#healing--rest"),
        ("[[Other#^part]]", "~/other/#%5Epart"),
        ("|a|\n|-|\n|[[Other|x]]|", "~/other/"),
        ("![[a.png|200]]", "~/img/a.png"),
        ("[x](#page)", "#page"),
        ("[x](mailto:us@example.test)", "mailto:us@example.test"),
    ],
)
def test_a_link_leads_to_its_page_however_it_is_written(pages, written, href):
    other = "---\nredirect_from: /before\naliases: [Another name]\n---\n"
    other += "## Healing & Rest\n## Бой\nx ^part"
    files = {"rules/page.md": f"# Page\n\n{written}", "other.md": other, "img/a.png": b"png"}
    site = pages(files, base="/book/")
    assert (site.links("rules/page/"), site.findings) == ([href], [])


@pytest.mark.parametrize(
    ("written", "cause"),
    [
        ("[x](/nowhere)", "there is no page “/nowhere”"),
        ("[x](/othr)", "Did you mean “/other/”?"),
        ("[x](other.md#nope)", "other.md has no heading or block “#nope”"),
        ("![](map.png)", "there is no file “map.png”"),
        ("[[Othr]]", "no page or file is called “Othr”. Did you mean “other”?"),
        ("![[Other#^nope]]", "has no heading or block “#^nope”"),
        ("![[page]]", "embeds the text that it stands in"),
        ("[x](rule:trouble)", "only a game's chapter can link"),
        ("{% for x in site.pages %}", "cannot be followed"),
        ("{{ rules.name }}", "Only a game's chapter takes its rules"),
        ('<div data-include="nope"></div>', "error: there is nothing called “nope” to include"),
        ('<div data-widget="nope"></div>', "error: This edition has no widget called “nope”"),
    ],
)
def test_what_cannot_be_followed_is_named_with_its_line(pages, written, cause):
    site = pages({"page.md": f"---\ntitle: Page\n---\nFirst,\nthen\n{written}", "other.md": "x"})
    (finding,) = site.findings
    assert (finding.startswith("page.md:6: "), cause in finding) == (True, True), finding


def test_like_warnings_share_a_line(pages):
    many = "\n".join(f"[x](#gone{number})" for number in range(50))
    site = pages({"a.md": many, "b.md": "[[Gone]]", "c.md": "[[Gone]]"})
    first, second = site.site.report.warning_lines()
    assert first.endswith("(49 more like it: lines 2 to 50)")
    assert ("b.md:1" in second, second.endswith("c.md:1)")) == (True, True)


def test_a_page_embeds_another_or_a_part_of_it_whose_table_still_rolls(pages):
    table = TABLE.format("[[Goblin]]", "b")
    site = pages(
        {
            "book.md": "# Book\n![[Omens#^table]]\n## ![[Omens#Later]]\n![[Omens#^box]]",
            "in/Omens.md": f"# Omens\n{table}^table\n\n> [!tip] Box\n> Inside\n>^box\n\n"
            "## Later\nSoon[^a] ![](a.png)\n## Last\nNever\n\n[^a]: A note",
            "in/Goblin.md": "![[book]]",
            "in/a.png": b"png",
        }
    )
    words = text_of(site["book/"])
    assert [each in words for each in ("Roll on Omens", "Soon", "Inside", "Never")] == [1, 1, 1, 0]
    assert {"~/in/Goblin/", "~/in/a.png"} <= set(site.links("book/"))
    assert ('id="later"' in site["book/"], '<span id="^table">' in site["in/Omens/"]) == (0, 1)
    assert "Roll on Omens" in site["in/Goblin/"]
    assert [each.text for each in page_entries(site.site.by_address["book/"])] == [""]
    assert site.findings == []


def test_pages_that_embed_each_other_many_times_come_to_an_end(pages):
    site = pages({f"p{n}.md": f"![[p{(n + 1) % 6}]]\n\n" * 9 for n in range(6)})
    assert site["p0/"].count("rb-embed") <= 500
    assert any("500 embeds" in each for each in site.findings)


def test_in_a_result_double_brackets_are_dice_or_a_table_or_a_page(pages):
    omens = TABLE.format("[[2d6]] [[Loot]] [[Goblin]]", "[[Nobody]]")
    site = pages({"a.md": f"## Omens\n{omens}\n## Loot\n{TABLE.format('x', 'y')}", "Goblin.md": ""})
    assert "2d6 (roll on Loot) Goblin" in text_of(site["a/"])
    assert site.links("a/") == ["~/Goblin/"]
    assert site.findings == ["a.md:5: warning: no page or file is called “Nobody”"]


def test_tables_on_different_pages_do_not_share_a_deck(pages):
    site = pages({"a.md": TABLE.format("a", "b"), "b.md": TABLE.format("c", "d")})
    one, other = (re.search(r' id="(random-table[^"]*)"', site[it])[1] for it in ("a/", "b/"))
    assert one != other


def test_a_table_that_could_never_end_stays_as_it_was_written(pages):
    site = pages({"a.md": "## Loot\n" + TABLE.format("[[Loot]]", "Roll twice")})
    assert ("Roll on" in site["a/"], "never ends" in site.findings[0]) == (False, True)


def test_a_site_says_once_what_its_dice_mean(pages):
    habits = DiceHabits((("dX+dY", "{dX, dY}kh1"),))
    files = {"a.md": "Claws (d8+d8), 2k6", "b.md": "Rzuć 2k6, żeby zadać ranę, a potem łup."}
    site = pages(files, habits=habits)
    assert ('data-roll="{d8, d8}kh1">d8+d8<' in site["a/"], ">2k6<" in site["a/"]) == (True, False)
    assert 'data-roll="2d6">2k6<' in site["b/"]


def test_a_jekyll_site_is_followed_and_its_clutter_is_not_published(pages):
    site = pages(
        {
            "_config.yml": "title: Cairn\ntitle: Marsh\nexclude: [drafts]\ncollections: {lore: {}}",
            "start.md": "---\npermalink: /\n---\n{{ site.title }} {% include a.html %}"
            "{% comment %}secret{% endcomment %} {% raw %}{{ x }}{% endraw %} [tool](tool.py)",
            "away.md": "---\nredirect_to: https://example.test/\n---",
            "old.html": "---\ntitle: Old\n---\n<b>Bold</b>",
            "hidden.md": "---\npublished: false\n---\nsecret",
            "_lore/ghosts.md": "[x](/away)",
            "_includes/a.html": '<script src="/a.js"></script>',
            **dict.fromkeys(["a.js", "tool.py", "other.py", "Gemfile", "_data/a.yml"], "x"),
            **dict.fromkeys(["scripts/a.sh", "scripts/a.md", "scripts/a.png", "drafts/a.md"], "x"),
        }
    )
    assert (text_of(site[""]), site.findings) == ("Start Marsh {{ x }} tool", [])
    assert (site.links(""), site.links("lore/ghosts/")) == (
        ["~/a.js", "~/tool.py"],
        ["https://example.test/"],
    )
    assert set(site.site.by_address) == {"", "old/", "lore/ghosts/"}
    assert set(site.site.files) == {"a.js", "tool.py"}
    leads = {
        name: it.decode().split('href="')[1].split('"')[0]
        for name, it in site.site.redirects.items()
    }
    assert leads == {
        "start/index.html": "../",
        "away/index.html": "https://example.test/",
        "old.html": "./old/",
        "_lore/ghosts/index.html": "../../lore/ghosts/",
    }


def test_outside_jekyll_braces_are_text_and_a_folder_of_plays_is_no_clutter(pages):
    excluded = GitIgnoreSpec.from_lines(["secret.md", "!Makefile"])
    files = {"scripts/_act.md": "{{ name }}", "secret.md": "", "Makefile": "", ".env": ""}
    site = pages(files, excluded=excluded)
    assert (text_of(site["scripts/_act/"]), site.findings) == ("Act {{ name }}", [])
    assert (list(site.site.by_address), list(site.site.files)) == (["scripts/_act/"], ["Makefile"])


@pytest.mark.parametrize("strict", [False, True])
def test_a_vault_names_pages_by_their_files_and_keeps_their_lines(pages, strict):
    settings = json.dumps({"strictLineBreaks": strict})
    site = pages({".obsidian/app.json": settings, "02 Moves.md": "# `=this.file.name`!\na\nb"})
    assert site.site.by_address["02 Moves/"].title == "02 Moves"
    assert (">02 Moves!</h1>" in site["02 Moves/"], "<br" in site["02 Moves/"]) == (
        True,
        not strict,
    )


def test_two_pages_at_one_address_are_an_error(pages):
    (finding,) = pages({"a.md": "", "a/index.md": ""}).findings
    assert finding.startswith("a/index.md:1: error: a.md has the same address")


def test_odd_names_work_or_are_named(pages, tmp_path):
    assert pages({"old.md/a.md": "Épée".encode("utf-16")})["old.md/a/"].endswith("<p>Épée</p>\n")
    (tmp_path / "docs" / os.fsdecode("épée.md".encode("latin-1"))).touch()
    assert pages({}).findings == [
        "\ufffdp\ufffde.md:1: error: this file's name is not UTF-8. Rename it"
    ]


@pytest.mark.parametrize(
    ("keys", "is_found"),
    [("search: true", True), ("search: {exclude: true}", False), ("search_exclude: true", False)],
)
def test_front_matter_may_keep_a_page_from_the_search(pages, keys, is_found):
    site = pages({"a.md": f"---\n{keys}\n---\nOwls"})
    assert any(page_entries(site.site.by_address["a/"])) == is_found
