"""`rollbook init`: a small project in which to edit the games."""

import json
import os
import re
from importlib.metadata import distribution
from pathlib import Path
from urllib.parse import urlsplit
from urllib.request import url2pathname

import yaml

from macros.game_code import BUNDLED_GAMES, game_folders
from macros.schemas import game_schemas
from rules_py.editions import load_game
from rules_py.errors import Refusal
from rules_py.game import AnyGame
from site_build.bundle.cache import Files, files_in, write_files
from site_build.bundle.tools import run
from site_build.project import BUNDLED_CONFIG, BUNDLED_DOCS

FILES = Path(__file__).parent / "house_files"
WORKFLOW = ".github/workflows/pages.yml"
PINNED = re.compile(
    r"git\+(?P<scheme>\w+)://(?:[^/]*@)?(?P<host>[\w.:-]*)(?P<rest>/[^\s'\"$`\\]+@[\w./-]+)"
)
REMOTE = re.compile(r"(https://|ssh://)?([^/]*@)?(?P<host>\w[\w.-]*\.\w+)[:/](?P<path>\w[\w./-]*)")
SCHEMA_LINE = "# yaml-language-server: $schema="
SCHEMA_OF_FOLDER = {"book": "chapter", "adventures": "adventure"}
FIRST_PAGE = """\
# Welcome

This page is `docs/index.md`. Every Markdown file that you put beside it becomes a page.

<div data-include="games"></div>

Dice roll when they are tapped, as 2d6 + 1 does. So does a random table.

## Weather

| d6  | Weather           |
|-----|-------------------|
| 1–3 | Rain              |
| 4–5 | Fog for 1d4 hours |
| 6   | Frogs             |
"""


def start_edition(folder: Path, source: str | None, games: bool = True) -> str:
    """Write the project, and say what to do next.

    Without the bundled `games`, it is for a rulebook of one's own, which may be there already.
    """
    files = project_files(folder, source, games)
    write_new_files(folder, files)
    what, edited = ("a house edition", "games/") if games else ("a site", "docs/")
    advice = f"Started {what} in {folder}. Run `rollbook serve` there, and edit {edited}."
    return f"{advice}\n{publishing_advice(files)}"


def project_files(folder: Path, source: str | None, games: bool) -> dict[str, bytes]:
    if source and not PINNED.fullmatch(source):
        raise Refusal("The source must be a pinned git URL, such as git+https://HOST/PATH@COMMIT.")
    files = {"mkdocs.yml": _config(folder.resolve().name, games).encode()}
    if reachable := _for_github(source or installed_from() or ""):
        workflow = (FILES / "pages.yml").read_text("utf-8")
        files[WORKFLOW] = workflow.replace("PINNED_SOURCE", reachable).encode()
    for game in game_folders(BUNDLED_GAMES) if games else ():
        files |= game_files(game, game.name, load_game(game.name))
    return files | _starters(folder, games)


def publishing_advice(files: Files) -> str:
    if WORKFLOW in files:
        return f"To put it online, push it to GitHub, where {WORKFLOW} builds it."
    return (
        "To put it online, run `rollbook publish`. "
        "No workflow was written, since GitHub could not install this copy of Rollbook."
    )


def write_new_files(folder: Path, files: Files) -> None:
    """Write them all, or none if anything is in the way of one."""
    for file in (folder / name for name in files):
        if os.path.lexists(file):
            raise Refusal(f"{file} exists already, so nothing was written.")
        for parent in file.parents:
            if os.path.lexists(parent) and not parent.is_dir():
                raise Refusal(
                    f"{parent} is a file where a folder is needed, so nothing was written."
                )
    write_files(folder, files)


def installed_from() -> str | None:
    """The git URL and commit that this Rollbook was installed from, if that can be told."""
    origin = json.loads(distribution("rollbook").read_text("direct_url.json") or "{}")
    if "vcs_info" in origin:
        return f"git+{origin['url']}@{origin['vcs_info']['commit_id']}"
    folder = Path(url2pathname(urlsplit(origin["url"]).path)) if "dir_info" in origin else None
    return cloned_from(folder) if folder and _is_pushed(folder) else None


def _is_pushed(clone: Path) -> bool:
    try:
        return bool(run("git", "--git-dir=.git", "branch", "-r", "--contains", "HEAD", cwd=clone))
    except (OSError, Refusal):
        return False


def _for_github(source: str) -> str:
    """The source without any user name or token, or nothing if a workflow could not install it."""
    found = PINNED.fullmatch(source)
    if not found or found["scheme"] not in ("https", "http"):
        return ""
    host = found["host"].partition(":")[0]
    is_public = re.fullmatch(r"([\w-]+\.)+(?!local$|localhost$|internal$|lan$)[a-z]+", host, re.I)
    return f"git+{found['scheme']}://{found['host']}{found['rest']}" if is_public else ""


def cloned_from(clone: Path) -> str | None:
    """A clone's remote and commit, over HTTPS and without any user name or token."""
    try:
        remote = run("git", "--git-dir=.git", "config", "remote.origin.url", cwd=clone).strip()
        commit = run("git", "--git-dir=.git", "rev-parse", "HEAD", cwd=clone).strip()
    except (OSError, Refusal):
        return None
    found = REMOTE.fullmatch(remote)
    return f"git+https://{found['host']}/{found['path']}@{commit}" if found else None


def _config(name: str, games: bool) -> str:
    title = yaml.safe_dump({"site_name": name}, allow_unicode=True, width=1000)
    text = BUNDLED_CONFIG.read_text("utf-8").replace("site_name: Rollbook\n", title)
    if not games:
        text = re.sub(r"(?m)^(site_description| +order): .*\n", "", text)
    return text.replace("  - rollbook:\n", "  - rollbook:\n      games_dir: games\n")


def _starters(folder: Path, games: bool) -> dict[str, bytes]:
    """The files that a project needs only if it has none of its own."""
    files = {
        "README.md": (FILES / "README.md").read_bytes(),
        ".gitignore": b"/site/\n__pycache__/\n",
    }
    if not (folder / "docs/README.md").exists():
        home = (BUNDLED_DOCS / "index.md").read_bytes()
        files["docs/index.md"] = home if games else FIRST_PAGE.encode()
    return {name: content for name, content in files.items() if not (folder / name).exists()}


def game_files(source: Path, id: str, game: AnyGame, games_dir: str = "games") -> dict[str, bytes]:
    """A game's pictures and YAML. Each YAML file points editors at a copy of its schema."""
    schemas = game_schemas(game)
    files = files_in(source, "pictures/**/*", f"{games_dir}/{id}/")
    for name, content in files_in(source, "**/*.yaml").items():
        kind = SCHEMA_OF_FOLDER.get(Path(name).parent.name, Path(name).stem)
        file, schema = f"{games_dir}/{id}/{name}", f"schemas/{id}/{kind}.schema.json"
        files[schema] = (json.dumps(schemas[kind], ensure_ascii=False, indent=2) + "\n").encode()
        text = re.sub(rf"\A{re.escape(SCHEMA_LINE)}.*\n", "", content.decode())
        files[file] = f"{SCHEMA_LINE}{'../' * file.count('/')}{schema}\n{text}".encode()
    return files
