"""Makes those changes of a set that fit the edition, and says why each of the others does not."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from os.path import commonprefix
from pathlib import Path

from macros.adventures import read_adventures
from macros.reading.report import Report
from macros.reading.sources import Source
from macros.rules_files import RulesFiles
from macros.workshop.values import Value
from macros.workshop.yaml_edits import NewValue, edited
from rules_py.editions import Edition
from rules_py.errors import Refusal
from rules_py.flaws import Flaw

# A stranger's set may be all mistakes, so the search for those that fit is cut short.
MOST_CHECKS = 16
GONE = "This edition has no such value now."
UNCHECKED = "Too many of these changes clash for this one to be checked. Mend the others first."


@dataclass(frozen=True, eq=False)
class Fit:
    edition: Edition
    """With the changed rules. The words of its book are still the old ones."""
    text: str
    """`rules.yaml`, with the changes that fit."""
    misfits: Mapping[str, str]
    """By path, why a change is left out."""


class Fitter:
    """`text` is the `rules.yaml` of the game's `folder`."""

    def __init__(self, folder: Path, edition: Edition, text: str, values: Iterable[Value]) -> None:
        self._folder = folder
        self._text = text
        self._edition = edition
        self._values = {each.path: each for each in values}

    def fit(self, changes: Mapping[str, str]) -> Fit:
        kept: dict[str, NewValue] = {}
        misfits: dict[str, str] = {}
        for path, typed in sorted(changes.items()):
            try:
                if path not in self._values:
                    raise Refusal(GONE)
                kept[path] = self._values[path].read(typed)
            except Refusal as refusal:
                misfits[path] = refusal.message
        checks = _Checks(self)
        while kept and (flaws := checks.of(kept)[1]):
            if checks.are_used_up:
                misfits, kept = misfits | dict.fromkeys(kept, UNCHECKED), {}
            else:
                path = checks.blamed(flaws[0], kept)
                misfits[path] = self._in_a_gms_words(flaws[0], path)
                del kept[path]
        edition = checks.of(kept)[0] if kept else self._edition
        return Fit(edition, edited(self._text, kept) if kept else self._text, misfits)

    def checked(self, changes: Mapping[str, NewValue]) -> tuple[Edition, list[Flaw]]:
        """The errors that `rollbook check` would find in the changed rules."""
        edition, report = self._edition, Report()
        files = RulesFiles(self._folder, report, self._adventures, edited(self._text, changes))
        try:
            if rules := files.read(edition.game.rules):
                files.report(rules.flaws())
                edition = replace(edition, rules=replace(rules, oracles=edition.rules.oracles))
            if not report.errors:
                files.report(edition.game.checks(edition.rules))
        except Exception as error:  # a game's own checks may never have met such numbers
            return edition, [Flaw((), f"the game cannot work with this ({type(error).__name__})")]
        return edition, [each.flaw or Flaw((), each.cause) for each in report.errors]

    @cached_property
    def _adventures(self) -> dict[str, Source]:
        return {key: it.data for key, it in read_adventures(self._folder, Report()).items()}

    def _in_a_gms_words(self, flaw: Flaw, path: str) -> str:
        other = self._values.get(".".join(map(str, flaw.path)))
        if other and other.path != path:
            return f"This does not go with “{other.label}”. {as_sentence(flaw.cause)}"
        return as_sentence(flaw.cause)


class _Checks:
    def __init__(self, fitter: Fitter) -> None:
        self._fitter = fitter
        self._made: dict[tuple[str, ...], tuple[Edition, list[Flaw]]] = {}

    @property
    def are_used_up(self) -> bool:
        return len(self._made) >= MOST_CHECKS

    def of(self, changes: Mapping[str, NewValue]) -> tuple[Edition, list[Flaw]]:
        if (key := tuple(changes)) not in self._made:
            self._made[key] = self._fitter.checked(changes)
        return self._made[key]

    def blamed(self, flaw: Flaw, changes: Mapping[str, NewValue]) -> str:
        """The nearest change without which the flaw is gone, or else the nearest of all."""
        place = ".".join(map(str, flaw.path))
        suspects = sorted(changes, key=lambda path: -len(commonprefix([path, place])))  # noqa: RUF071
        for path in suspects:
            others = {key: it for key, it in changes.items() if key != path}
            if self.are_used_up:
                break
            if not others or flaw not in self.of(others)[1]:
                return path
        return suspects[0]


def as_sentence(cause: str) -> str:
    """
    >>> as_sentence("expected one or more dice")
    'This needs one or more dice.'
    """
    cause = re.sub("^expected ", "this needs ", cause)
    return cause[:1].upper() + cause[1:] + ("" if cause.endswith((".", "?")) else ".")
