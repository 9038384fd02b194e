"""`rollbook publish`: builds the site, and pushes it to the repository's branch for Pages."""

import os
import re
import shutil
import subprocess
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from rules_py.errors import Refusal

ON_GITHUB = re.compile(
    r"(?:.*[@/])?github\.com(?::\d+)?[:/](?P<owner>[^/]+)/(?P<name>.+?)(?:\.git)?/?"
)
# A branch that holds only these files can be replaced without losing anyone's work.
SPARE = {"CNAME", "README.md"}


@dataclass(frozen=True)
class Project:
    folder: Path
    remote: str
    branch: str
    site_url: str | None
    cname_homes: tuple[Path, ...]
    """The folders that may hold a `CNAME`, the likeliest first."""


def publish_site(
    project: Project, build: Callable[[str, str | None], object], replace: bool
) -> str:
    """Push what `build(folder, site_url)` writes, and say what is left to do.

    The new commit follows the remote's last, and no branch or file of the project is touched.
    """
    git, remote, branch = _Git(project.folder), project.remote, project.branch
    if not shutil.which("git"):
        raise Refusal("git was not found. Install it, and publish again.")
    if git.maybe("rev-parse", "--git-dir") is None:
        raise Refusal("This folder is not in a git repository. Run `git init`, and publish again.")
    url = git.maybe("config", f"remote.{remote}.url")
    if not url:
        raise Refusal(
            f"This repository has no remote called {remote}. Make an empty repository on GitHub, "
            f"run `git remote add {remote} URL` with its address, and publish again."
        )
    if git.maybe("branch", "--show-current") == branch:
        raise Refusal(f"The site would replace your files, which are on the branch {branch} too.")
    last, names = _last_published(git, remote, branch)
    if ".nojekyll" not in names and names - SPARE and not replace:
        raise Refusal(
            f"The branch {branch} of {remote} holds files that are no built site. "
            "To put the site in their place, run `rollbook publish --replace`."
        )
    own = (home / "CNAME" for home in project.cname_homes)
    cname = next((file.read_text("utf-8-sig") for file in own if file.is_file()), None)
    # GitHub writes this file itself, when a domain is given in its settings.
    cname = (cname or (git("show", f"{last}:CNAME") if "CNAME" in names else "")).strip()
    site_url = project.site_url or (f"https://{cname.split()[0]}/" if cname else _pages_url(url))
    with TemporaryDirectory() as scratch:
        site = Path(scratch, "site")
        build(str(site), site_url)
        (site / ".nojekyll").touch()
        if cname:
            (site / "CNAME").write_text(f"{cname}\n", "utf-8")
        commit = _committed(git, site, last)
    git("push", remote, f"{commit}:refs/heads/{branch}")
    done = f"Pushed the site to the branch {branch} of {remote}."
    found = ON_GITHUB.fullmatch(url)
    settings = (
        f"https://github.com/{found['owner']}/{found['name']}/settings/pages" if found else ""
    )
    advice = (
        f"The first time, open {settings or 'Settings → Pages in the repository'}, and under "
        f"“Source” choose “Deploy from a branch”, with {branch} and / (root)."
    )
    where = f"In a minute or two, the site will be at {site_url}" if site_url else ""
    return "\n".join(filter(None, [done, advice, where]))


class _Git:
    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def __call__(self, *arguments: str, **variables: str) -> str:
        done = subprocess.run(
            ["git", *arguments],
            cwd=self._folder,
            env={**os.environ, **variables},
            capture_output=True,
            encoding="utf-8",
            errors="replace",
        )
        if done.returncode:
            raise Refusal(f"git failed, and nothing was published:\n{done.stderr.strip()}")
        return done.stdout.strip()

    def maybe(self, *arguments: str) -> str | None:
        try:
            return self(*arguments)
        except Refusal:
            return None


def _last_published(git: _Git, remote: str, branch: str) -> tuple[str, set[str]]:
    """The branch's last commit and the names at its top, or nothing if there is no such branch."""
    if not git("ls-remote", remote, f"refs/heads/{branch}"):
        return "", set()
    git("fetch", remote, f"refs/heads/{branch}")
    last = git("rev-parse", "FETCH_HEAD")
    return last, set(git("ls-tree", "--full-tree", "--name-only", last).splitlines())


def _committed(git: _Git, site: Path, parent: str) -> str:
    """A commit of the site alone. Its bytes must not change, since browsers check their hashes."""
    repository, in_site = git("rev-parse", "--absolute-git-dir"), _Git(site)
    apart = {"GIT_DIR": repository, "GIT_WORK_TREE": str(site), "GIT_INDEX_FILE": f"{site}.index"}
    as_they_are = "-c", "core.autocrlf=false", "-c", f"core.attributesFile={os.devnull}"
    in_site(*as_they_are, "add", "--all", "--force", **apart)
    tree = in_site("write-tree", **apart)
    if parent and tree == git("rev-parse", f"{parent}^{{tree}}"):
        return parent
    is_known = git.maybe("var", "GIT_COMMITTER_IDENT")
    name = () if is_known else ("-c", "user.name=Rollbook", "-c", "user.email=rollbook@localhost")
    return git(
        *name, "commit-tree", tree, *(("-p", parent) if parent else ()), "-m", "Publish the site"
    )


def _pages_url(remote_url: str) -> str | None:
    """
    >>> _pages_url("git@github.com:Us/rules.git"), _pages_url("https://github.com/us/us.github.io")
    ('https://us.github.io/rules/', 'https://us.github.io/')
    """
    if not (found := ON_GITHUB.fullmatch(remote_url)):
        return None
    host = f"{found['owner'].lower()}.github.io"
    return (
        f"https://{host}/" if found["name"].lower() == host else f"https://{host}/{found['name']}/"
    )
