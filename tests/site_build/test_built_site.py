import gzip
import json
import re
import zipfile
from html import unescape
from io import BytesIO
from urllib.parse import urldefrag, urljoin

import pytest
from jsonschema import validate

from site_build.bundle.cache import files_in
from site_build.offline import files_of_release
from tests.support import GAMES, library, stored

ROOT = "http://site.test/games/"


@pytest.fixture(scope="module")
def pages(built_site):
    return {
        ROOT + file.relative_to(built_site).as_posix().removesuffix("index.html"): file.read_text(
            "utf-8"
        )
        for file in built_site.rglob("index.html")
    }


def test_every_link_stays_in_the_site_and_finds_its_page_and_anchor(built_site, pages):
    ids = {url: re.findall(r' id="([^"]+)"', html) for url, html in pages.items()}
    dead = set()
    for url, html in pages.items():
        for link in re.findall(r'<(?!link rel="canonical")\w+ [^>]*?(?:href|src)="([^"]*)"', html):
            target, anchor = urldefrag(urljoin(url, unescape(link)))
            if target not in pages:
                found = (
                    target.startswith(ROOT) and (built_site / target.removeprefix(ROOT)).is_file()
                )
            else:
                found = not anchor or anchor in ids[target] or "data-routed" in pages[target]
            dead |= set() if found else {(url, link)}
    assert dead == set()


def test_styles_that_no_page_uses_are_not_shipped(built_site):
    (styles,) = built_site.glob("assets/fixed/book.*.css")
    assert "tabbed-labels" not in styles.read_text("utf-8")


def test_no_page_has_an_id_twice(pages):
    for url, html in pages.items():
        ids = re.findall(r' id="([^"]+)"', html)
        assert {each for each in ids if ids.count(each) > 1} == set(), url


@pytest.mark.parametrize("game", GAMES)
def test_the_fixed_pages_exist(pages, game):
    fixed = ("", "builder/", "table/", "odds/", "rulings/", "reference/")
    assert {f"{ROOT}dice/", f"{ROOT}characters/", *(f"{ROOT}{game}/{it}" for it in fixed)} <= set(
        pages
    )


@pytest.mark.parametrize("game", GAMES)
def test_the_published_schemas_fit_the_rules_and_the_saves(built_site, game):
    def published(name):
        return json.loads((built_site / game / name).read_text("utf-8"))

    validate(published("rules.json"), published("rules.schema.json"))
    records = library().open(f"{game}/table").do("start", sample=True).records
    for kind in ("character", "table"):
        validate(stored(records, kind)[0], published(f"{kind}.schema.json"))


@pytest.mark.parametrize("game", GAMES)
def test_search_holds_every_rule(built_site, game):
    index = json.loads((built_site / "search.json").read_text("utf-8"))
    found = {entry["address"]: entry["brief"] for entry in index if entry["kind"] != "Term"}
    edition = library().compendium.edition(game)
    assert len(edition.briefs) > 20
    assert all(found[edition.links[rule][1]] for rule in edition.briefs)


def test_neither_materials_script_nor_its_search_is_shipped(built_site):
    assert not (built_site / "assets/javascripts").exists()
    assert not (built_site / "search").exists()


def test_the_archives_hold_bytecode_alone_and_no_build_tools(built_site):
    archives = [BytesIO(gzip.decompress(it.read_bytes())) for it in built_site.rglob("*.pack")]
    names = [name for archive in archives for name in zipfile.ZipFile(archive).namelist()]
    assert "rules_py/playing.pyc" in names
    assert not any(name.startswith("rules_py/games/kit/") for name in names)
    assert all(name.endswith(".pyc") for name in names)
    assert not any(
        name.startswith(("macros/site", "mkdocs", "pydantic", "unittest")) for name in names
    )


def test_the_licenses_of_what_is_served_are_served(built_site):
    sections = (built_site / "licenses.txt").read_text("utf-8").split("=" * 72 + "\n")[1:]
    assert len(sections) > 10
    assert [section for section in sections if len(section) < 300] == []


def test_the_next_build_knows_every_file_of_this_one(built_site):
    assert files_of_release(built_site) == files_in(built_site).keys()


def test_only_the_workshops_own_part_holds_what_the_workshop_needs(built_site):
    late = ("macros/", "yaml/", "markdown_it/", "rules_py/games/wizarding/measures/")
    for pack in built_site.rglob("*.pack"):
        names = zipfile.ZipFile(BytesIO(gzip.decompress(pack.read_bytes()))).namelist()
        held = {each for each in late if any(name.startswith(each) for name in names)}
        assert held == (set(late) if pack.name.startswith("workshop.") else set()), pack.name
