"""Where a link leads, whichever way it is written."""

import posixpath
import re
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, replace
from difflib import get_close_matches
from pathlib import Path
from urllib.parse import quote, unquote

from macros.addresses import ROOT, is_elsewhere, no_such_file
from macros.markdown.nodes import WIKI
from macros.markdown_pages.library import MARKDOWN, Library, usual_address
from macros.markdown_pages.written_page import WrittenPage

# Every site has these, beside its pages.
_BUILT = ("licenses.txt", "manifest.webmanifest", "release.json", "search.json", "sitemap.xml")


@dataclass(frozen=True)
class Found:
    href: str | None
    """The link's address, or None if the link is written as plain words."""
    page: WrittenPage | None = None
    anchor: str = ""
    file: Path | None = None
    fault: str = ""


class Links:
    """`generated` has the addresses of the games' pages.

    `chapters` has the pages that games have taken and filled in, by their paths under `docs/`.
    """

    def __init__(
        self,
        library: Library,
        generated: Collection[str] = (),
        chapters: Mapping[str, WrittenPage] | None = None,
    ) -> None:
        self.library = library
        self.generated = generated
        self.pages = {**library.pages, **(chapters or {})}
        self.used: set[str] = set()
        """The files of `docs/` that links have led to."""
        self.included: set[Path] = set()
        """The files, other than pages, whose text has been included in a page."""

    def find(self, written: str, origin: WrittenPage | None, as_served: bool = False) -> Found:
        """Follow a link that is written in the page `origin`.

        If the link is `as_served`, as links in HTML are, it is tried from the page's address first,
        and then from the page's file.
        """
        target, _, fragment = written.partition("#")
        if written.startswith(WIKI):
            found = self.by_name(unquote(target.removeprefix(WIKI)), origin)
        elif re.match("(rule|ruling|page):", written):
            return Found(None, fault=f"only a game's chapter can link to “{unquote(written)}”")
        elif is_elsewhere(written) or not (origin or target.startswith("/")):
            return Found(written)
        elif target:
            found = self._by_path(target, origin, as_served)
        else:
            found = self.to_page(origin) if origin else Found("")
        return self.at_anchor(found, fragment) if fragment and found.href else found

    def by_name(self, name: str, origin: WrittenPage | None) -> Found:
        if not name:
            return self.to_page(origin) if origin else Found("")
        if found := self.library.named(name, posixpath.dirname(origin.name) if origin else ""):
            return self.to_file(found)
        stems = {page.stem.casefold(): page.stem for page in self.pages.values() if page.is_own}
        close = get_close_matches(name.casefold(), stems, n=1, cutoff=0.8)
        hint = f". Did you mean “{stems[close[0]]}”?" if close else ""
        return Found(None, fault=f"no page or file is called “{name}”{hint}")

    def to_page(self, page: WrittenPage) -> Found:
        if re.match("https?://", elsewhere := page.text("redirect_to")):
            return Found(elsewhere)
        return Found(ROOT + quote(page.address), page)

    def to_file(self, name: str) -> Found:
        """A page or another file, by its path under `docs/`."""
        if name in self.pages:
            return self.to_page(self.pages[name])
        file = self.library.files.get(name) or self.library.clutter[name]
        if MARKDOWN.search(name):
            cause = f"{name} is not published. To publish it, put !{name} under exclude_docs"
            return Found(None, file=file, fault=cause)
        return Found(ROOT + quote(name), file=file)

    def at_anchor(self, found: Found, fragment: str) -> Found:
        written = unquote(fragment)
        anchor = found.page.document.anchor(written) if found.page else None
        if anchor:
            return replace(found, href=f"{found.href}#{quote(anchor, safe=':')}", anchor=anchor)
        is_for_a_script = written in ("top", "/") or (
            found.page and "data-widget" in found.page.body
        )
        if found.page and not is_for_a_script:
            alike = [it for it in found.page.document.targets if it[:2] == written[:2]]
            close = get_close_matches(written, alike, n=1, cutoff=0.75)
            hint = f". Did you mean “#{close[0]}”?" if close else ""
            fault = f"{found.page.name} has no heading or block “#{written}”{hint}"
            return replace(found, fault=fault)
        return replace(found, href=f"{found.href}#{fragment}")

    def is_generated(self, address: str) -> bool:
        game, _, name = address.partition("/")
        is_data = game in self.library.games and re.fullmatch(
            r"rules\.json|\w+\.schema\.json", name
        )
        return address in self.generated or address in _BUILT or bool(is_data)

    def _by_path(self, target: str, origin: WrittenPage | None, as_served: bool) -> Found:
        written, mark, query = target.partition("?")
        path = unquote(written).replace("\\", "/")
        tried = list(self._places(path, origin, as_served))
        for place in tried:
            if found := self.at(place):
                return replace(found, href=found.href and found.href + mark + query)
        if self.library.tools.is_vault and origin and (name := self.library.named(path, "")):
            return self.to_file(name)
        if posixpath.splitext(path)[1] not in ("", ".html"):
            near = [folder / place for place in tried for folder in self.library.docs[:1]]
            fault = no_such_file(path, near, "docs/")
        else:
            addresses = [*self.library.by_address, *self.generated]
            close = get_close_matches(posixpath.join(*tried[:1], ""), addresses, n=1, cutoff=0.8)
            fault = f"there is no page “{path}”" + (
                f". Did you mean “/{close[0]}”?" if close else ""
            )
        return Found(ROOT + target.lstrip("/") if path[:1] == "/" else target, fault=fault)

    def _places(self, path: str, origin: WrittenPage | None, as_served: bool) -> Iterator[str]:
        """The paths under the site's root that a link may mean, the likeliest first."""
        if path.startswith("/") or origin is None:
            bases = (self.library.settings.base, str(self.library.tools.jekyll.get("baseurl", "")))
            starts = (f"/{each.strip('/')}/" for each in ("", *bases))
            inside = (f"{path}/".removeprefix(start) for start in starts)
            places = [each.lstrip("/") for each in inside]
        else:
            folders = [posixpath.dirname(origin.name), origin.address]
            is_address = as_served or not posixpath.splitext(path)[1]
            places = [posixpath.join(it, path) for it in (folders[::-1] if is_address else folders)]
        for place in dict.fromkeys(posixpath.normpath(each or ".") for each in places):
            if not place.startswith(".."):
                yield "" if place == "." else place

    def at(self, place: str) -> Found | None:
        """Find the page or file at a path under the site's root. The path may be an address."""
        library = self.library
        if place in self.pages or place in library.files or place in library.clutter:
            return self.to_file(place)
        is_file = MARKDOWN.search(place) or place.endswith(".html")
        address = usual_address(place) if is_file else posixpath.join(place, "")
        old = library.old_addresses
        if page := library.by_address.get(address) or old.get(address) or old.get(place):
            return self.to_file(page.name)
        if f"{address}index.html" in library.files or self.is_generated(address):
            return Found(ROOT + quote(address))
        if self.is_generated(place):
            return Found(ROOT + quote(place))
        return Found(None) if address in library.dead_addresses else None
