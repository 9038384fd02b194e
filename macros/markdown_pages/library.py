"""A site's hand-written files: the author's, and those of Rollbook's that suit the site."""

import posixpath
import re
from collections.abc import Collection, Sequence
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from urllib.parse import unquote, urlsplit

from macros.game_code import bundled_ids
from macros.markdown_pages.files import clutter_among, files_under
from macros.markdown_pages.front_matter import page_text
from macros.markdown_pages.home_tools import HomeTools
from macros.markdown_pages.settings import Settings
from macros.markdown_pages.written_page import FRONT_PAGES, WrittenPage
from macros.reading.report import Report
from macros.reading.text_files import TextFile
from rules_py.dice.notation.habits import USUAL

MARKDOWN = re.compile(r"\.(?:md|markdown|mdown|mkdn|mkd)$", re.I)
_HIDDEN = re.compile(r"(?:^|/)\.|^templates/")  # as MkDocs has it


class Library:
    """`docs` is the author's folder, then any folder whose files it may replace."""

    def __init__(
        self,
        docs: Sequence[Path] = (),
        games: Collection[str] = (),
        settings: Settings | None = None,
        report: Report | None = None,
    ) -> None:
        self.docs = docs
        self.games = games
        self.settings = settings or Settings()
        self._report = report = report or Report()
        self.tools = HomeTools(docs[0] if docs else None, report)
        self.pages: dict[str, WrittenPage] = {}
        """The pages, by their paths under `docs/`."""
        self.files: dict[str, Path] = {}
        """The other published files, by their paths under `docs/`."""
        self.clutter: dict[str, Path] = {}
        """The files that are published only if a page uses them."""
        self.left_out: set[str] = set()
        """Rollbook's pages that this site does without."""
        self.by_address: dict[str, WrittenPage] = {}
        for number, folder in enumerate(dict.fromkeys(each.resolve() for each in docs)):
            self._gather(docs[0] if not number else folder, is_own=not number)

    @cached_property
    def dead_addresses(self) -> list[str]:
        """The addresses of the pages that are left out, unless another page stands there."""
        return sorted(set(map(usual_address, self.left_out)) - self.by_address.keys())

    @cached_property
    def old_addresses(self) -> dict[str, WrittenPage]:
        """The addresses that redirect to each page: its `redirect_from`, and its file's address."""
        found = {}
        for page in self.pages.values():
            own = page.name if page.name.endswith(".html") else usual_address(page.name)
            for address in (own, *map(_as_address, page.texts("redirect_from"))):
                if address not in self.by_address and address not in self.files:
                    found[address] = page
        return found

    @cached_property
    def _by_last_name(self) -> dict[str, list[str]]:
        found: dict[str, list[str]] = {}
        for name in (*self.pages, *self.files, *self.clutter):
            found.setdefault(posixpath.basename(_bare(name)), []).append(name)
        for name, page in self.pages.items():
            for other in (*page.texts("aliases"), *page.texts("title")):
                found.setdefault(other.casefold(), []).append(name)
        return found

    def named(self, written: str, folder: str) -> str | None:
        """The file that `[[written]]` means. As in Obsidian, the nearest of that name wins."""
        wanted = _bare(written)
        if wanted.startswith(("./", "../", "/")):
            wanted = posixpath.normpath(posixpath.join("/", folder.casefold(), wanted))
        names = self._by_last_name.get(posixpath.basename(wanted), [])
        fitting = [it for it in names if f"/{_bare(it)}".endswith(f"/{wanted.lstrip('/')}")]
        fitting = [it for it in fitting if wanted[0] != "/" or _bare(it) == wanted[1:]]

        def distance(name: str) -> tuple[bool, bool, int]:
            is_manual = name in self.pages and not self.pages[name].is_own
            return is_manual, posixpath.dirname(name) != folder, name.count("/")

        return min(fitting or (names if "/" not in wanted else ()), key=distance, default=None)

    def read(self, file: Path, name: str, report: Report, is_own: bool = True) -> WrittenPage:
        """A page as this site reads it, wherever its file is."""
        text = page_text(TextFile(file, report))
        return WrittenPage(
            file=file,
            name=name,
            address=usual_address(name),
            keys=text.keys,
            body=text.body,
            site=self.tools.jekyll if is_own else {},
            is_own=is_own,
            named_by_file=is_own and self.tools.is_vault,
            breaks=is_own and (self.tools.breaks or self.settings.breaks),
            habits=self.settings.habits if is_own else USUAL,
        )

    def _gather(self, folder: Path, is_own: bool) -> None:
        found = files_under(folder, self._report)
        clutter = clutter_among(found, self.tools.left_out() if is_own else ())
        unwanted = () if is_own else self._unwanted()
        excluded = self.settings.excluded
        for name, file in sorted(found.items(), key=lambda it: "README." in it[0]):
            verdict = excluded.check_file(name).include if excluded else None
            if verdict or (verdict is None and _HIDDEN.search(name)) or name.startswith(unwanted):
                self.left_out |= set() if is_own else {name}
            elif verdict is None and clutter.match_file(name):
                self.clutter.setdefault(name, file)
            elif MARKDOWN.search(name) or _is_jekyll_page(file):
                self._add_page(self.read(file, name, self._report, is_own))
            else:
                self.files.setdefault(name, file)

    def _unwanted(self) -> tuple[str, ...]:
        absent = (f"manual/{game}-" for game in bundled_ids() if game not in self.games)
        manual = () if self.settings.manual else ("manual/",)
        return (*absent, *manual, *(() if self.games else ("characters.md",)))

    def _add_page(self, page: WrittenPage) -> None:
        if False in (page.flag("published"), page.flag("publish")):
            return
        if permalink := page.text("permalink"):
            page = replace(page, address=_as_address(permalink.removesuffix(".html")))
        elif page.name.partition("/")[0] in self.tools.collections and self.tools.is_jekyll:
            page = replace(page, address=page.address[1:])
        other = self.by_address.setdefault(page.address, page)
        if other is page:
            self.pages[page.name] = page
        elif not page.is_own:
            self.left_out |= {page.name} - self.pages.keys()
        elif page.stem == "README":
            cause = f"this page is left out, since {other.name} has its address. Rename it"
            self._report.add(page.file, 1, f"{cause}, or list it under exclude_docs", warning=True)
        else:
            cause = (
                f"{other.name} has the same address, /{page.address}. Rename or move one of them"
            )
            self._report.add(page.file, 1, cause)


def usual_address(name: str) -> str:
    """Where a page is served unless it says otherwise.

    >>> usual_address("rules/magic.md"), usual_address("rules/README.md"), usual_address("index.md")
    ('rules/magic/', 'rules/', '')
    """
    page = posixpath.splitext(name)[0]
    folder, stem = posixpath.split(page)
    return posixpath.join(folder if stem in FRONT_PAGES else page, "")


def _as_address(written: str) -> str:
    """An address from front matter, which cannot lead out of the site."""
    path = posixpath.normpath("/" + unquote(urlsplit(written).path).lstrip("/"))[1:]
    path = re.sub(r"(?:^|(?<=/))index(?:\.html)?$", "", path)
    return path if path.endswith(".html") else posixpath.join(path, "")


def _bare(name: str) -> str:
    return MARKDOWN.sub("", name).casefold()


def _is_jekyll_page(file: Path) -> bool:
    """Whether a file is HTML with front matter, which would show if it were published as it is."""
    return file.suffix == ".html" and file.read_bytes().lstrip(b"\xef\xbb\xbf").startswith(b"---")
