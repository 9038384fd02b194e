"""A game's book under one set of house rules, and what `rollbook check` finds in it."""

from collections.abc import Callable, Mapping
from functools import cached_property

from macros.loading import GameFolder
from macros.pages import Page, page_makers
from macros.reading.report import Finding, Report
from macros.rules_files import RULES
from macros.search.entries import game_entries
from macros.workshop.changed_rules import ChangedRules, as_sentence
from macros.workshop.shipped import WorkshopSource
from rules_py.shapes import encode


class HouseBook:
    """The folder is read, and each page is drawn, only when it is first asked for."""

    def __init__(
        self,
        read: Callable[[Report], GameFolder | None],
        rules: ChangedRules,
        source: WorkshopSource,
    ) -> None:
        self._read = read
        self._rules = rules
        self._source = source
        self._report = Report()
        self._pages: dict[str, Page] = {}

    @cached_property
    def folder(self) -> GameFolder | None:
        """None if changes that fit the rules break the random tables or the book."""
        return self._read(self._report)

    def read(self) -> GameFolder | None:
        """Read the folder now. It is the longest step, so callers give it a turn of its own."""
        return self.folder

    @property
    def is_read(self) -> bool:
        return "folder" in vars(self)

    @property
    def data(self) -> dict[str, object]:
        """The edition, as the engine reads it. A table can be played even if there is no book."""
        if self.folder:
            return self.folder.data
        edition = self._rules.edition
        book = {"links": edition.links, "briefs": {}, "stories": {}, "workshop": edition.workshop}
        return {"code": self._source.code.package, "rules": encode(edition.rules), **book}

    @cached_property
    def _makers(self) -> Mapping[str, Callable[[], Page]]:
        return page_makers(self.folder) if self.folder else {}

    @property
    def undrawn(self) -> list[str]:
        return [address for address in self._makers if address not in self._pages]

    def page(self, address: str) -> Page | None:
        if address in self._makers and address not in self._pages:
            self._pages[address] = self._makers[address]()
        return self._pages.get(address)

    def search_entries(self) -> list[dict[str, object]]:
        pages = [page for address in self._makers if (page := self.page(address))]
        return [each.as_data() for each in game_entries(self.folder, pages)] if self.folder else []

    def findings(self) -> list[str]:
        """What the checks have found so far, apart from what they also find in the edition."""
        known = self._source.warnings
        found = (each for each in sorted(self._report.findings) if each.cause not in known)
        return list(dict.fromkeys(filter(None, map(self._in_a_gms_words, found))))

    def _in_a_gms_words(self, finding: Finding) -> str:
        edition, flaw = (self.folder or self._rules).edition, finding.flaw
        match flaw.path if flaw else ():
            case ("sections", _, "examples", str(key), *_) if finding.warning:
                title = edition.links[key][0]
                return f"The example “{title}” no longer plays out, so the book leaves it out."
            case ("characters", str(key)) if flaw and key in edition.rules.samples.characters:
                name = edition.rules.samples.characters[key].called
                return f"{name}: {flaw.cause}"
        cause = as_sentence(flaw.cause if flaw else finding.cause)
        if not finding.warning:
            return f"Part of the book cannot be drawn under these rules. {cause}"
        # The copy lacks the site's other pages, so a warning of a dead link here means nothing.
        return cause if finding.file.name == RULES else ""
