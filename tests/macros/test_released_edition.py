"""What authors made with the first release must keep working, unchanged."""

import pytest

from tests.hosting import build
from tests.support import Page, stored

CHAPTERS = {
    "wizarding": "apprentices rolling trouble growing running odds tv",
    "wherewithal": "characters contests pool development running odds",
    "nerve": "",
}
EVERY_GAME = "reference rulings glossary book builder sheet paper table"


@pytest.fixture
def site(released):
    return released.read()


def seated(site, game):
    """A table with the sample party, and the id of its first character."""
    table = Page(f"{game}/table", games=site.compendium).do("start", sample=True)
    return table, stored(table.records, "table")[0]["party"][0]


def test_it_has_no_error_and_no_warning(site):
    assert [str(each) for each in sorted(site.report.findings)] == []


@pytest.mark.parametrize("game", CHAPTERS)
def test_every_page_keeps_its_address(site, game):
    names = f"{CHAPTERS[game]} {EVERY_GAME}".split()
    addresses = {f"{game}/", *(f"{game}/{name}/" for name in names)}
    assert addresses <= {page.address for page in site.pages[game]}


@pytest.mark.parametrize("game", CHAPTERS)
def test_every_widget_is_drawn_with_a_party(site, game):
    table, who = seated(site, game)
    routes = {"table": table.route, "tv": table.route, "builder": who, "sheet": who, "paper": who}
    for name in site.compendium.edition(game).widgets.keys() - {"live_host", "live_guest"}:
        page = table.open(f"{game}/{name}", routes.get(name, ""))
        assert (page.refusal, bool(page.text)) == (None, True), name


@pytest.mark.parametrize("game", CHAPTERS)
def test_a_surprise_character_is_made_and_saved(site, game):
    builder = Page(f"{game}/builder", games=site.compendium).do("surprise")
    (character,) = stored(builder.records, "character")
    assert character["name"]


def test_wizarding_plays_and_has_its_mystery(site):
    table, who = seated(site, "wizarding")
    assert "The Thirteenth Bell" in str(stored(table.records, "table"))
    assert "Success" in table.do("roll_action", who=who, ability="charm", faces="4 9").announcement
    assert "shrinks" in table.do("declare_trouble", who=who, token="black").announcement


def test_wherewithal_plays_every_example_and_has_its_opponents(site):
    (book,) = (page for page in site.pages["wherewithal"] if page.address.endswith("/book/"))
    (folder,) = (each for each in site.folders if each.edition.id == "wherewithal")
    sections = [section for each in folder.book.chapters for _, section, _ in each.sections()]
    assert book.html.count("rb-aside rb-example") == sum(len(it.examples) for it in sections) > 5
    assert site.compendium.edition("wherewithal").rules.samples.opponents["guard"].abilities


def test_nerve_plays(site):
    table, who = seated(site, "nerve")
    assert "Done" in table.do("dare", who=who, faces="2").announcement
    assert "score 1" in table.text
    assert "score 0" in table.do("undo").text


def test_it_builds_with_its_own_configuration(released, tmp_path):
    built = build(tmp_path / "site", released.folder)
    assert "Nerve" in (built / "index.html").read_text("utf-8")
    for page in ("characters", "dice", "credits", "manual", "manual/new-game", "nerve/table"):
        assert (built / page / "index.html").exists(), page


def test_a_python_game_may_keep_a_name_that_new_games_are_refused(house):
    house.keep_only()
    house.add_the_manuals_game()
    (house.folder / "games/nerve").rename(house.folder / "games/credits")
    for template in (house.folder / "games/credits/templates").iterdir():
        template.write_text(template.read_text("utf-8").replace("nerve/", "credits/"), "utf-8")
    assert house.findings() == []
