import json
import re
from contextlib import suppress

import pytest
import yaml
from jsonschema import validate

from rules_py.errors import Refusal
from site_build.bundle.cache import files_in
from site_build.cli.house import WORKFLOW, start_edition
from site_build.cli.new_game import start_game
from tests.editing import SOURCE
from tests.hosting import rollbook
from tests.markdown_sites import start_site, write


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
    house.keep_only("wherewithal")
    line = house.edit("wherewithal/rules.yaml", "points: 75", "pionts: 75")
    said = refusal(command, cwd=house.folder)
    assert f"games/wherewithal/rules.yaml:{line}: error" in said
    assert "Did you mean “points”?" in said


def test_a_warning_lets_check_pass(house):
    house.keep_only("wherewithal")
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


@pytest.mark.parametrize("in_the_way", ["docs", "schemas/foo/rules.schema.json", ".gitignore/x"])
def test_a_file_in_the_way_leaves_no_half_project(tmp_path, in_the_way):
    write(tmp_path, {in_the_way: "mine"})
    with suppress(Refusal):
        start_game(tmp_path, "foo")
    files = files_in(tmp_path)
    assert files.pop(in_the_way) == b"mine"
    assert not files or {"mkdocs.yml", "docs/index.md", "games/foo/rules.yaml"} <= files.keys()


@pytest.mark.parametrize(
    ("source", "pinned"),
    [
        ("git+https://me:token@example.test/rollbook@1a", "git+https://example.test/rollbook@1a"),
        ("git+ssh://git@example.test/rollbook@1a", None),
        ("git+file:///home/me/rollbook@1a", None),
        ("git+https://localhost:3000/rollbook@1a", None),
    ],
)
def test_a_workflow_is_written_only_where_github_can_reach_its_source(tmp_path, source, pinned):
    advice, workflow = start_edition(tmp_path, source, games=False), tmp_path / WORKFLOW
    assert (workflow.exists(), "rollbook publish" in advice) == (bool(pinned), not pinned)
    assert not pinned or f"'rollbook @ {pinned}'" in workflow.read_text("utf-8")


def test_check_finds_what_a_build_would_in_the_configuration(tmp_path):
    more = "markdown_extensions: [admonition, abbr]\nuse_directory_urls: false\n"
    settings = "dice_meanings: {dX+dX: dY}\n      relays: [nowhere]"
    start_site(tmp_path, {"a.md": "---\ntemplate: gone.html\n---"}, settings, more)
    lines = (tmp_path / "mkdocs.yml").read_text("utf-8").splitlines()
    said = refusal("check", cwd=tmp_path)
    for words in ("abbr", "use_directory_urls", "dX+dX", "relays"):
        (line,) = (number for number, text in enumerate(lines, 1) if words in text)
        assert f"mkdocs.yml:{line}: " in said
    assert ("a.md:2: error" in said, "admonition" in said) == (True, False)


def test_check_finds_a_slip_in_the_sites_own_styles(tmp_path):
    start_site(tmp_path, {"assets/styles/house.css": "a {}\nbody { background: url(gone.png) }"})
    assert "house.css:2" in refusal("check", cwd=tmp_path)


def test_a_port_that_cannot_be_is_refused(tmp_path):
    assert "no port 99999" in refusal("serve", "-a", "127.0.0.1:99999", cwd=tmp_path)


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


def test_serve_keeps_no_offline_copy_and_follows_an_edit_and_a_page_that_is_replaced(house):
    with house.served() as wait_for:
        assert "unregister" in wait_for("sw.js", "")
        before = wait_for("manual/playing/", "Back up")
        house.edit("wherewithal/rules.yaml", "points: 75", "points: 91")
        assert "of 75 points" not in wait_for("wherewithal/builder/", "of 91 points")
        assert _read_part(wait_for("manual/playing/", "")) == _read_part(before)
        (house.folder / "docs/manual").mkdir()
        (house.folder / "docs/manual/playing.md").write_text("# Our own advice", "utf-8")
        assert "Back up everything" not in wait_for("manual/playing/", "Our own advice")


def _read_part(html):
    """Its title, menu and text."""
    return re.findall(
        r"<title>.*?</title>|<nav.*?</nav>|<article.*</article>", " ".join(html.split())
    )
