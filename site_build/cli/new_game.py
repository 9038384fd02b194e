"""`rollbook new`: a small game in YAML alone, to change into one's own."""

import os
from pathlib import Path

from macros.game_code import KIT, bundled_ids, folder_fault
from rules_py.editions import load_game
from rules_py.errors import Refusal
from rules_py.rules import as_id
from site_build.bundle.cache import write_files
from site_build.cli.house import game_files, start_edition
from site_build.cli.mkdocs_runner import games_dir_of
from site_build.project import BUNDLED_DOCS

STARTER = Path(__file__).parent / "starter"


def start_game(project: Path, id: str) -> str:
    """Write the game, and a site for it if there is none. No file is ever overwritten."""
    if id in bundled_ids():
        raise Refusal(f"“{id}” is one of Rollbook’s games. To edit that, run `rollbook init`.")
    if fault := folder_fault(id):
        better = as_id(id)
        hint = "" if folder_fault(better) else f" Try: rollbook new {better}"
        raise Refusal(f"{fault[0].upper()}{fault[1:]}.{hint}")
    config = project / "mkdocs.yml"
    named = games_dir_of(config) if config.exists() else project / "games"
    games = Path(os.path.relpath(named or project / "games", project)).as_posix()
    if (project / games / id).exists():
        raise Refusal(f"{games}/{id} exists already, so nothing was written.")

    advice = f"Started a game in {games}/{id}. Run `rollbook serve`, and edit its rules.yaml."
    if not config.exists():
        advice += _start_site(project)
    elif not named:
        advice += "\nFirst put `games_dir: games` under `rollbook:` in mkdocs.yml."
    files = game_files(STARTER, id, load_game(KIT.name), games)
    title = f'"{id.replace("_", " ").title().strip()}"'.encode()
    write_files(project, {name: it.replace(b"NEW_GAME", title) for name, it in files.items()})
    return advice


def _start_site(project: Path) -> str:
    """Gives any advice about publishing it."""
    if not any((project / "docs" / name).exists() for name in ("index.md", "README.md")):
        write_files(project, {"docs/index.md": (BUNDLED_DOCS / "index.md").read_bytes()})
    _, line_break, advice = start_edition(project, None, games=False).partition("\n")
    return line_break + advice
