"""A game's data, gathered from the files that hold it, with its texts filled in."""

from collections.abc import Iterable, Mapping
from dataclasses import fields
from functools import partial
from pathlib import Path

from macros.reading.report import Report
from macros.reading.sources import Place, Source
from macros.reading.templating import filled, has_blanks, with_texts
from rules_py.flaws import Misfit
from rules_py.rules import Rules
from rules_py.shapes import Flaw, decode, encode
from rules_py.shapes import Path as Keys

RULES = "rules.yaml"
# How long a chain of texts in the rules may be, where each is filled in from the next.
FILLING_ROUNDS = 3
# The key that names the pages of docs/ which are the game's chapters. The engine never sees it.
CHAPTERS = "chapters"


class RulesFiles:
    """`rules.yaml`, and the other files that each fill one part of a game's rules.

    `edited` replaces the text of `rules.yaml`.
    """

    def __init__(
        self, folder: Path, report: Report, adventures: Mapping[str, Source], edited: str | None
    ) -> None:
        self._main = Source(folder / RULES, report, text=edited)
        self._samples = Source(folder / "samples.yaml", report, optional=True)
        self._adventures = adventures
        self._reported: set[Keys] = set()
        self._met_blanks = False
        self.chapters: dict[str, Place] = {}
        """Once the rules are read, each pattern for pages of `docs/`, and where it is written."""

    def place(self, *keys: str | int) -> Place:
        """Where the value that these keys lead to is written."""
        match keys:
            case ("samples", *inner):
                return Place(self._samples, tuple(inner))
            case ("adventures", str(key), *inner) if key in self._adventures:
                return Place(self._adventures[key], tuple(inner))
        return Place(self._main, keys)

    def report(self, flaws: Iterable[Flaw], preface: str = "") -> None:
        for flaw in flaws:
            place = self.place(*flaw.path)
            if place.source.data is not None:  # an unreadable file has had its own error
                (place.warn if flaw.warning else place.error)(preface + flaw.cause)

    def read(self, shape: type[Rules]) -> Rules | None:
        """The rules. Returns None only after it has reported why."""
        data = self._main.data
        if isinstance(data, dict) and CHAPTERS not in (each.name for each in fields(shape)):
            listed, others = self._main.divided([CHAPTERS])
            written = (listed.decoded(dict[str, list[str]]) or {}).get(CHAPTERS, [])
            self.chapters = {it: self.place(CHAPTERS, at) for at, it in enumerate(written)}
            data = others.data
        if isinstance(data, dict):
            adventures = {key: it.data for key, it in self._adventures.items()}
            data = {**data, "samples": self._samples.data, "adventures": adventures}
        try:
            rules = decode(shape, data, from_text=True)
        except Misfit as misfit:
            self.report(misfit.flaws)
            rules = misfit.value
            self._reported = {flaw.path for flaw in misfit.flaws}
        return rules and self._filled_in(rules)

    def _filled_in(self, rules: Rules) -> Rules | None:
        data = encode(rules)
        for rounds_left in reversed(range(FILLING_ROUNDS)):
            self._met_blanks = False
            data = with_texts(data, partial(self._filled, rules, not rounds_left))
            if not self._met_blanks:
                break
            try:
                rules = decode(type(rules), data)
            except Misfit as misfit:
                new = (flaw for flaw in misfit.flaws if flaw.path not in self._reported)
                self.report(new, "once it is filled in, ")
                return None
        return rules

    def _filled(self, rules: Rules, last: bool, written: str, keys: Keys) -> str:
        if not has_blanks(written):
            return written
        self._met_blanks = True
        names: dict[str, object] = {"rules": rules}
        if keys[0] == "adventures":
            names["adventure"] = rules.adventures[str(keys[1])]
        text = filled(written, names, self.place(*keys))
        if last and has_blanks(text):
            self.place(*keys).error("this text is filled in from itself, so it never ends")
        return text
