"""The mistakes in an edition's files, each with its file and line."""

import os
import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import groupby
from pathlib import Path

from rules_py.flaws import Flaw
from rules_py.words import series

# Past this many warnings of one kind in one file, they share a line.
MOST_ALIKE = 4


@dataclass(frozen=True, order=True)
class Finding:
    file: Path
    line: int
    cause: str
    warning: bool = False
    flaw: Flaw | None = field(default=None, compare=False)
    """For a mistake in YAML, the keys that lead to it, and its cause without them."""

    @property
    def place(self) -> str:
        inside = self.file.is_relative_to(Path.cwd())
        return f"{os.path.relpath(self.file) if inside else self.file}:{self.line}"

    def __str__(self) -> str:
        return f"{self.place}: {'warning' if self.warning else 'error'}: {self.cause}"


@dataclass
class Report:
    """Errors stop a build once all of them are known. Warnings do not."""

    findings: set[Finding] = field(default_factory=set)

    def add(self, file: Path, line: int, cause: str, warning: bool = False) -> None:
        self.findings.add(Finding(file, line, cause, warning))

    @property
    def errors(self) -> list[Finding]:
        return sorted(each for each in self.findings if not each.warning)

    @property
    def warnings(self) -> list[Finding]:
        return sorted(each for each in self.findings if each.warning)

    def warning_lines(self) -> list[str]:
        """One line for each cause, or for many like causes in one file, with all its places."""
        warnings = self.warnings
        likeness = [(it.file, re.sub("“.*", "", it.cause)) for it in warnings]
        how_many = Counter(likeness)
        groups: dict[object, list[Finding]] = {}
        for warning, like in zip(warnings, likeness, strict=True):
            key = like if how_many[like] > MOST_ALIKE else warning.cause
            groups.setdefault(key, []).append(warning)
        return [f"{first}{_others(first, others)}" for first, *others in groups.values()]


def _others(first: Finding, others: list[Finding]) -> str:
    if not others:
        return ""
    if all(each.file == first.file for each in others):
        lines = sorted({each.line for each in others})
        places = f"{'lines' if lines[1:] else 'line'} {series(runs(lines))}"
    else:
        places = series(each.place for each in others)
    return f" ({len(others)} more like it: {places})"


def runs(numbers: Iterable[int]) -> list[str]:
    """
    >>> runs([2, 5, 6, 7])
    ['2', '5 to 7']
    """
    grouped = groupby(enumerate(numbers), key=lambda entry: entry[1] - entry[0])
    each_run = ([number for _, number in run] for _, run in grouped)
    return [f"{run[0]} to {run[-1]}" if run[1:] else str(run[0]) for run in each_run]
