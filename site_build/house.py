"""`rollbook init`: a small project in which to edit the games."""

import json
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
from site_build.bundle.cache import files_in, write_files
from site_build.bundle.tools import run
from site_build.project import BUNDLED_CONFIG, BUNDLED_DOCS

FILES = Path(__file__).parent / "house_files"
WORKFLOW = ".github/workflows/pages.yml"
UNKNOWN_SOURCE = "git+https://github.com/OWNER/rollbook"
REMOTE = re.compile(r"(https://|ssh://)?([^/]*@)?(?P<host>\w[\w.-]*\.\w+)[:/](?P<path>\w[\w./-]*)")
SCHEMA_LINE = "# yaml-language-server: $schema="
SCHEMA_OF_FOLDER = {"book": "chapter", "adventures": "adventure"}


def start_edition(folder: Path, source: str | None) -> str:
    """Write the project, and say what to do next. No file is ever overwritten."""
    source = source or installed_from()
    if not re.fullmatch(r"git\+\w+://[^\s'\"$`\\]+@[\w./-]+", source):
        raise Refusal(f"The source must be a pinned git URL, such as {UNKNOWN_SOURCE}@COMMIT.")
    texts = {
        "mkdocs.yml": _config(folder.resolve().name),
        "docs/index.md": (BUNDLED_DOCS / "index.md").read_text("utf-8"),
        "README.md": (FILES / "README.md").read_text("utf-8"),
        ".gitignore": "/site/\n__pycache__/\n",
        WORKFLOW: (FILES / "pages.yml").read_text("utf-8").replace("PINNED_SOURCE", source),
    }
    files = {name: text.encode() for name, text in texts.items()}
    for game in game_folders(BUNDLED_GAMES):
        files |= _game_files(game)
    if taken := [name for name in files if (folder / name).exists()]:
        raise Refusal(f"{folder / taken[0]} exists already, so nothing was written.")
    write_files(folder, files)
    advice = f"Started a house edition in {folder}. Run `rollbook serve` there, and edit games/."
    if source.startswith((UNKNOWN_SOURCE, "git+file:")):
        advice += f"\nBefore you publish, put a git URL that GitHub can reach in {WORKFLOW}."
    return advice


def installed_from() -> str:
    """The git URL and commit that this Rollbook was installed from, as far as can be told."""
    installed = distribution("rollbook")
    origin = json.loads(installed.read_text("direct_url.json") or "{}")
    if "vcs_info" in origin:
        return f"git+{origin['url']}@{origin['vcs_info']['commit_id']}"
    folder = Path(url2pathname(urlsplit(origin["url"]).path)) if "dir_info" in origin else None
    return (folder and cloned_from(folder)) or f"{UNKNOWN_SOURCE}@v{installed.version}"


def cloned_from(clone: Path) -> str | None:
    """A clone's remote and commit, over HTTPS and without any user name or token."""
    try:
        remote = run("git", "--git-dir=.git", "config", "remote.origin.url", cwd=clone).strip()
        commit = run("git", "--git-dir=.git", "rev-parse", "HEAD", cwd=clone).strip()
    except (OSError, Refusal):
        return None
    found = REMOTE.fullmatch(remote)
    return f"git+https://{found['host']}/{found['path']}@{commit}" if found else None


def _config(name: str) -> str:
    title = yaml.safe_dump({"site_name": name}, allow_unicode=True, width=1000)
    text = BUNDLED_CONFIG.read_text("utf-8").replace("site_name: Rollbook\n", title)
    return text.replace("  - rollbook:\n", "  - rollbook:\n      games_dir: games\n")


def _game_files(game: Path) -> dict[str, bytes]:
    """A game's pictures and YAML. Each YAML file points editors at a copy of its schema."""
    schemas = game_schemas(load_game(game.name))
    files = files_in(game, "pictures/**/*", f"games/{game.name}/")
    for name, content in files_in(game, "**/*.yaml").items():
        kind = SCHEMA_OF_FOLDER.get(Path(name).parent.name, Path(name).stem)
        schema = f"schemas/{game.name}/{kind}.schema.json"
        files[schema] = (json.dumps(schemas[kind], ensure_ascii=False, indent=2) + "\n").encode()
        text = re.sub(rf"\A{re.escape(SCHEMA_LINE)}.*\n", "", content.decode())
        up = "../" * (name.count("/") + 2)
        files[f"games/{game.name}/{name}"] = f"{SCHEMA_LINE}{up}{schema}\n{text}".encode()
    return files
