import json
import re

import pytest
import yaml
from jsonschema import validate

from tests.editing import SOURCE
from tests.hosting import rollbook


def refusal(*arguments, **where):
    done = rollbook(*arguments, **where)
    assert done.returncode != 0
    assert "Traceback" not in done.stderr
    return done.stderr


@pytest.mark.parametrize(
    ("arguments", "total"),
    [(["2d6", "+", "1", "--faces", "3 4"], 8), (["-d6/2", "--faces", "3"], -2), (["3D1"], 3)],
)
def test_roll(arguments, total):
    assert rollbook("roll", *arguments).stdout.endswith(f"Total: {total}\n")


def test_odds_as_json():
    odds = json.loads(rollbook("odds", "d6", "--json").stdout)
    assert (odds["mean"], odds["distribution"]["1"]) == ("7/2", "1/6")


def test_a_bad_roll_is_refused_with_its_cause():
    assert "1,000" in refusal("roll", "5000000d12")


@pytest.mark.parametrize("command", ["check", "build"])
def test_bad_yaml_stops_a_check_and_a_build(house, command):
    line = house.edit("wherewithal/rules.yaml", "points: 75", "pionts: 75")
    said = refusal(command, cwd=house.folder)
    assert f"games/wherewithal/rules.yaml:{line}: error" in said
    assert "Did you mean “points”?" in said


def test_a_warning_lets_check_pass(house):
    house.edit("wherewithal/rules.yaml", "points: 75", "points: 20")
    done = rollbook("check", cwd=house.folder)
    assert done.returncode == 0
    assert "samples.yaml" in done.stderr


def test_a_broken_mkdocs_file_is_refused(tmp_path):
    (tmp_path / "mkdocs.yml").write_text("site_name: [")
    assert "line" in refusal("check", cwd=tmp_path)


def test_build_does_not_empty_a_folder_of_other_files(tmp_path):
    (tmp_path / "thesis.txt").write_text("years of work")
    (tmp_path / "release.json").write_text("{}")
    assert "holds other files" in refusal("build", "--site-dir", tmp_path)
    assert (tmp_path / "thesis.txt").exists()


def test_init_overwrites_nothing(house):
    house.edit("wherewithal/rules.yaml", "points: 75", "points: 80")
    assert "exists already" in refusal("init", house.folder)
    assert "points: 80" in (house.folder / "games/wherewithal/rules.yaml").read_text("utf-8")


def test_init_pins_rollbook_and_points_each_file_at_a_schema_that_it_fits(house):
    assert f"rollbook @ {SOURCE}" in (house.folder / ".github/workflows/pages.yml").read_text()
    files = list((house.folder / "games").rglob("*.yaml"))
    assert len(files) > 10
    for file in files:
        text = file.read_text("utf-8")
        schema = file.parent / text.splitlines()[0].split("$schema=")[1]
        validate(
            json.loads(json.dumps(yaml.safe_load(text))), json.loads(schema.read_text("utf-8"))
        )


def test_a_rebuild_gives_the_same_manual_and_follows_a_page_that_takes_its_place(house):
    with house.served() as wait_for:
        before = wait_for("manual/keeping/", "Back up")
        house.edit("wherewithal/rules.yaml", "points: 75", "points: 91")
        wait_for("wherewithal/builder/", "of 91 points")
        assert _read_part(wait_for("manual/keeping/", "")) == _read_part(before)
        (house.folder / "docs/manual").mkdir()
        (house.folder / "docs/manual/keeping.md").write_text("# Our own advice", "utf-8")
        assert "Back up everything" not in wait_for("manual/keeping/", "Our own advice")


def _read_part(html):
    """Its title, menu and text."""
    return re.findall(
        r"<title>.*?</title>|<nav.*?</nav>|<article.*</article>", " ".join(html.split())
    )


def test_serve_follows_an_edit_and_keeps_no_offline_copy(house):
    with house.served() as wait_for:
        assert "unregister" in wait_for("sw.js", "")
        house.edit("wherewithal/rules.yaml", "points: 75", "points: 91")
        assert "of 75 points" not in wait_for("wherewithal/builder/", "of 91 points")
