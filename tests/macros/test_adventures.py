import json

import pytest

from tests.editing import pages_of, text_of

FILE = "games/nerve/adventures/02-the_well.yaml"
WELL = """\
title: The Well
pitch: Something is singing.
dares: [Lean over., "Roll under {{ rules.most_nerve }} to climb {{ adventure.title }}."]
intro: The cook did it. First, [dare](rule:daring) them to roll 2d6.
sections:
  below:
    title: Below
    text: "{{ adventure.dares | join(' ') }}"
"""
DECLARED = """\
@dataclass(frozen=True, kw_only=True)
class Night(Adventure):
    dares: tuple[str, ...] = ()


@dataclass(frozen=True, kw_only=True)
class NerveRules(Rules):
    adventures: dict[str, Night]
"""


@pytest.fixture
def nerve(released):
    """The first release's small game, with adventures that list their dares."""
    code = "nerve/__init__.py"
    released.edit(code, "import Rules,", "import Adventure, Rules,")
    released.edit(
        code, "@dataclass(frozen=True, kw_only=True)\nclass NerveRules(Rules):\n", DECLARED
    )
    released.keep_only("nerve")
    released.write(FILE, WELL)
    return released


def test_an_adventure_is_listed_without_spoilers_and_read_behind_a_warning(nerve):
    site = nerve.read()
    assert site.report.findings == set()
    pages = pages_of(site, "nerve")
    assert "The Well Something is singing." in text_of(pages["adventures/"])
    shown, _, hidden = pages["adventures/the_well/"].partition("</summary>")
    assert "Spoilers" in shown
    assert "Lean over. Roll under 4 to climb The Well." in text_of(hidden)
    assert 'data-roll="2d6"' in hidden
    assert [at for at, html in pages.items() if "The cook" in html] == ["adventures/the_well/"]
    assert "The cook" not in shown


def test_only_the_declared_data_reaches_the_engine(nerve):
    site = nerve.read()
    assert site.compendium.edition("nerve").rules.adventures["the_well"].dares[0] == "Lean over."
    assert "The cook" not in json.dumps(site.folders[0].data)


def test_adventures_come_in_the_order_of_their_numbers(nerve):
    nerve.write("games/nerve/adventures/10-attic.yaml", "title: The Attic")
    nerve.write("games/nerve/adventures/9-cellar.yml", "title: The Cellar")
    assert list(nerve.read().folders[0].edition.rules.adventures) == ["the_well", "cellar", "attic"]


def test_the_game_lays_out_an_adventure_that_places_no_figure(nerve):
    layout = (
        "{% macro whole_adventure() %}<p>{{ adventure.dares | length }} dares</p>{% endmacro %}"
    )
    nerve.write("games/nerve/templates/figures.html", layout)
    assert "2 dares" in pages_of(nerve.read(), "nerve")["adventures/the_well/"]


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("dares:", "dars:", "unknown key. Did you mean “dares”?"),
        ("title: Below", "titel: Below", "unknown key. Did you mean “title”?"),
        ("rule:daring", "rule:darling", "Did you mean “daring”?"),
        ("adventure.dares", "adventure.dare", "Did you mean “dares”?"),
        ("pitch: Something", "pitch: *Something*", "Put quotes around"),
    ],
)
def test_a_mistake_is_reported_in_the_adventures_own_file(nerve, old, new, cause):
    line = nerve.edit(FILE.removeprefix("games/"), old, new)
    finding, *_ = nerve.findings()
    assert finding.startswith(f"nerve/adventures/02-the_well.yaml:{line}: error")
    assert cause in finding


def test_a_game_without_adventures_has_no_page_for_them(released):
    assert "adventures/" not in pages_of(released.read(), "wizarding")
