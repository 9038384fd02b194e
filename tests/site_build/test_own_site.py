"""A site is its author's: their pages, menu and name, and no more of Rollbook than they want."""

import json
import re
from urllib.parse import unquote, urljoin, urlsplit

import pytest

from tests.editing import text_of
from tests.hosting import RELAY, rollbook
from tests.markdown_sites import start_site

MARKUP = '"></title><i>'
PAGES = {
    "README.md": "# Marsh Lights\n\nSee [fights](rules/2-fights.md) and ![a map](map.png).",
    "rules/2-fights.md": "# Fights\n\nRoll 2d6 + 1.\n|d4|Wound|\n|-|-|\n|1-3|Cut|\n|4|Bite|",
    "rules/10-rest.md": "---\ndice: false\n---\n# Rest\n\nHeal 1d8.",
    "notes.md": f"---\ntitle: '{MARKUP}'\ndescription: '{MARKUP}'\nsearch: true\nhide: true\n---",
    "map.png": "picture",
}


def built(folder):
    done = rollbook("build", "--strict", "--relay", RELAY, cwd=folder)
    assert done.returncode == 0, done.stderr
    return folder / "site"


def page(site, address):
    return (site / address / "index.html").read_text("utf-8")


def menu(site):
    return text_of(re.search(r'<nav id="contents".*?</nav>', page(site, "credits"), re.S)[0])


def dead_links(site):
    for file in site.rglob("index.html"):
        address = f"/{file.relative_to(site).as_posix()}"
        for link in re.findall(
            r'<(?:a|img) [^>]*?(?:href|src)="([^":#]+)[#"]', file.read_text("utf-8")
        ):
            if not (site / unquote(urlsplit(urljoin(address, link)).path[1:])).exists():
                yield address, link


@pytest.fixture(scope="module")
def markdown_site(tmp_path_factory):
    hook = "def on_page_markdown(markdown, **_):\n    return markdown.replace('Heal', 'Mend')"
    folder = tmp_path_factory.mktemp("marsh")
    (folder / "hook.py").write_text(hook, "utf-8")
    return built(start_site(folder, PAGES, more="not_in_nav: notes.md\nhooks: [hook.py]\n"))


def test_markdown_alone_gets_a_menu_and_no_link_to_what_is_left_out(markdown_site):
    assert menu(markdown_site) == "Marsh Lights Rules Fights Rest Dice odds Credits"
    assert not any((markdown_site / name).exists() for name in ("manual", "characters"))
    assert list(dead_links(markdown_site)) == []


def test_its_dice_and_tables_roll_unless_the_page_opts_out(markdown_site):
    fights = page(markdown_site, "rules/2-fights")
    assert 'data-roll="2d6 + 1"' in fights
    assert "Roll on Fights" in fights
    assert 'data-roll="1d8"' not in page(markdown_site, "rules/10-rest")
    assert "Bite" in (markdown_site / "search.json").read_text("utf-8")


def test_front_matter_is_text(markdown_site):
    assert "<i>" not in page(markdown_site, "notes")
    assert page(markdown_site, "notes").count("&lt;/title&gt;&lt;i&gt;") == 3


def test_another_plugin_can_still_change_a_page(markdown_site):
    assert "Mend 1d8" in page(markdown_site, "rules/10-rest")


def test_a_site_with_one_game_of_its_own_is_named_and_credited_for_it(house):
    house.keep_only()
    house.add_the_manuals_game()
    house.edit("nerve/rules.yaml", "die: 6", "die: 6\nauthor: Pip\nlicense: CC BY 4.0")
    house.edit("nerve/book/01-start.yaml", "a dare.", "a dare. ![Map](map.png)")
    house.write("games/nerve/map.png", b"picture")
    house.write("docs/assets/styles/house.css", 'body { background: url("linen.png"); }')
    house.write("docs/assets/styles/linen.png", b"linen")
    site = built(house.folder)

    app = json.loads((site / "manifest.webmanifest").read_text("utf-8"))
    assert (app["name"], app["description"]) == ("Nerve", "A game of dares, with one die.")
    assert "Nerve A game of dares, with one die. by Pip" in text_of(page(site, ""))
    credits = text_of(page(site, "credits"))
    assert re.search(r"Nerve , by Pip\..* License: CC BY 4\.0\.", credits)
    assert "project’s own" not in credits
    assert "For players Playing For GMs Running a table" in menu(site)
    assert not re.search("Wizarding|Wherewithal", menu(site) + page(site, "manual"))
    assert not (site / "manual/wizarding-table").exists()
    assert list(dead_links(site)) == []
    assert [file.read_bytes() for file in site.glob("assets/fixed/linen.*")] == [b"linen"]


def test_a_wrong_games_dir_is_not_taken_for_a_site_without_games(house):
    (house.folder / "games").rename(house.folder / "Rules")
    (finding,) = house.read().report.errors
    assert finding.cause.endswith(f"Should games_dir be {house.folder / 'Rules'}?")
