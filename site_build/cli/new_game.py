"""`rollbook new`: a small game in YAML alone, to change into one's own."""

import os
from pathlib import Path

from macros.game_code import KIT, bundled_ids, folder_fault
from rules_py.editions import load_game
from rules_py.errors import Refusal
from rules_py.rules import as_id
from site_build.cli.house import game_files, project_files, publishing_advice, write_new_files
from site_build.cli.mkdocs_runner import games_dir_of
from site_build.project import BUNDLED_DOCS

STARTERS = Path(__file__).parent / "starter"


def start_game(project: Path, id: str, style: str = "courier") -> str:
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

    title = f'"{id.replace("_", " ").title().strip()}"'.encode()
    starter = game_files(STARTERS / style, id, load_game(KIT.name), games)
    files = {name: content.replace(b"NEW_GAME", title) for name, content in starter.items()}
    advice = f"Started a game in {games}/{id}. Run `rollbook serve`, and edit its rules.yaml."
    if not config.exists():
        files |= project_files(project, None, games=False)
        if "docs/index.md" in files:
            files["docs/index.md"] = (BUNDLED_DOCS / "index.md").read_bytes()
        advice += f"\n{publishing_advice(files)}"
    elif not named:
        advice += "\nFirst put `games_dir: games` under `rollbook:` in mkdocs.yml."
    write_new_files(project, files)
    return advice
