"""Rollbook installed away from its checkout."""

import os
import shutil
import subprocess
import sys

import pytest

from site_build.bundle.cache import digest, files_in
from site_build.cli.house import cloned_from
from tests.hosting import CHECKOUT, RELAY

PIP = sys.executable, "-m", "pip"


def run(*command, **settings):
    done = subprocess.run(command, capture_output=True, encoding="utf-8", **settings)
    assert done.returncode == 0, done.stderr
    return done.stdout


@pytest.fixture
def repository(tmp_path):
    """A git repository of the working tree, so that uncommitted work is tested too."""
    folder = tmp_path / "repository"
    ignored = shutil.ignore_patterns(".*", "node_modules", "__pycache__", "site", "tests")
    shutil.copytree(CHECKOUT, folder, ignore=ignored)
    run("git", "init", "-q", cwd=folder)
    run("git", "add", ".", cwd=folder)
    author = "-c", "user.name=t", "-c", "user.email=t@example.test"
    run("git", *author, "commit", "-qm", "t", cwd=folder)
    return folder


def install(source, folder):
    """Gives the files of the packages, since pip's own notes name the source."""
    run(*PIP, "install", "--no-deps", "--no-compile", "--target", folder, source)
    return {name: it for name, it in files_in(folder).items() if ".dist-info/" not in name}


def test_from_a_wheel_or_a_git_url_it_goes_from_an_empty_folder_to_a_pushed_site(
    repository, tmp_path
):
    run(*PIP, "wheel", "--no-deps", "--wheel-dir", tmp_path, repository)
    from_wheel = install(next(tmp_path.glob("*.whl")), tmp_path / "installed")
    assert digest(install(f"git+{repository.as_uri()}", tmp_path / "cloned")) == digest(from_wheel)
    shutil.rmtree(repository)

    elsewhere = tmp_path / "elsewhere"
    elsewhere.mkdir()
    there = {"cwd": elsewhere, "env": {**os.environ, "PYTHONPATH": str(tmp_path / "installed")}}
    where = "from site_build.project import BUNDLED_DOCS; print(BUNDLED_DOCS)"
    assert run(sys.executable, "-c", where, **there).startswith(str(tmp_path / "installed"))
    command = tmp_path / "installed/bin/rollbook"
    assert "run `rollbook publish`" in run(command, "new", "mine", **there)
    assert not (elsewhere / ".github").exists()
    assert "Mine: 0 errors, 0 warnings" in run(command, "check", **there)
    run("git", "init", "-q", "--bare", tmp_path / "remote.git")
    run("git", "init", "-q", **there)
    run("git", "remote", "add", "origin", tmp_path / "remote.git", **there)
    assert "Deploy from a branch" in run(command, "publish", "--strict", "--relay", RELAY, **there)
    for page, words in (("mine/builder", "Surprise me"), ("manual/hosting", "rollbook publish")):
        assert words in run(
            "git", "show", f"gh-pages:{page}/index.html", cwd=tmp_path / "remote.git"
        )


@pytest.mark.parametrize(
    "remote",
    [
        "https://example.test/us/rollbook.git",
        "https://me:token@example.test/us/rollbook.git",
        "git@example.test:us/rollbook.git",
        "ssh://git@example.test/us/rollbook.git",
    ],
)
def test_a_clone_pins_its_remote_and_commit_and_no_credentials(repository, remote):
    assert cloned_from(repository) is None
    run("git", "remote", "add", "origin", remote, cwd=repository)
    commit = run("git", "rev-parse", "HEAD", cwd=repository).strip()
    assert cloned_from(repository) == f"git+https://example.test/us/rollbook.git@{commit}"
    assert cloned_from(repository / "docs") is None
