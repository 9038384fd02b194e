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
from macros.markdown.document import read
from macros.markdown.writer import Writer
from macros.markdown_pages.library import Library
from macros.markdown_pages.links import Links
from macros.markdown_pages.page_writer import Drawing
from macros.markdown_pages.redirects import redirects
from macros.markdown_pages.settings import Settings
from macros.markdown_pages.written_page import WrittenPage
from macros.pages import Page, game_pages, page_from_markdown
from macros.public_names import public_modules, public_templates
from macros.reading.report import Report
from macros.stories import with_stories
from macros.text.pictures import as_published
from macros.widgets import drawn_widget
from macros.workshop.publishing import workshop_page, workshop_source
from rules_py.errors import Refusal
from rules_py.flaws import did_you_mean
from rules_py.rules import Rules
from rules_py.web.rendering import environment

# How a hand-written page asks for a widget, or for the list of games.
PLACEHOLDER = re.compile(r'(<div data-(widget|include)="([^"]*)">)</div>')
INCLUDES = ("credits", "games", "home", "public_names")


class _Game:
    """One game's folder and pages, and what is wrong with them."""

    def __init__(self, path: Path, library: Library, stamps: object) -> None:
        self.stamps = stamps
        self.report = Report()
        folder = load_folder(path, self.report, library)
        self.folder = folder and with_stories(folder)
        self.pages = game_pages(self.folder) if self.folder else []
        self.mark = self.folder.mark if self.folder else Markup()
        self.source: dict[str, object] = {}
        if self.folder and not self.report.errors:
            self.source = workshop_source(self.folder, self.pages)
            self.pages.append(workshop_page(self.folder, self.source))
        if not self.folder and not self.report.errors:
            self.report.add(path, 1, "this game cannot be read")  # never drop one in silence


class Site:
    """A whole site, which is checked as it is read: `report` then holds every mistake.

    A game whose files have not changed since the `earlier` reading is not read again.
    """

    def __init__(
        self,
        games_dir: Path,
        order: Sequence[str] = (),
        docs: Sequence[Path] = (),
        earlier: "Site | None" = None,
        settings: Settings | None = None,
    ) -> None:
        self.report = Report()
        paths = game_folders(games_dir, order) if games_dir.is_dir() else []
        # A site may have no games, but a wrong `games_dir` must not leave them out in silence.
        if not paths and (stray := _stray_game(games_dir)):
            cause = f"there is no game folder here. Should games_dir be {stray.parent}?"
            self.report.add(games_dir, 1, cause)
        self.library = Library(docs, [path.name for path in paths], settings, self.report)
        self._games: dict[Path, _Game] = {}
        shared = _stamps(*docs), self.library.settings, paths
        for path in paths:
            stamps, game = (shared, _stamps(path)), earlier._games.get(path) if earlier else None
            if game is None or game.stamps != stamps:
                game = _Game(path, self.library, stamps)
            self._games[path] = game
            self.report.findings |= game.report.findings
        self.folders: list[GameFolder] = [it.folder for it in self._games.values() if it.folder]
        self.pages = {path.name: it.pages for path, it in self._games.items() if it.folder}
        """Each game's pages, by its id."""
        self.marks = {path.name: game.mark for path, game in self._games.items()}
        self.sources = {path.name: it.source for path, it in self._games.items() if it.source}
        """The source that each game's Workshop is sent."""
        self.compendium = compendium_of(self.folders, self.sources)
        self.by_address: dict[str, Page] = {}
        """Every page of the site, but for those that only lead on to another."""
        self._read_pages(are_games_whole=len(self.folders) == len(paths))
        self.files = self._published_files()
        """The pictures and other files of the games and of `docs/`, by address."""
        self.redirects = redirects(self._links, self.by_address, self.report)

    def page_from(self, written: WrittenPage, report: Report | None = None) -> Page:
        drawing = Drawing(self._links, report or self.report)
        html = str(drawing.writer(written).whole_page())
        html = PLACEHOLDER.sub(lambda found: self._placed(found, drawing), html)
        return page_from_markdown(written, html, drawing)

    def _read_pages(self, are_games_whole: bool) -> None:
        for page in (page for pages in self.pages.values() for page in pages):
            other = self.by_address.setdefault(page.address, page)
            if other is not page and (written := page.written or other.written):
                cause = f"{page.game} and {other.game} both have a page at /{page.address}"
                self.report.add(written.file, 1, cause)
        of_games = (page.written for page in self.by_address.values() if page.written)
        pages = self.library.pages
        taken = {
            it.name: it for it in of_games if it.name in pages and pages[it.name].file == it.file
        }
        self._links = Links(self.library, set(self.by_address), taken)
        # While a game cannot be read, every link to its pages would look dead.
        report = self.report if are_games_whole else Report()
        for name, written in pages.items():
            if name in taken or written.text("redirect_to"):
                continue
            if written.address not in self.by_address:
                self.by_address[written.address] = self.page_from(written, report)
            elif written.is_own:
                page = self.by_address[written.address]
                cause = f"the game {page.game} has a page at this address, /{page.address}"
                cure = "Move this one, or name it under `chapters` in the game's rules.yaml"
                self.report.add(written.file, 1, f"{cause}. {cure}")

    def _published_files(self) -> dict[str, Path | bytes]:
        library = self.library
        of_games = {at: file for it in self.folders for at, file in it.files.published.items()}
        linked = (each.links.used for each in self.folders)
        self.used_files = self._links.used.union(library.settings.in_use, of_games, *linked)
        """The addresses of the files that pages show or link to."""
        wanted = {name: file for name, file in library.clutter.items() if name in self.used_files}
        files = library.files | wanted | of_games
        for address in files.keys() & {f"{each}index.html" for each in self.by_address}:
            self.report.add(files[address], 1, "a page has this file's address. Move one of them")
        return {address: as_published(file, self.report) for address, file in files.items()}

    def _placed(self, placeholder: re.Match[str], drawing: Drawing) -> str:
        """The mark for a widget or an included part."""
        tag, kind, name = placeholder.groups()
        try:
            if kind == "widget":
                uid = "on-" + name.replace("/", "-")
                html = str(drawn_widget(self.compendium, name, uid, routed=True))
            elif name in INCLUDES:
                is_reference = name == "public_names"
                html = _reference() if is_reference else self._render(name, own_game=self.own_game)
            else:
                hint = did_you_mean(name, INCLUDES)
                raise Refusal(f"there is nothing called “{name}” to include{hint}")
        except Refusal as refusal:
            where = drawing.placeholders.get(tag, (Path("docs"), 1))
            drawing.report.add(*where, refusal.message.removesuffix("."))
            return ""
        drawing.inserts[mark := f"<!--insert {len(drawing.inserts)}-->"] = html
        return mark

    @property
    def own_game(self) -> Rules | None:
        """The game that the site is about, if it has only one and that is its author's own."""
        alone = len(self.folders) == 1 and not self.folders[0].is_bundled
        return self.folders[0].edition.rules if alone else None

    @property
    def own_name(self) -> tuple[str, str] | None:
        """The title and description of the book that the site is about, if there is one."""
        game, jekyll = self.own_game, self.library.tools.jekyll
        if game and (game.author or self.folders[0].edition.game.based_on):
            return game.name, game.tagline
        return (
            (str(jekyll["title"]), str(jekyll.get("description", "")))
            if jekyll.get("title")
            else None
        )

    def tray(self) -> Markup:
        quick = {
            edition.id: drawn_widget(self.compendium, f"{edition.id}/quick", f"tray-{edition.id}")
            for edition in (folder.edition for folder in self.folders)
            if any(widget.name == "quick" for widget in edition.game.widgets)
        }
        roll = drawn_widget(self.compendium, "roll", "tray-roll")
        return self._render("tray", roll=roll, quick=quick)

    def styles(self) -> str:
        """The games' CSS: their bases' stylesheets, then each game's accent and own stylesheet."""
        bases = sorted({each.edition.game.based_on for each in self.folders} - {""})
        shared = ((BUNDLED_GAMES / each / "style.css").read_text("utf-8") for each in bases)
        return "".join(shared) + str(self._render("styles"))

    def _render(self, template: str, **names: object) -> Markup:
        loaded = environment.get_template(f"macros:{template}.html")
        return Markup(loaded.render(base=ROOT, folders=self.folders, **names))


@cache
def _reference() -> str:
    parts = [*public_modules(), *public_templates()]
    return environment.get_template("macros:public_names.html").render(
        parts=parts, as_html=_as_html
    )


def _as_html(text: str) -> str:
    return Writer(read(text, is_page=False)).html()


def _stamps(*folders: Path) -> dict[Path, int]:
    """When each file was last written, in linked folders too."""
    walked = (each for folder in folders for each in os.walk(folder, followlinks=True))
    files = (Path(inner, name) for inner, _, names in walked for name in names)
    return {file: file.stat().st_mtime_ns for file in files if file.is_file()}


def _stray_game(games_dir: Path) -> Path | None:
    """A game's folder near `games_dir`, or that folder itself."""
    near = (games_dir.parent.glob(pattern) for pattern in ("*/rules.yaml", "*/[!._]*/rules.yaml"))
    return next((file.parent for files in near for file in files), None)
