import re
from urllib.parse import unquote

import pytest

from macros.addresses import ROOT
from tests.editing import pages_of

THEMED = """<?xml version="1.0"?>
<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9">
<path id="a" stroke="currentColor"/><use href="#a"/><text>{{ rules.name }} 2d6</text></svg>"""


@pytest.mark.parametrize(
    ("file", "written", "address"),
    [
        ("games/wizarding/book/img/map.png", "img/map.png", "wizarding/files/book/img/map.png"),
        ("games/wizarding/img/map.png", "img/map.png", "wizarding/files/img/map.png"),
        ("games/wizarding/img/map.png", "../img/map.png", "wizarding/files/img/map.png"),
        ("games/wizarding/old map.png", "old%20map.png", "wizarding/files/old%20map.png"),
        ("docs/img/map.png", "img/map.png", "img/map.png"),
        ("docs/img/map.png", "/img/map.png", "img/map.png"),
        ("docs/img/map.png", "../../img/map.png", "img/map.png"),
        ("docs/img/map.png", "../../../docs/img/map.png", "img/map.png"),
    ],
)
def test_a_picture_is_found_where_an_author_would_put_it(released, file, written, address):
    released.write(file, b"picture")
    released.add_chapter(f'![Map]({written} "The grounds")')
    site = released.read()
    assert site.report.findings == set()
    figure = f'<img alt="Map" src="{ROOT}{address}" title="The grounds" /><figcaption>The grounds<'
    for page in ("extra/", "book/"):
        assert figure in pages_of(site, "wizarding")[page]
    assert site.files[unquote(address)] == released.folder / file


@pytest.mark.parametrize(
    ("written", "address"),
    [
        ("lore.md", f"{ROOT}lore/"),
        ("lore.md#ghosts", f"{ROOT}lore/#ghosts"),
        ("03-rolling.yaml", f"{ROOT}wizarding/rolling/"),
        ("../builder/", "../builder/"),
        ("https://example.test/lore.md", "https://example.test/lore.md"),
    ],
)
def test_a_link_to_a_file_leads_to_its_page(released, written, address):
    released.write("docs/lore.md", "# Lore\n## Ghosts")
    released.add_chapter(f"See [our page]({written}).")
    site = released.read()
    assert site.report.findings == set()
    assert f'<a href="{address}">our page</a>' in pages_of(site, "wizarding")["extra/"]


def test_a_link_leads_to_a_page_of_the_manual(house):
    house.keep_only("wizarding")
    house.add_chapter("See [our page](manual/index.md).")
    site = house.read()
    assert site.report.findings == set()
    assert f'<a href="{ROOT}manual/">our page</a>' in pages_of(site, "wizarding")["extra/"]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("![Map](img/Map.png)", "there is no file “img/Map.png”. Did you mean “img/map.png”?"),
        ("[our page](saga.md)", "there is no file “saga.md”. Put it in docs/"),
        ("[out](../../../mkdocs.yml)", "there is no file “../../../mkdocs.yml”"),
        ("![Map](https://example.test/map.png)", "a picture from another site"),
    ],
)
def test_a_missing_file_is_named_with_its_line(released, text, cause):
    released.write("games/wizarding/img/map.png", b"picture")
    released.add_chapter(f"First.\n\n{text}")
    (finding,) = released.findings()
    assert finding.startswith("wizarding/book/90-extra.yaml:8: warning")
    assert cause in finding


def test_a_drawing_in_the_themes_colors_is_put_in_the_page_and_filled_in(released):
    for name in ("cover", "extra", "die"):
        released.write(f"games/wizarding/pictures/{name}.svg", THEMED)
    released.add_chapter("![A die](pictures/die.svg)")
    site = released.read()
    pages = pages_of(site, "wizarding")
    assert '<div class="rb-cover__picture"><svg data-themed="" aria-hidden="true"' in pages[""]
    assert '<div class="rb-headpiece"><svg' in pages["extra/"]
    assert '<svg data-themed="" role="img" aria-label="A die"' in pages["extra/"]
    assert pages["book/"].count("<text>Wizarding 2d6</text>") == 3
    assert (
        len(set(re.findall(r'<path id="([^"]+)"[^>]*></path><use href="#\1"', pages["book/"]))) == 3
    )
    assert (site.folders[0].files.published, site.report.findings) == ({}, set())


def test_a_broken_drawing_is_named_with_its_line(released):
    released.write("games/wizarding/pictures/cover.svg", THEMED.replace("</text>", ""))
    (finding,) = released.findings()
    assert finding.startswith("wizarding/pictures/cover.svg:3: error: this is not well-formed")


DOWNLOADED = """<svg xmlns="http://www.w3.org/2000/svg" xmlns:x="http://www.w3.org/1999/xlink"
onload="ran()" style="position:fixed;fill:red">MORE<script>ran()</script>
<a x:href="javascript:ran()"><path d="M0 0" fill="currentColor" ONclick="ran()"/></a>
<image x:href="https://example.test/a.png"/><set attributeName="href" to="javascript:ran()"/>
<g style="fill:url(https://example.test/a)"/><text> onclick="words" </text></svg>"""


@pytest.mark.parametrize("name", ["mark.svg", "pictures/cover.svg"])
def test_a_downloaded_drawing_is_only_a_picture(released, name):
    released.write(f"games/wizarding/{name}", DOWNLOADED.replace("MORE", ""))
    site = released.read()
    html = pages_of(site, "wizarding")[""] + str(site.marks["wizarding"])
    assert '<g><path d="M0 0" fill="currentColor"></path></g>' in html
    assert not re.search(r'ran\(|example\.test|position:|onclick="', html)


@pytest.mark.parametrize("name", ["games/wizarding/pictures/cover.svg", "docs/cover.SVG"])
def test_a_drawing_with_styles_is_a_file_of_its_own_and_runs_nothing_there(released, name):
    style = "<style>@import 'https://example.test/a.css'; body { display: none }</style>"
    released.write(name, DOWNLOADED.replace("MORE", style))
    site = released.read()
    (published,) = (it.decode() for address, it in site.files.items() if "cover" in address)
    assert "<style> body { display: none }</style>" in published
    assert not re.search(r"ran\(|example\.test", published)
    assert "display: none" not in pages_of(site, "wizarding")[""]


def test_a_drawings_blanks_reach_only_the_data(released):
    released.write("games/wizarding/mark.svg", "<svg>{{ rules.__init__.__globals__ }}</svg>")
    (finding,) = released.findings()
    assert finding.startswith("wizarding/mark.svg:1: error: access to attribute '__init__'")


def test_a_mark_in_an_older_code_page_is_named(released):
    released.write("games/wizarding/mark.svg", "<svg><title>Épée</title></svg>".encode("latin-1"))
    (finding,) = released.findings()
    assert "mark.svg:1: error: Line 1 is not UTF-8" in finding
