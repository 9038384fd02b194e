"""All the games of a site, and the parts of its pages that belong to no one game."""

import os
import re
from collections.abc import Sequence
from functools import cache
from pathlib import Path

from markupsafe import Markup

from macros.addresses import ROOT
from macros.game_code import BUNDLED_GAMES, game_folders
from macros.loading import GameFolder, compendium_of, load_folder
from macros.markdown_pages.checking import check_pages
from macros.pages import Page, environment, game_pages
from macros.public_names import public_modules, public_templates
from macros.reading.report import Report
from macros.text.markdown_text import as_html
from macros.text.pictures import as_published
from macros.widgets import drawn_widget
from rules_py.rules import Rules

# How a hand-written page asks for a widget, or for the list of games.
PLACEHOLDER = re.compile(r'<div data-(widget|include)="([\w/]+)"></div>')


class _Game:
    """One game's folder and pages, and what is wrong with them."""

    def __init__(self, path: Path, docs: Sequence[Path], stamps: dict[Path, int]) -> None:
        self.stamps = stamps
        self.report = Report()
        self.folder = load_folder(path, self.report, docs)
        self.pages = game_pages(self.folder) if self.folder else []
        if not self.folder and not any(it.file.is_relative_to(path) for it in self.report.errors):
            self.report.add(path, 1, "this game cannot be read")  # never drop one in silence


class Site:
    """Reading one checks it: `report` then holds all that is wrong.

    A game whose files have not changed since the `earlier` reading is not read again.
    """

    def __init__(
        self,
        games_dir: Path,
        order: Sequence[str] = (),
        docs: Sequence[Path] = (),
        earlier: "Site | None" = None,
    ) -> None:
        self.report = Report()
        paths = game_folders(games_dir, order) if games_dir.is_dir() else []
        # A site may have no games, but a wrong `games_dir` must not leave them out in silence.
        if not paths and (stray := _stray_game(games_dir)):
            cause = f"there is no game folder here. Should games_dir be {stray.parent}?"
            self.report.add(games_dir, 1, cause)
        self._games: dict[Path, _Game] = {}
        self.folders: list[GameFolder] = []
        self.pages: dict[str, list[Page]] = {}
        docs_stamps = _stamps(*docs)
        for path in paths:
            stamps = docs_stamps | _stamps(path)
            game = earlier._games.get(path) if earlier else None
            if game is None or game.stamps != stamps:
                game = _Game(path, docs, stamps)
            self._games[path] = game
            self.report.findings |= game.report.findings
            if game.folder:
                self.folders.append(game.folder)
                self.pages[path.name] = game.pages
        check_pages(docs, self.report)
        self.compendium = compendium_of(self.folders)
        self.marks = {each.edition.id: each.mark for each in self.folders}
        of_games = (it for each in self.folders for it in each.files.published.items())
        self.files = {address: as_published(file, self.report) for address, file in of_games}
        """The games' pictures and other files that their pages use, by address."""
        for file in docs[0].rglob("[!.]*.[sS][vV][gG]") if docs else ():
            if file.is_file():
                self.files[file.relative_to(docs[0]).as_posix()] = as_published(file, self.report)

    @property
    def own_game(self) -> Rules | None:
        """The game that the site is about, if it has only one and that is its author's own."""
        alone = len(self.folders) == 1 and not self.folders[0].is_bundled
        return self.folders[0].edition.rules if alone else None

    def tray(self) -> Markup:
        quick = {
            edition.id: drawn_widget(self.compendium, f"{edition.id}/quick", f"tray-{edition.id}")
            for edition in (folder.edition for folder in self.folders)
            if any(widget.name == "quick" for widget in edition.game.widgets)
        }
        roll = drawn_widget(self.compendium, "roll", "tray-roll")
        return self._render("tray", roll=roll, quick=quick)

    def with_placeholders_filled(self, html: str) -> str:
        def fill(found: re.Match[str]) -> str:
            kind, name = found.groups()
            if (kind, name) == ("include", "public_names"):
                return _reference()
            if kind == "include":
                return self._render(name, own_game=self.own_game)
            return drawn_widget(self.compendium, name, "on-" + name.replace("/", "-"), routed=True)

        return PLACEHOLDER.sub(fill, html)

    def styles(self) -> str:
        """What the games are based on, then each game's accent and its own stylesheet."""
        bases = sorted({each.edition.game.based_on for each in self.folders} - {""})
        shared = ((BUNDLED_GAMES / each / "style.css").read_text("utf-8") for each in bases)
        return "".join(shared) + str(self._render("styles"))

    def _render(self, template: str, **names: object) -> Markup:
        loaded = environment.get_template(f"book:{template}.html")
        return Markup(loaded.render(base=ROOT, folders=self.folders, **names))


@cache
def _reference() -> str:
    parts = [*public_modules(), *public_templates()]
    return environment.get_template("book:public_names.html").render(parts=parts, as_html=as_html)


def _stamps(*folders: Path) -> dict[Path, int]:
    """When each file was last written, in linked folders too."""
    walked = (each for folder in folders for each in os.walk(folder, followlinks=True))
    files = (Path(inner, name) for inner, _, names in walked for name in names)
    return {file: file.stat().st_mtime_ns for file in files if file.is_file()}


def _stray_game(games_dir: Path) -> Path | None:
    """A game's folder near `games_dir`, or that folder itself."""
    near = (games_dir.parent.glob(pattern) for pattern in ("*/rules.yaml", "*/[!._]*/rules.yaml"))
    return next((file.parent for files in near for file in files), None)
