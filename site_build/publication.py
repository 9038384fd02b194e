"""Everything that Rollbook adds to a site. This module knows nothing of MkDocs."""

import json
import re
from functools import cached_property
from pathlib import Path

from markupsafe import Markup

from macros.addresses import ROOT
from macros.pages import Page
from macros.schemas import game_schemas
from macros.search.entries import game_entries, page_entries
from macros.site import Site
from site_build.bundle.assets import gather_assets
from site_build.bundle.cache import digest
from site_build.contents import ALL_PAGES, Contents

# These are bundled, not published as they are.
SOURCE_FOLDERS = ("assets/scripts/", "assets/styles/")


def bundle_sources(site: Site, theme_styles: bytes) -> dict[str, bytes]:
    sources = {
        name.removeprefix("assets/"): file.read_bytes() if isinstance(file, Path) else file
        for name, file in site.files.items()
        if name.startswith(SOURCE_FOLDERS)
    }
    # Widgets are drawn in the browser too, where only a style can take a dead link away.
    dead = ["a:not([href])", *(f'a[href$="/{it}"]' for it in site.library.dead_addresses)]
    own = f"{site.styles()}.rb-widget :is({', '.join(dead)}) {{ display: none; }}"
    return sources | {"styles/material.css": theme_styles, "styles/games.css": own.encode()}


class Publication:
    def __init__(
        self, site: Site, contents: Contents, theme_styles: bytes, relays: list[str]
    ) -> None:
        self.relays = relays
        self.site = site
        self.contents = contents
        self.pages = dict(site.by_address)
        if contents.is_large:
            self.pages[ALL_PAGES] = Page(
                ALL_PAGES, "All pages", "written", "<h1>All pages</h1>", {}
            )
        self.assets = gather_assets(bundle_sources(site, theme_styles), site)
        dead = "|".join(re.escape(ROOT + address) for address in site.library.dead_addresses)
        self._dead_link = re.compile(rf'<a href="(?:{dead or "(?!)"})(?:#[^"]*)?"')

    @cached_property
    def release(self) -> str:
        """The release's id: a hash of the pages, the menu, the relays and the engine."""
        pages = {address: page.whole_html.encode() for address, page in self.pages.items()}
        menu = " ".join(f"{each.title} {each.href}" for each in self.contents.root.walk())
        return digest(pages, dict.fromkeys([*self.assets.files, *self.relays, menu], b""))

    @cached_property
    def tray(self) -> Markup:
        return self.site.tray()

    def files(self) -> dict[str, Path | bytes | str]:
        """Every file to publish other than the pages, by address."""
        data: dict[str, object] = {"release.json": {"release": self.release}}
        for folder in self.site.folders:
            game = folder.edition.id
            data[f"{game}/rules.json"] = folder.data["rules"]
            for name, schema in game_schemas(folder.edition.game).items():
                data[f"{game}/{name}.schema.json"] = schema
        return {
            **self.site.redirects,
            **{at: it for at, it in self.site.files.items() if not at.startswith(SOURCE_FOLDERS)},
            **self.assets.files,
            **{at: json.dumps(it, ensure_ascii=False, indent=2) for at, it in data.items()},
        }

    def optional_files(self) -> list[str]:
        """The pictures and other files that reading can do without, the most wanted first.

        Files that pages use come before the others, and within each group the smallest come first.
        """
        site, used = self.site, self.site.used_files
        needed = {each for each in used if each.endswith((".css", ".js"))}
        sizes = {
            address: file.stat().st_size if isinstance(file, Path) else len(file)
            for address, file in site.files.items()
            if address not in needed and not address.startswith((*SOURCE_FOLDERS, "assets/icon"))
        }
        return sorted(sizes, key=lambda address: (address not in used, sizes[address]))

    def redrawn(self, page: Page, markdown: str) -> Page:
        if page.written and not page.game:
            self.pages[page.address] = self.site.page_from(page.written.with_markdown(markdown))
        return self.pages[page.address]

    def search_index(self) -> str:
        site = self.site
        found = [
            it for each in site.folders for it in game_entries(each, site.pages[each.edition.id])
        ]
        found += [it for page in self.pages.values() if not page.game for it in page_entries(page)]
        entries = [entry.as_data() for entry in found]
        return json.dumps(entries, ensure_ascii=False, separators=(",", ":"))

    def finished(self, html: str, root: str) -> str:
        """A whole page, with its links made relative to `root`."""
        return self._dead_link.sub("<a", html).replace(ROOT, root)
