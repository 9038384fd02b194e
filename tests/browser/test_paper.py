from io import BytesIO
from unicodedata import normalize

import pytest
from pypdf import PdfReader

from tests.support import GAMES

NAME = "Zoë 龍 🦉"
on_both_papers = pytest.mark.parametrize("paper", ["A4", "Letter"])


def printed(visitor, paper):
    """The text of each printed page."""
    pages = PdfReader(BytesIO(visitor.page.pdf(format=paper))).pages
    return [" ".join(page.extract_text().split()) for page in pages]


@pytest.mark.parametrize("game", GAMES)
def test_a_sheet_takes_one_page_blank_or_filled(visitor, game):
    visitor.open(f"{game}/paper/")
    assert [len(printed(visitor, paper)) for paper in ("A4", "Letter")] == [1, 1]
    visitor.follow("Build").tap("Surprise me").fill("Name", NAME).follow("Print").sees(NAME)
    for paper in ("A4", "Letter"):
        (page,) = printed(visitor, paper)
        assert "Zoë" in page


@on_both_papers
def test_a_long_motive_is_printed_to_its_last_word(visitor, paper):
    motive = ("To find the way home. " * 70)[:1490] + " Zanzibar."
    visitor.open("wherewithal/builder/").tap("Surprise me").fill("Major motive", motive)
    assert "Zanzibar" in " ".join(printed(visitor.follow("Print"), paper))


@pytest.mark.parametrize("game", GAMES)
def test_the_reference_takes_one_page(visitor, game):
    visitor.open(f"{game}/reference/")
    assert [len(printed(visitor, paper)) for paper in ("A4", "Letter")] == [1, 1]


def test_the_dark_theme_prints_dark_ink_on_white(new_visitor):
    visitor = new_visitor(color_scheme="dark").open("wizarding/paper/")
    colors = """() => [getComputedStyle(document.querySelector(".rb-paper h2")).color,
                       getComputedStyle(document.body).backgroundColor]"""
    assert visitor.page.evaluate(colors) == ["rgb(236, 229, 216)", "rgb(26, 23, 38)"]
    visitor.page.emulate_media(media="print")
    assert visitor.page.evaluate(colors) == ["rgb(17, 17, 17)", "rgb(255, 255, 255)"]


def letters(text):
    """What is left of a text once lines, ligatures and capitals cannot differ."""
    return "".join(filter(str.isalpha, normalize("NFKD", text).casefold()))


@pytest.mark.parametrize("game", GAMES)
def test_the_book_prints_whole_with_no_example_split_and_no_page_all_but_empty(visitor, game):
    visitor.open(f"{game}/book/")
    ends = visitor.main.locator(".rb-example").evaluate_all(
        "all => all.map((it) => [it.querySelector('h3').innerText, it.lastElementChild.innerText])"
    )
    assert len(ends) > 5
    titles = visitor.main.locator("h1").all_inner_texts()
    for paper in ("A4", "Letter"):
        texts = printed(visitor, paper)
        whole, pages = "".join(texts).replace(" ", ""), [letters(page) for page in texts]
        assert [title for title in titles if title.replace(" ", "") not in whole] == []
        assert min(map(len, pages)) > 60
        for title, end in ends:
            first, last = letters(f"Example {title}"), letters(end)[-25:]
            assert any(first in page and last in page for page in pages), title
    # The narrower paper, less its margins.
    visitor.page.set_viewport_size({"width": 688, "height": 900})
    visitor.page.emulate_media(media="print")
    assert visitor.page.evaluate("document.documentElement.scrollWidth") <= 688
