"""A game's copy in the browser, and the editions and books that house rules make of it."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import cached_property, lru_cache
from pathlib import Path
from tempfile import TemporaryDirectory

import yaml

from macros.house_rulings import HOUSE_RULINGS, read_house_rulings
from macros.loading import GameFolder, read_folder
from macros.pages import Page, page_makers
from macros.reading.report import Finding, Report
from macros.rules_files import RULES
from macros.search.entries import game_entries
from macros.stories import with_stories
from macros.workshop.cards import cards_of
from macros.workshop.fitting import Fit, Fitter, as_sentence
from macros.workshop.source import WorkshopSource, game_path
from rules_py.compendium import Compendium
from rules_py.editions import Edition
from rules_py.house_rules import HouseRules, HouseRulings
from rules_py.shapes import decode, encode

RULINGS_HEADER = (
    "# Your own rulings, and the edition's that you have struck. All of it is plain text.\n"
)


@lru_cache(maxsize=4)
def press_for(compendium: Compendium, game: str) -> "Press":
    return Press(compendium.edition(game), decode(WorkshopSource, compendium.sources[game]))


class Press:
    def __init__(self, edition: Edition, source: WorkshopSource) -> None:
        self.edition = edition
        self.source = source
        self.values = {each.path: each for each in source.values}
        self.cards = cards_of(source.values)
        self._text = str(source.files[f"{game_path(edition.id)}/{RULES}"])
        self._fit = lru_cache(maxsize=8)(lambda changes: self._fitter.fit(dict(changes)))
        self._printings: dict[str, Printing] = {}
        self.unchanged = Fit(edition, self._text, {})
        self._last_worded = "", edition

    @cached_property
    def _unpacked(self) -> TemporaryDirectory[str]:
        folder = TemporaryDirectory(prefix="rollbook-workshop-")
        self.source.unpack(Path(folder.name))
        return folder

    @property
    def root(self) -> Path:
        return Path(self._unpacked.name)

    @property
    def path(self) -> Path:
        return self.root / game_path(self.edition.id)

    @cached_property
    def _fitter(self) -> Fitter:
        return Fitter(self.path, self.edition, self._text, self.source.values)

    def fit(self, house: HouseRules) -> Fit:
        return self._fit(tuple(sorted(house.changes.items()))) if house.changes else self.unchanged

    def files(self, house: HouseRules) -> dict[str, str]:
        """The files of the game's folder that a set changes, by name."""
        site = read_house_rulings(self.path, Report(), None) or HouseRulings()
        struck = dict.fromkeys((*site.struck, *house.struck))
        rulings = encode(HouseRulings(rulings=site.rulings | house.rulings, struck=tuple(struck)))
        for ruling in rulings["rulings"].values():  # half of an emoji cannot be put into a file
            ruling |= {key: text.encode(errors="replace").decode() for key, text in ruling.items()}
        rulings["struck"] = [each for each in struck if each in self.source.entries]
        text = yaml.safe_dump(rulings, allow_unicode=True, sort_keys=False, default_style='"')
        return {RULES: self.fit(house).text, HOUSE_RULINGS: RULINGS_HEADER + text}

    def worded(self, house: HouseRules, printing: "Printing | None") -> Edition:
        """For its rules' titles and briefs. Until a set's book is read, its last one's stand in."""
        if printing is None:
            return self.edition
        if printing.is_read and printing.folder:
            self._last_worded = house.id, printing.folder.edition
        return self._last_worded[1] if self._last_worded[0] == house.id else self.edition

    def printing(self, house: HouseRules) -> "Printing":
        if house.checksum not in self._printings:
            last = dict(list(self._printings.items())[-1:])
            self._printings = last | {house.checksum: Printing(self, house)}
        return self._printings[house.checksum]


class Printing:
    """The book under one set. Each part is made when it is first asked for."""

    def __init__(self, press: Press, house: HouseRules) -> None:
        self._press = press
        self._house = house
        self._report = Report()
        self._pages: dict[str, Page] = {}

    @cached_property
    def folder(self) -> GameFolder | None:
        """None if the changes, which fit the rules, break the random tables or the book."""
        press = self._press
        library, files = press.source.library(press.root), press.files(self._house)
        folder = read_folder(press.path, press.source.code, self._report, library, files)
        if folder is None:
            return None
        folder = replace(folder, edition=replace(folder.edition, workshop=press.edition.workshop))
        return with_stories(folder)

    def read(self) -> GameFolder | None:
        return self.folder

    @property
    def is_read(self) -> bool:
        return "folder" in vars(self)

    @property
    def data(self) -> dict[str, object]:
        """The edition, as the engine reads it. A table can be played even if there is no book."""
        if self.folder:
            return self.folder.data
        edition = self._press.fit(self._house).edition
        book = {"links": edition.links, "briefs": {}, "stories": {}, "workshop": edition.workshop}
        return {"code": self._press.source.code.package, "rules": encode(edition.rules), **book}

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
        """What `rollbook check` says of the parts so far, and does not say of the edition."""
        known = self._press.source.warnings
        found = (each for each in sorted(self._report.findings) if each.cause not in known)
        return list(dict.fromkeys(filter(None, map(self._in_a_gms_words, found))))

    def _in_a_gms_words(self, finding: Finding) -> str:
        edition, flaw = self.folder.edition if self.folder else self._press.edition, finding.flaw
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
