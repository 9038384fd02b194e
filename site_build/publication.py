"""All that Rollbook adds to a site, with no word of MkDocs."""

import json
from functools import cached_property

from markupsafe import Markup

from macros.addresses import ROOT
from macros.pages import Page
from macros.schemas import game_schemas
from macros.search.entries import Entry, game_entries
from macros.site import Site
from site_build.bundle.assets import gather_assets
from site_build.bundle.cache import digest
from site_build.docs import Docs

# These are bundled, not published as they are.
SOURCE_FOLDERS = ("assets/scripts/", "assets/styles/")


class Publication:
    def __init__(self, site: Site, docs: Docs, theme_styles: bytes, relays: list[str]) -> None:
        self.relays = relays
        self.site = site
        self.pages = {source_name(page): page for pages in site.pages.values() for page in pages}
        self.docs = docs
        sources = {
            name.removeprefix("assets/"): content
            for name, content in docs.files.items()
            if name.startswith(SOURCE_FOLDERS)
        }
        sources["styles/material.css"] = theme_styles
        sources["styles/games.css"] = (site.styles() + docs.styles()).encode()
        self.assets = gather_assets(sources, site.folders)

    @cached_property
    def release(self) -> str:
        """A name for this text with this engine."""
        pages = {name: page.html.encode() for name, page in self.pages.items()}
        names = dict.fromkeys([*self.assets.files, *self.relays], b"")
        return digest(self.docs.files, pages, names)

    @cached_property
    def tray(self) -> Markup:
        return self.site.tray()

    def data_files(self) -> dict[str, str]:
        files: dict[str, object] = {"release.json": {"release": self.release}}
        for folder in self.site.folders:
            game = folder.edition.id
            files[f"{game}/rules.json"] = folder.data["rules"]
            for name, schema in game_schemas(folder.edition.game).items():
                files[f"{game}/{name}.schema.json"] = schema
        return {
            name: json.dumps(data, ensure_ascii=False, indent=2) for name, data in files.items()
        }

    def search_index(self, page_entries: list[Entry]) -> str:
        of_games = (
            entry
            for folder in self.site.folders
            for entry in game_entries(folder, self.site.pages[folder.edition.id])
        )
        entries = [entry.as_data() for entry in (*of_games, *page_entries)]
        return json.dumps(entries, ensure_ascii=False, separators=(",", ":"))

    def navigation(self) -> list[dict[str, object]]:
        return [
            {
                folder.edition.rules.name: [
                    {page.title: source_name(page)}
                    for page in self.site.pages[folder.edition.id]
                    if page.listed
                ]
            }
            for folder in self.site.folders
        ]

    def finished(self, html: str, source: str, root: str) -> str:
        """A whole page with its widgets in, and its links made relative to `root`."""
        if page := self.pages.get(source):
            for mark, insert in page.inserts.items():
                html = html.replace(mark, insert)
        return self.docs.unlinked_html(html).replace(ROOT, root)


def source_name(page: Page) -> str:
    return f"{page.address}index.md"
