"""`oracles.yaml`: what it may hold, what is refused, and how its tables roll in a page."""

import json
import re
from html import unescape
from textwrap import dedent

import pytest
from jsonschema import validate
from yaml import safe_load

from macros.oracles.file import read_oracles
from macros.oracles.widget import drawn_oracle
from macros.reading.report import Report
from macros.schemas import game_schemas
from rules_py.compendium import Compendium
from rules_py.dice.rollers import ScriptedRoller
from rules_py.oracles.rolling import consult
from rules_py.shapes import encode
from tests.support import Page, edition, game_data

TABLES = """
places:
  title: Places
  rows:
    - the *cellar*
    - {weight: 3, text: the attic}
weather:
  title: Weather
  dice: 2d6
  modifier: 0-2
  modifier_name: Season
  columns: {sky: Sky, omen: Omen}
  rows:
    9+: [Storm, "[[d4]] crows in [[places]]"]
    6 or less: [Clear, <b>None</b>]
    7–8: [Fog, "1d4 lights, a d8 and `2d6`"]
people:
  title: People
  columns: [Who, Wants]
  each_column: true
  rows: [[A porter, sleep], [A cook, "news of [[people.who]]"]]
digits:
  title: Digits
  dice: d66
  rows: {11-36: Low, 41-66: High}
percent:
  title: Percent
  dice: d%
  rows: {01-95: "{{ rules.name }}", 96-00: "[Rare](javascript)"}
"""


@pytest.fixture
def read(tmp_path):
    def read(text):
        (tmp_path / "oracles.yaml").write_text(dedent(text).lstrip(), "utf-8")
        report = Report()
        return read_oracles(tmp_path, edition("wizarding").rules, report), report.errors

    return read


@pytest.fixture
def oracles(read):
    found, errors = read(TABLES)
    assert errors == []
    return found


def in_a_book(oracles, table):
    page = Page("oracle")
    view = re.search(r'data-view="([^"]*)"', drawn_oracle(oracles, table, "it"))[1]
    page.view = json.loads(unescape(view))
    return page.do("refresh")


def marked_rows(page):
    return re.findall(r'<tr aria-current="true">\s*<th scope="row">([^<]*)', page.html)


def test_rows_get_their_totals_and_chances(oracles):
    def rows(table):
        return [(row.label, *row.chances) for row in oracles[table].rows]

    assert rows("places") == [("1", "25.0%"), ("2–4", "75.0%")]
    assert rows("digits") == [("11–36", "50.0%"), ("41–66", "50.0%")]
    assert rows("percent") == [("1–95", "95.0%"), ("96–100", "5.0%")]
    assert rows("weather")[0] == ("6 or less", "41.7%", "27.8%", "16.7%")


def test_the_schema_takes_every_form():
    tables = json.loads(json.dumps(safe_load(TABLES)))
    validate(tables, game_schemas(edition("wizarding").game)["oracles"])


@pytest.mark.parametrize(
    ("table", "how", "faces", "text"),
    [
        ("places", {}, [1], "the cellar"),
        ("digits", {}, [4, 1], "High"),
        ("percent", {}, [95], "Wizarding"),
        ("weather", {}, [6, 6, 3, 2], "Sky: Storm. Omen: 3 crows in the attic."),
        ("weather", {"columns": ["omen", "x"]}, [3, 4, 2], "2 (1d4) lights, a d8 and 2d6"),
        ("weather", {"columns": ["sky"], "modifier": 2}, [3, 4], "Storm"),
        ("places", {"modifier": 9}, [4], "the attic"),
        ("people", {}, [1, 2, 2], "Who: A porter. Wants: news of A cook."),
    ],
)
def test_a_roll_finds_its_row_and_makes_the_rolls_inside(oracles, table, how, faces, text):
    roller = ScriptedRoller(faces)
    assert consult(oracles, table, roller, **how).text == text
    roller.finish()


@pytest.mark.parametrize(
    ("table", "line", "cause"),
    [
        ("dice: 2d6\nrows:\n  2-5: a\n  8-11: b", 4, "gap: 2d6 can give 6 to 7 and 12"),
        ("dice: d6\nrows:\n  1-4: a\n  4-6: b", 6, "overlap: a 4 also gives the row 1–4"),
        ("dice: 2d6\nrows:\n  1: a\n  2-12: b", 5, "cannot come up: 2d6 gives 2 to 12"),
        ("dice: d66\nrows:\n  11-66: a\n  17-20: b", 6, "cannot come up"),
        ("dice: d6!\nrows:\n  1-6: a", 4, "gap"),
        ("dice: d6\nrows: [a, b]", 4, "d6 has 6 totals, and these rows take 2"),
        ("dice: 2d\nrows: [a]", 3, "number of sides"),
        ("dice: 999d999\nrows: [a]", 3, "seconds"),
        ("rows:\n  2-6: a", 1, "“dice” is missing"),
        ("rows:\n  6-1: a", 4, "from low to high"),
        ("rows: []", 3, "expected a list"),
        ("rows:\n  - {weight: 0, text: a}", 4, "a weight is"),
        ("rows:\n  - a\n  - Note: b", 5, "holds a colon"),
        ("rows:\n  - [[it]]", 4, "put quotes"),
        ("columns: [A, B]\nrows:\n  - [a, b, c]", 5, "3 results for 2 columns"),
        ("rows:\n  - See [[its]]", 4, "no random table is called “its”. Did you mean “it”?"),
        ("rows:\n  - See [[it.x]]", 4, "no column “x”"),
        ("rows:\n  - See [[2d6+]]", 4, "cannot be rolled"),
        ("rows:\n  - See [[d6", 4, "no closing"),
        ("rows:\n  - Roll twice\n  - See [[it]]", 1, "loop: it rolls on it"),
        ("rows:\n  - See [it](javascript:x)", 4, "cannot link"),
    ],
)
def test_a_slip_is_named_at_its_line(read, table, line, cause):
    found, (error,) = read("it:\n  title: It\n  " + table.replace("\n", "\n  "))
    assert found is None
    assert cause in error.cause
    assert error.line == line


def test_tables_that_multiply_each_other_are_refused(read):
    chain = (f"t{n}: {{title: T, rows: ['[[t{n + 1}]] [[t{n + 1}]]']}}\n" for n in range(40))
    _, (error,) = read("".join(chain) + "t40: {title: T, rows: [end]}")
    assert "over 100 rolls" in error.cause


def test_a_table_rolls_in_its_page_with_real_dice(oracles):
    page = in_a_book(oracles, "weather")
    assert "crows in (roll on Places)" in page.text
    assert marked_rows(page) == []
    page.do("roll", faces="1 2", modifier="1")
    assert marked_rows(page) == ["6 or less"]
    assert "Rolled 4 . This result comes up 27.8% of the time." in page.text
    assert "<b>None" not in page.html
    assert re.search(r"[1-4] crows in the", page.do("roll", faces="6 6").announcement)
    assert "more faces" in page.refused("roll", faces="6")
    assert "Too many" in page.refused("roll", faces="1 1 1")
    assert marked_rows(in_a_book(oracles, "digits").do("roll", faces="45")) == ["41–66"]
    assert marked_rows(in_a_book(oracles, "people").do("roll", faces="2 1")) == ["1", "2"]


def test_a_roll_at_a_table_is_private_until_it_is_added_to_the_journal(oracles):
    data = game_data("wizarding")
    data = {**data, "rules": {**data["rules"], "oracles": encode(oracles)}}
    page = Page("wizarding/table", games=Compendium({"wizarding": data})).do("start", sample=True)
    stored = json.dumps(page.records)
    page.do("roll_oracle", table="places", spot="oracles", faces="2")
    assert "Only you see this" in page.text
    assert json.dumps(page.records) == stored
    page.do("keep_oracle")
    assert "Places: the attic" in json.dumps(page.records)
    assert "Roll on a random table first" in page.refused("keep_oracle")
