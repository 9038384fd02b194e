"""The site's menu: what `nav` lists, with the games, and with every other page where it belongs."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from posixpath import basename, commonpath, dirname
from typing import Any
from urllib.parse import quote

import yaml

from macros.addresses import ROOT
from macros.markdown_pages.links import Links
from macros.markdown_pages.order import Rank, page_of_folder, rank
from macros.markdown_pages.written_page import WrittenPage, title_of_file
from macros.pages import Page
from macros.site import Site
from site_build.project import BUNDLED_CONFIG

# As in mkdocs.yml: each entry is a file, or one title with a file or with more entries.
Nav = list[Any]


@dataclass(eq=False)
class Entry:
    """A page, a section, or a page that has others under it."""

    title: str
    href: str = ""
    page: Page | None = None
    children: list["Entry"] = field(default_factory=list)
    folder: str | None = None
    """The folder of `docs/` that the entry holds, or that its page is in."""
    rank: Rank = field(default_factory=lambda: rank(None, ""))

    def walk(self) -> Iterator["Entry"]:
        yield self
        for child in self.children:
            yield from child.walk()


def site_menu(nav: Nav | None, site: Site, warn: Callable[[str, str], None]) -> list[Entry]:
    """`warn` is given each entry of `nav` that leads nowhere, and the cause."""
    maker = _Maker(site, warn)
    listed = maker.from_nav(nav or yaml.safe_load(BUNDLED_CONFIG.read_text("utf-8"))["nav"])
    games = [
        Entry(
            folder.edition.rules.name,
            children=[maker.of_page(it) for it in site.pages[folder.edition.id] if it.listed],
            folder=folder.edition.id,
        )
        for folder in site.folders
    ]
    others = maker.of_other_pages([*listed, *games])
    home = [each for each in others if each.page and not each.page.address]
    listed, unlisted = [*home, *listed], (each for each in others if each not in home)
    return [*listed[:1], *games, *unlisted, *listed[1:]]


class _Maker:
    def __init__(self, site: Site, warn: Callable[[str, str], None]) -> None:
        self.site = site
        self.library = site.library
        self.links = Links(site.library, site.by_address)
        self.warn = warn
        self.placed: set[str] = set()
        """The addresses of the pages that have an entry."""

    def from_nav(self, nav: Iterable[Any]) -> list[Entry]:
        found = []
        for each in nav:
            for title, target in each.items() if isinstance(each, dict) else [("", each)]:
                if isinstance(target, list | dict):
                    found += self._section(str(title), target)
                else:
                    found += self._listed(str(title), str(target))
        return found

    def of_page(self, page: Page) -> Entry:
        self.placed.add(page.address)
        return Entry(page.title, ROOT + quote(page.address), page)

    def of_other_pages(self, sections: list[Entry]) -> list[Entry]:
        """Make entries for the pages that `nav` omits.

        A page in a section's folder joins that section.
        """
        homes = {
            it.folder: it
            for top in reversed(sections)
            for it in reversed(list(top.walk()))
            if it.folder and it.children
        }
        pages = {name: it for name, it in self.library.pages.items() if self._belongs(it, homes)}
        entries = {name: self._written(page) for name, page in pages.items()}
        root = Entry("")
        folders, parents = {"": root, **homes}, _parents(pages)
        children: dict[Entry, list[Entry]] = {}
        placed: set[Entry] = set()

        def place(entry: Entry, parent: Entry) -> None:
            if entry not in placed and entry is not parent:
                placed.add(entry)
                children.setdefault(parent, []).append(entry)

        def of_folder(folder: str) -> Entry:
            if folder not in folders:
                own, name = page_of_folder(folder, pages), basename(folder)
                entry = entries[own.name] if own else Entry(title_of_file(name))
                entry.rank, folders[folder] = rank(own, name), entry
                if not own or own.name not in parents:
                    place(entry, of_folder(dirname(folder)))
            return folders[folder]

        for name, entry in entries.items():
            place(entry, entries[parents[name]] if name in parents else of_folder(dirname(name)))
        for parent, inner in children.items():
            parent.children += sorted(inner, key=lambda each: each.rank)
        return root.children

    def _section(self, title: str, inner: Any) -> list[Entry]:
        children = self.from_nav([inner] if isinstance(inner, dict) else inner)
        folders = [each.folder for each in children if each.folder is not None]
        folder = commonpath(folders) if folders else None
        return [Entry(title, children=children, folder=folder)] if children else []

    def _listed(self, title: str, target: str) -> list[Entry]:
        if target in self.library.left_out:
            return []
        is_elsewhere = "://" in target or target.startswith(("mailto:", "/"))
        found = self.links.at(target.strip("/"))
        if found and found.href and (written := self.library.pages.get(target.strip("/"))):
            entry = self._written(written)
            entry.title, entry.folder = title or entry.title, dirname(written.name)
            return [entry]
        href = (found and found.href) or (target if is_elsewhere else "")
        if not href:
            self.warn(target, f"nav lists “{target}”, and docs/ has no such page")
        page = self.site.by_address.get(href.removeprefix(ROOT)) if href else None
        return [Entry(title or (page.title if page else target), href, page)] if href else []

    def _written(self, written: WrittenPage) -> Entry:
        page = self.site.by_address.get(written.address)
        self.placed.add(written.address)
        title = page.title if page else written.title
        href = self.links.to_page(written).href or ""
        return Entry(
            title,
            href,
            page,
            rank=rank(written, title if "parent" in written.keys else written.stem),
        )

    def _belongs(self, page: WrittenPage, homes: dict[str, Entry]) -> bool:
        """Whether to add a page.

        Rollbook's own pages only join a folder that `nav` already lists.
        """
        unlisted = self.library.settings.unlisted
        is_kept_out = page.flag("nav_exclude") or (unlisted and unlisted.match_file(page.name))
        is_wanted = page.is_own or dirname(page.name) in homes
        return is_wanted and not is_kept_out and page.address not in self.placed


def _parents(pages: dict[str, WrittenPage]) -> dict[str, str]:
    """For each page that names its `parent` by title, as in Jekyll, that parent's file."""
    by_title: dict[str, list[WrittenPage]] = {}
    for page in pages.values():
        by_title.setdefault(page.title, []).append(page)
    parents: dict[str, str] = {}

    def fit(page: WrittenPage, parent: WrittenPage) -> tuple[bool, int]:
        is_grandchild = parent.text("parent") == page.text("grand_parent")
        return is_grandchild, len(commonpath([page.address or ".", parent.address or "."]))

    for name, page in pages.items():
        named = [each for each in by_title.get(page.text("parent"), ()) if each is not page]
        if named and page.text("parent"):
            above = parent = max(named, key=lambda each: fit(page, each)).name
            while above in parents:
                above = parents[above]
            parents |= {name: parent} if above != name else {}  # two may name each other
    return parents
