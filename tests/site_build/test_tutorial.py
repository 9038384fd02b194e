"""The manual's pages on games in YAML, followed to the letter."""

import json
import re
import shutil
from dataclasses import fields, is_dataclass

import pytest
import yaml
from jsonschema import validate

from macros.schemas import game_schemas
from macros.site import Site
from rules_py.dice.limits import MAX_FORMULA_CHARACTERS
from rules_py.games.kit import GAME, limits, rules
from rules_py.games.kit.declared import actions
from rules_py.games.kit.declared import fields as declared_fields
from rules_py.rules import Named, Rules
from rules_py.shape_reader import names_of
from site_build.cli.command import STYLES
from site_build.cli.new_game import STARTERS
from tests.editing import pages_of, text_of
from tests.hosting import CHECKOUT, rollbook
from tests.kit.playing import COVER, sample_table

MANUAL = CHECKOUT / "docs/manual"


@pytest.fixture(scope="module")
def started(tmp_path_factory):
    folder = tmp_path_factory.mktemp("started")
    assert rollbook("new", "night_post", cwd=folder).returncode == 0
    return folder


@pytest.fixture
def game(started, tmp_path):
    shutil.copytree(started, tmp_path, dirs_exist_ok=True)
    return tmp_path / "games/night_post"


def apply(diff, file):
    lines = diff.splitlines(keepends=True)
    old, new = ("".join(it[1:] for it in lines if it[0] != other) for other in "+-")
    text = "\n" + file.read_text("utf-8")
    assert text.count(f"\n{old}") == 1, old
    file.write_text(text.replace(f"\n{old}", f"\n{new}")[1:], "utf-8")


def test_the_tutorial_makes_the_game_that_it_promises(game):
    page = (MANUAL / "new-game.md").read_text("utf-8")
    for name, kind, block in re.findall(
        r"(?:^`(\S+)`\n\n)?^```(diff|text)\n(.*?)^```", page, re.M | re.S
    ):
        if kind == "diff":
            apply(block, game / name)
        else:
            assert block in rollbook("check", cwd=game.parents[1]).stderr
    site = Site(game.parent)
    assert site.report.findings == set()
    start = text_of(pages_of(site, "night_post")[""])
    assert "by The Thursday table" in start
    assert "They find you after 4 ticks" in start
    gm, (tuck, _) = sample_table("night_post", site.compendium)
    gm.do("make_roll", who=tuck, roll="hide", faces="3")
    assert gm.announcement.endswith("The hunt goes from 0 to 1 of 4.")


def test_the_references_own_move_gets_its_form(game):
    (code,) = re.findall(
        r"```python\n(.*?)```", (MANUAL / "yaml-games.md").read_text("utf-8"), re.S
    )
    # Python imports one game of a name, and the released edition has a `night_post` of its own.
    game = game.rename(game.with_name("restful_post"))
    (game / "__init__.py").write_text(code)
    gm, (tuck, _) = sample_table(game.name, Site(game.parent).compendium)
    sheet = gm.do("step_track", who=tuck, key="harm", by=3).open(f"{game.name}/sheet", tuck)
    assert "Hours Take a rest" in sheet.text
    assert "Harm goes from 3 to 1" in sheet.do("take_a_rest", who=tuck, hours="2").announcement


def test_the_reference_names_every_key():
    page = (MANUAL / "yaml-games.md").read_text("utf-8")
    modules = (rules, actions, declared_fields)
    shapes = [
        each
        for module in modules
        for each in vars(module).values()
        if getattr(each, "__module__", "") == module.__name__
    ]
    keys = {key for it in shapes if is_dataclass(it) for key in names_of(it)}
    common = {key.name for it in (Rules, Named) for key in fields(it)} | {"characters"}
    assert [key for key in keys - common if not re.search(rf"[`{{ ]{key}[`:]", page)] == []


def test_the_reference_states_the_limits_that_the_code_has():
    page = (MANUAL / "yaml-games.md").read_text("utf-8").partition("## Limits")[2]
    stated = [*map(int, re.findall(r"\b\d+\b", page))]
    own = (value for name, value in vars(limits).items() if name.startswith("MAX_"))
    assert [each for each in (*own, MAX_FORMULA_CHARACTERS) if each not in stated] == []


def test_there_is_a_style_for_each_starter():
    assert sorted(STYLES) == sorted(each.name for each in STARTERS.iterdir())


def test_every_recipe_fits_the_schema():
    page = (MANUAL / "yaml-recipes.md").read_text("utf-8")
    for text in re.findall(r"^## .*\n\n```yaml\n([^`]*)```", page, re.M):
        validate(json.loads(json.dumps(yaml.safe_load(COVER + text))), game_schemas(GAME)["rules"])


@pytest.mark.parametrize("style", STYLES)
def test_each_file_of_a_starter_fits_the_schema_that_it_points_to(tmp_path, style):
    assert rollbook("new", "mine", "--style", style, cwd=tmp_path).returncode == 0
    for file in (tmp_path / "games/mine").rglob("*.yaml"):
        text = file.read_text("utf-8")
        schema = file.parent / text.splitlines()[0].partition("$schema=")[2]
        validate(yaml.safe_load(text), json.loads(schema.read_text("utf-8")))


@pytest.mark.parametrize(
    ("id", "cause"),
    [
        ("night_post", "exists already"),
        ("My Game", "Try: rollbook new my_game"),
        ("manual", "is taken"),
        ("wizarding", "rollbook init"),
    ],
)
def test_an_id_that_cannot_be_used_writes_nothing(game, id, cause):
    done = rollbook("new", id, cwd=game.parents[1])
    assert (done.returncode, cause in done.stderr) == (1, True)
    assert list(game.parent.iterdir()) == [game]
