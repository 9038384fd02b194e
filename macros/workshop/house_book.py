"""A game's book under one set of house rules, and what `rollbook check` finds in it."""

from collections import defaultdict
from collections.abc import Callable, Mapping
from functools import cached_property

from macros.loading import NOT_LEGAL, GameFolder
from macros.pages import Page, page_makers
from macros.reading.report import Finding, Report
from macros.rules_files import RULES
from macros.search.entries import game_entries
from macros.workshop.changed_rules import ChangedRules, as_sentence
from macros.workshop.shipped import WorkshopSource
from rules_py.shapes import encode
from rules_py.words import series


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
        """What the checks have found so far, apart from the edition's own warnings."""
        edition = (self.folder or self._rules).edition
        samples = edition.rules.samples.characters
        examples, illegal, others = dict[str, str](), defaultdict[str, list[str]](list), []
        for finding in sorted(self._report.findings):
            if finding.cause in self._source.warnings:
                continue
            flaw = finding.flaw
            match flaw.path if flaw else ():
                case ("sections", _, "examples", str(key), *_) if finding.warning:
                    examples[key] = f"“{edition.links[key][0]}”"
                case ("characters", str(key)) if flaw and flaw.cause.startswith(NOT_LEGAL):
                    illegal[samples[key].called].append(flaw.cause.removeprefix(NOT_LEGAL))
                case _:
                    others.append(_in_a_gms_words(finding))
        if examples:
            left_out = series(examples.values())
            others.append(f"The book leaves out examples that no longer play out: {left_out}.")
        for name, problems in illegal.items():
            others.append(f"The ready-made {name} is not legal now. {' '.join(problems)}")
        return list(dict.fromkeys(filter(None, others)))


def _in_a_gms_words(finding: Finding) -> str:
    cause = as_sentence(finding.flaw.cause if finding.flaw else finding.cause)
    if not finding.warning:
        return f"Part of the book cannot be drawn under these rules. {cause}"
    # The copy lacks the site's other pages, so a warning of a dead link here means nothing.
    return cause if finding.file.name == RULES else ""
