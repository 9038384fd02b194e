"""A build deletes and overwrites only what a build wrote."""

import pytest

from rules_py.errors import Refusal
from site_build.bundle.cache import files_in, write_files
from site_build.offline import service_worker
from site_build.site_folder import SiteFolder

FIRST = {"index.html": b"1", "old page/index.html": b"1", "assets/fixed/a.js": b"1"}
SECOND = {"index.html": b"2", "assets/fixed/b.js": b"2"}


def build(folder, files):
    site = SiteFolder(folder)
    write_files(site.scratch, files)
    (site.scratch / "sw.js").write_text(service_worker(site.scratch, ""), "utf-8")
    site.take_build()
    return {name: content for name, content in files_in(folder).items() if name != "sw.js"}


def test_a_rebuild_replaces_the_last_build_and_keeps_what_was_added(tmp_path):
    build(tmp_path, {**FIRST, ".well-known/x": b"1"})
    added = {"CNAME": b"rules.example.test", "assets/photo.jpg": b"us", ".git/HEAD": b"ref"}
    write_files(tmp_path, added)
    assert build(tmp_path, SECOND) == SECOND | added
    assert not (tmp_path / "old page").exists()


def test_a_cname_that_a_build_wrote_goes_when_its_source_does(tmp_path):
    build(tmp_path, {**FIRST, "CNAME": b"old.example.test"})
    assert build(tmp_path, SECOND) == SECOND


def test_an_added_file_is_never_overwritten(tmp_path):
    build(tmp_path, FIRST)
    write_files(tmp_path, {"map.png": b"mine"})
    before = files_in(tmp_path)
    with pytest.raises(Refusal, match=r"map\.png"):
        build(tmp_path, {**SECOND, "map.png": b"the book's"})
    assert files_in(tmp_path) == before


@pytest.mark.parametrize("name", ["release.json", "assets/fixed/x", "sw.js"])
def test_a_folder_of_other_files_is_not_taken_for_a_build(tmp_path, name):
    write_files(tmp_path, {"photo.jpg": b"us", name: b'self.FILES = ["photo.jpg"];'})
    with pytest.raises(Refusal, match="holds other files"):
        SiteFolder(tmp_path)
