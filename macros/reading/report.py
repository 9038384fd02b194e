"""What is wrong with an edition's files, each thing with its file and line."""

import os
from dataclasses import dataclass, field
from pathlib import Path


@dataclass(frozen=True, order=True)
class Finding:
    file: Path
    line: int
    cause: str
    warning: bool = False

    def __str__(self) -> str:
        inside = self.file.is_relative_to(Path.cwd())
        file = os.path.relpath(self.file) if inside else self.file
        return f"{file}:{self.line}: {'warning' if self.warning else 'error'}: {self.cause}"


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
