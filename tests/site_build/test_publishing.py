"""`rollbook publish`, against a bare repository on disk."""

import subprocess
from pathlib import Path

import pytest

from rules_py.errors import Refusal
from site_build.cli.publishing import Project, publish_site
from tests.markdown_sites import write

GITHUB = "https://github.com/Us/rules.git"


def git(folder, *arguments):
    author = "-c", "user.name=t", "-c", "user.email=t@example.test"
    done = subprocess.run(["git", *author, *arguments], cwd=folder, capture_output=True)
    assert done.returncode == 0, done.stderr
    return done.stdout.decode()


class Author:
    """One whose remote is named as GitHub's, and is a folder."""

    def __init__(self, folder, remote):
        self.folder, self.remote, self.site_urls = folder, remote, []
        git(remote.parent, "init", "-q", "-b", "main", folder)
        git(folder, "remote", "add", "origin", GITHUB)
        git(folder, "config", f"url.{remote}.insteadOf", GITHUB)
        git(folder, "config", "core.autocrlf", "true")

    def publish(self, files, site_url=None, replace=False):
        def build(site, url):
            self.site_urls.append(url)
            write(Path(site), files)

        project = Project(self.folder, "origin", "gh-pages", site_url, (self.folder,))
        return publish_site(project, build, replace)

    def push_to_pages(self, files):
        write(self.folder, files)
        git(self.folder, "add", ".")
        git(self.folder, "commit", "-qm", "By hand")
        git(self.folder, "push", "-q", "origin", "HEAD:refs/heads/gh-pages")

    def published(self):
        names = git(self.remote, "ls-tree", "-r", "--name-only", "gh-pages").split()
        return {name: git(self.remote, "show", f"gh-pages:{name}") for name in names}


@pytest.fixture
def author(tmp_path):
    git(tmp_path, "init", "-q", "--bare", "remote.git")
    return Author(tmp_path / "project", tmp_path / "remote.git")


def test_each_site_follows_the_last_from_any_clone_and_touches_no_work(author, tmp_path):
    write(author.folder, {"draft.md": "x", ".gitignore": "*.html"})
    said = author.publish({"index.html": "a\r\n", "old.html": ""})
    assert "https://github.com/Us/rules/settings/pages" in said
    assert ("“Deploy from a branch”" in said, author.site_urls) == (
        True,
        ["https://us.github.io/rules/"],
    )
    assert author.published() == {".nojekyll": "", "index.html": "a\r\n", "old.html": ""}
    assert git(author.folder, "status", "--short") == "?? .gitignore\n?? draft.md\n"

    other = Author(tmp_path / "other", author.remote)
    for _ in range(2):
        other.publish({"index.html": "b"})
    assert author.published() == {".nojekyll": "", "index.html": "b"}
    assert git(author.remote, "rev-list", "--count", "gh-pages") == "2\n"


def test_a_domain_is_kept_and_gives_the_address(author, tmp_path):
    author.push_to_pages({"CNAME": "old.example.test"})
    other = Author(tmp_path / "other", author.remote)
    other.publish({"index.html": ""})
    write(other.folder, {"CNAME": "new.example.test\r\n"})
    other.publish({"index.html": ""})
    other.publish({"index.html": ""}, "https://given.example.test/")
    assert [url.split("/")[2].split(".")[0] for url in other.site_urls] == ["old", "new", "given"]
    assert author.published()["CNAME"] == "new.example.test\n"


def test_a_branch_of_other_work_is_replaced_only_when_asked(author):
    author.push_to_pages({"thesis.md": "years"})
    with pytest.raises(Refusal, match="--replace"):
        author.publish({"index.html": ""})
    author.publish({"index.html": ""}, replace=True)
    assert git(author.remote, "show", "gh-pages~:thesis.md") == "years"


@pytest.mark.parametrize(
    ("command", "advice"),
    [
        (("remote", "remove", "origin"), "git remote add origin"),
        (("switch", "-c", "gh-pages"), "would replace your files"),
        (("remote", "set-url", "origin", "no/such/folder"), "nothing was published"),
    ],
)
def test_what_is_in_the_way_is_said_before_anything_is_built(author, command, advice):
    git(author.folder, *command)
    with pytest.raises(Refusal, match=advice):
        author.publish({})
    assert author.site_urls == []
