"""The browser's copy of a game's folder, and the rules, files and book that a set makes of it."""

from dataclasses import replace
from functools import cached_property, lru_cache, partial
from pathlib import Path
from tempfile import TemporaryDirectory

import yaml

from macros.house_rulings import HOUSE_RULINGS, read_house_rulings
from macros.loading import GameFolder, read_folder
from macros.reading.report import Report
from macros.rules_files import RULES
from macros.stories import with_stories
from macros.workshop.cards import cards_of
from macros.workshop.changed_rules import ChangedRules, RulesChanger
from macros.workshop.house_book import HouseBook
from macros.workshop.shipped import WorkshopSource, game_path
from rules_py.compendium import Compendium
from rules_py.editions import Edition
from rules_py.house_rules import HouseRules, HouseRulings
from rules_py.shapes import decode, encode

RULINGS_HEADER = (
    "# Your own rulings, and the edition's that you have struck. All of it is plain text.\n"
)


@lru_cache(maxsize=4)
def copy_of(compendium: Compendium, game: str) -> "GameCopy":
    return GameCopy(compendium.edition(game), decode(WorkshopSource, compendium.sources[game]))


class GameCopy:
    def __init__(self, edition: Edition, source: WorkshopSource) -> None:
        self.edition = edition
        self.source = source
        self.values = {each.path: each for each in source.values}
        self.cards = cards_of(source.values)
        text = str(source.files[f"{game_path(edition.id)}/{RULES}"])
        self.unchanged = ChangedRules(edition, text, {})
        self._changed = lru_cache(maxsize=32)(lambda changes: self._changer.apply(dict(changes)))
        self._books: dict[str, HouseBook] = {}
        self._last_worded = "", edition

    def rules_under(self, house: HouseRules) -> ChangedRules:
        changes = tuple(sorted(house.changes.items()))
        return self._changed(changes) if changes else self.unchanged

    def files_under(self, house: HouseRules) -> dict[str, str]:
        """The text of each file that a set changes in the game's folder, by the file's name."""
        site = read_house_rulings(self._path, Report(), None) or HouseRulings()
        struck = dict.fromkeys((*site.struck, *house.struck))
        written = {key: it for key, it in house.rulings.items() if not it.is_blank}
        rulings = encode(HouseRulings(rulings=site.rulings | written, struck=tuple(struck)))
        for ruling in rulings["rulings"].values():  # half of an emoji cannot be put into a file
            ruling |= {key: text.encode(errors="replace").decode() for key, text in ruling.items()}
        rulings["struck"] = [each for each in struck if each in self.source.entries]
        text = yaml.safe_dump(rulings, allow_unicode=True, sort_keys=False, default_style='"')
        return {RULES: self.rules_under(house).text, HOUSE_RULINGS: RULINGS_HEADER + text}

    def book_under(self, house: HouseRules) -> HouseBook:
        """Two books are kept, for the set that is in force and the set that is being edited."""
        if house.checksum not in self._books:
            book = HouseBook(partial(self._read, house), self.rules_under(house), self.source)
            self._books = dict(list(self._books.items())[-1:]) | {house.checksum: book}
        return self._books[house.checksum]

    def worded(self, house: HouseRules, book: HouseBook | None) -> Edition:
        """The edition whose titles and briefs to show beside a set's values.

        A book takes a while to read after each edit. Meanwhile the set's last book stands in.
        """
        if book is None:
            return self.edition
        if book.is_read and book.folder:
            self._last_worded = house.id, book.folder.edition
        return self._last_worded[1] if self._last_worded[0] == house.id else self.edition

    def _read(self, house: HouseRules, report: Report) -> GameFolder | None:
        library, files = self.source.library(Path(self._root.name)), self.files_under(house)
        folder = read_folder(self._path, self.source.code, report, library, files)
        if folder is None:
            return None
        edition = replace(folder.edition, workshop=self.edition.workshop)
        return with_stories(replace(folder, edition=edition))

    @cached_property
    def _root(self) -> TemporaryDirectory[str]:
        root = TemporaryDirectory(prefix="rollbook-workshop-")
        self.source.unpack(Path(root.name))
        return root

    @property
    def _path(self) -> Path:
        return Path(self._root.name, game_path(self.edition.id))

    @cached_property
    def _changer(self) -> RulesChanger:
        return RulesChanger(self._path, self.edition, self.unchanged.text, self.source.values)
