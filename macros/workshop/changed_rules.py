"""Makes the changes of a set that fit the edition, and says why each of the others does not."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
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

# Each check reads all of the rules, and a stranger's set may be all mistakes. After this many
# checks, changes are left out a whole key of `rules.yaml` at a time.
MOST_CHECKS = 24
GONE = "This edition has no such value now."
UNCHECKED = "Too many of these changes clash for this one to be checked. Mend the others first."

Changes = Mapping[str, NewValue]


@dataclass(frozen=True, eq=False)
class ChangedRules:
    edition: Edition
    """It has the changed rules. The titles and briefs from its book are still the old ones."""
    text: str
    """`rules.yaml`, with the changes that fit."""
    misfits: Mapping[str, str]
    """Why each of the other changes is left out, by its path."""


class RulesChanger:
    """`text` is the `rules.yaml` of the game's `folder`."""

    def __init__(self, folder: Path, edition: Edition, text: str, values: Iterable[Value]) -> None:
        self._folder = folder
        self._text = text
        self._edition = edition
        self._values = {each.path: each for each in values}
        self.unchanged = ChangedRules(edition, text, {})

    def apply(self, changes: Mapping[str, str]) -> ChangedRules:
        kept, misfits = self._read(changes)
        checks = _Checks(self)
        blamed: dict[str, Flaw] = {}
        while kept and (flaws := checks.of(kept)[1]):
            suspects = self._nearest_first(kept, _path_of(flaws[0]))
            if checks.are_used_up:
                key = self._values[suspects[0]].top_key
                beside = [path for path in kept if self._values[path].top_key == key]
                misfits |= dict.fromkeys(beside, UNCHECKED)
            else:
                blamed[checks.cause_of(flaws[0], kept, suspects)] = flaws[0]
            kept = {path: it for path, it in kept.items() if path not in misfits | blamed}
        for path, flaw in blamed.items():
            misfits[path] = self._in_a_gms_words(flaw, path, left_out=misfits)
        if not kept:
            return replace(self.unchanged, misfits=misfits)
        return ChangedRules(checks.of(kept)[0], edited(self._text, kept), misfits)

    def checked(self, changes: Changes) -> tuple[Edition, list[Flaw]]:
        """The changed edition, and the errors that `rollbook check` would find in its rules."""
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

    def _read(self, changes: Mapping[str, str]) -> tuple[dict[str, NewValue], dict[str, str]]:
        """The values that are well typed, and the mistake in each of the others."""
        values: dict[str, NewValue] = {}
        mistakes: dict[str, str] = {}
        for path, typed in sorted(changes.items()):
            try:
                if path not in self._values:
                    raise Refusal(GONE)
                values[path] = self._values[path].read(typed)
            except Refusal as refusal:
                mistakes[path] = refusal.message
        return values, mistakes

    @cached_property
    def _adventures(self) -> dict[str, Source]:
        return {key: it.data for key, it in read_adventures(self._folder, Report()).items()}

    def _nearest_first(self, paths: Iterable[str], place: str) -> list[str]:
        """Nearest to `place` by the keys that they share with it, and then by the file's order."""
        order = {path: at for at, path in enumerate(self._values)}

        def distance(path: str) -> tuple[int, int]:
            keys = place.split(".")
            while keys != path.split(".")[: len(keys)]:
                keys.pop()
            return -len(keys), abs(order[path] - order.get(place, 0))

        return sorted(paths, key=distance)

    def _in_a_gms_words(self, flaw: Flaw, path: str, left_out: Mapping[str, str]) -> str:
        other = self._values.get(_path_of(flaw))
        if other is None or other.path == path:
            return as_sentence(flaw.cause)
        if other.path in left_out:
            return f"This waits for “{other.label}”, which does not fit yet."
        return f"This does not go with “{other.label}”. {as_sentence(flaw.cause)}"


class _Checks:
    """The checks that have been made of one set, so that none is made twice."""

    def __init__(self, changer: RulesChanger) -> None:
        self._changer = changer
        self._made: dict[tuple[str, ...], tuple[Edition, list[Flaw]]] = {}

    @property
    def are_used_up(self) -> bool:
        return len(self._made) >= MOST_CHECKS

    def of(self, changes: Changes) -> tuple[Edition, list[Flaw]]:
        if (key := tuple(changes)) not in self._made:
            self._made[key] = self._changer.checked(changes)
        return self._made[key]

    def cause_of(self, flaw: Flaw, changes: Changes, suspects: list[str]) -> str:
        """The first suspect without which the flaw is gone, or else the very first."""
        for path in suspects:
            others = {key: it for key, it in changes.items() if key != path}
            if self.are_used_up:
                break
            if not others or flaw not in self.of(others)[1]:
                return path
        return suspects[0]


def _path_of(flaw: Flaw) -> str:
    return ".".join(map(str, flaw.path))


def as_sentence(cause: str) -> str:
    """
    >>> as_sentence("expected one or more dice")
    'This needs one or more dice.'
    """
    cause = re.sub("^expected ", "this needs ", cause)
    return cause[:1].upper() + cause[1:] + ("" if cause.endswith((".", "?")) else ".")
