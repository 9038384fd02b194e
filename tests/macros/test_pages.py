import re
from html import unescape

import pytest

from macros.addresses import ROOT
from macros.game_code import BUNDLED_GAMES
from macros.site import Site
from tests.editing import pages_of, text_of
from tests.support import GAMES, Page

OWLS = "rulings: {owls: {title: Owls, text: One each., brief: One owl., reason: Everyone asks.}}"


@pytest.fixture(scope="module")
def site():
    return Site(BUNDLED_GAMES)


@pytest.fixture
def house(house):
    house.leave_out_the_manual()
    return house


@pytest.mark.parametrize("game", GAMES)
def test_every_rule_is_on_the_reference_and_every_ruling_has_its_reason(site, game):
    (folder,) = (each for each in site.folders if each.edition.id == game)
    pages = pages_of(site, game)
    sections = [section for each in folder.book.chapters for _, section, _ in each.sections()]
    rulings = [key for section in sections for key in section.rulings]
    for key in (*rulings, *(key for section in sections for key in section.rules)):
        assert f'<li id="{key}"' in pages["reference/"]
    assert [key for key in rulings if f'id="{key}"' in pages["rulings/"]] == rulings
    assert pages["rulings/"].count("<b>Why.</b>") == len(rulings) > 10


@pytest.mark.parametrize("game", GAMES)
def test_every_chapter_of_rules_has_a_widget_and_a_played_example(site, game):
    for page in site.pages[game]:
        if page.kind == "chapter" and '"rb-rule"' in page.html:
            assert "rb-try" in page.html, page.address
            assert "rb-example" in page.html, page.address
    assert pages_of(site, game)["scene/"].count("rb-example") == 2


def test_dice_and_terms_in_the_text_are_live_but_not_inside_links(site):
    html = pages_of(site, "wizarding")[""]
    assert 'data-roll="d4"' in html
    assert 'class="rb-term"' in html
    assert not re.search(r"<a [^>]*>[^<]*<(a|button) ", html)


def test_a_renamed_ability_keeps_its_id_and_is_renamed_everywhere(house):
    house.keep_only("wizarding")
    house.edit("wizarding/rules.yaml", "{name: Confidence,", "{name: Pluck,")
    site = house.read()
    assert site.report.findings == set()
    assert "confidence" in site.compendium.edition("wizarding").rules.abilities
    table = Page("wizarding/table", games=site.compendium).do("start", sample=True)
    pages = pages_of(site, "wizarding")
    for html in (pages["rolling/"], pages["builder/"], pages["odds/"], table.html):
        assert "Pluck" in html
    assert [at for at, html in pages.items() if "Confidence" in text_of(html)] == []


def test_an_added_ability_and_another_goal_reach_text_builder_and_table(house):
    house.keep_only("wizarding")
    house.edit("wizarding/rules.yaml", "  charm:", "  luck: {name: Luck, about: fluking}\n  charm:")
    house.edit("wizarding/rules.yaml", "Let everyone meet", "Unpack the trunks and meet")
    site = house.read()
    assert site.report.errors == []
    pages = pages_of(site, "wizarding")
    table = Page("wizarding/table", games=site.compendium).do("start", sample=True)
    for html in (pages["apprentices/"], pages["builder/"], table.html):
        assert "Luck" in html
    for html in (pages["running/"], pages["reference/"], table.html):
        assert "Unpack the trunks" in html


def test_a_changed_price_reaches_text_and_odds(site, house):
    odds_before = pages_of(site, "wherewithal")["odds/"]
    house.keep_only("wherewithal")
    house.edit("wherewithal/rules.yaml", "4: {cost: 66,", "4: {cost: 73,")
    pages = pages_of(house.read(), "wherewithal")
    assert pages["odds/"] != odds_before
    for address in ("characters/", "reference/"):
        assert "73" in text_of(pages[address]).split()
        assert "66" not in text_of(pages[address]).split()


def test_a_new_ruling_is_in_its_chapter_the_rulings_and_the_reference(house):
    house.keep_only("wizarding")
    ruling = "      owls: {title: Owls, text: One each., brief: One owl., reason: Everyone asks.}\n"
    house.edit("wizarding/book/03-rolling.yaml", "    rulings:\n", "    rulings:\n" + ruling)
    pages = pages_of(house.read(), "wizarding")
    assert 'id="owls"' in pages["rolling/"]
    assert "Everyone asks." in pages["rulings/"]
    assert "One owl." in pages["reference/"]


def test_words_that_rest_on_a_ruling_are_followed_by_its_mark(house):
    house.keep_only("wizarding")
    house.add_chapter("Owls [carry mail](ruling:owls), as a rule.", OWLS)
    html = pages_of(house.read(), "wizarding")["extra/"]
    assert "Owls carry mail (ruling) , as a rule." in text_of(html)
    assert f'<a class="rb-by-ruling" href="{ROOT}wizarding/extra/#owls"' in html


def test_a_rule_cannot_be_marked_as_a_ruling(house):
    house.keep_only("wizarding")
    house.add_chapter("[Trouble](ruling:extra)")
    (finding,) = house.findings()
    assert "no ruling is called “extra”" in finding


@pytest.mark.parametrize(
    ("text", "rolls"),
    [
        ("Take 2d6 + 3 damage, or 2D6, d%, 4dF and 3d6! to taste.", "2d6 + 3|2D6|d%|4dF|3d6!"),
        ("Roll **5d10>=7** and d66.", "5d10>=7|d6*10+d6"),
        (
            'Not `2d6`, [d8](rule:extra) or <span class="no-dice"><span>a</span> d4</span>, d12.',
            "d12",
        ),
    ],
)
def test_a_roll_in_a_sentence_is_tapped_whole(released, text, rolls):
    released.add_chapter(text)
    html = pages_of(released.read(), "wizarding")["extra/"]
    assert list(map(unescape, re.findall(r'data-roll="([^"]*)"', html))) == rolls.split("|")


@pytest.mark.parametrize("game", GAMES)
def test_a_book_speaks_of_its_draft_only_in_its_rulings_and_lets_anyone_say_no(site, game):
    chapters = "".join(page.html for page in site.pages[game] if page.kind == "chapter")
    words = text_of(re.sub(r'<details class="rb-fold rb-reason">.*?</details>', "", chapters))
    assert "draft" not in words
    assert "Anyone may say “not that”" in words


def test_wizardings_start_says_all_that_making_a_character_takes(site):
    start = text_of(site.pages["wizarding"][0].html)
    for words in ("Each starts at 1.", "Green, Purple, Silver and White. Each starts at 0."):
        assert words in start
