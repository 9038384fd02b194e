"""YAML files, read with their line numbers.

Every scalar is read as text, and the declared shape decides what it becomes. So `no` can be
a word, and `"4"` a number.
"""

import json
import re
from collections.abc import Collection, Iterator
from copy import copy
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar

import yaml

from macros.reading.limits import refuse_unreadable
from macros.reading.report import Finding, Report
from macros.reading.slips import QUOTE, is_after_comma, lost_words, syntax_error, with_cure
from macros.reading.text_files import TextFile
from rules_py.flaws import Misfit
from rules_py.shapes import Flaw, decode
from rules_py.shapes import Path as Keys
from rules_py.words import name_order

T = TypeVar("T")

LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
# PyYAML is slow in the browser, so the Workshop's copy of a file is JSON, under this comment.
ALREADY_READ = "# Already read\n"


def yaml_files(folder: Path) -> list[Path]:
    """List a folder's YAML files in the order of their numbers, so that 10 comes after 9."""
    files = [*folder.glob("[!.]*.yaml"), *folder.glob("[!.]*.yml")]
    return sorted(files, key=lambda file: name_order(file.name))


@dataclass(frozen=True)
class Place:
    """A spot in a file. `place / "key"` is a spot inside it."""

    source: "Source"
    keys: Keys = ()

    def __truediv__(self, key: str | int) -> "Place":
        return Place(self.source, (*self.keys, key))

    def inside(self, keys: Keys) -> "Place":
        return Place(self.source, (*self.keys, *keys))

    def error(self, cause: str, lines_down: int | None = None) -> None:
        """`lines_down` counts from the first line of the text that stands here."""
        self._add(with_cure(cause), lines_down, warning=False)

    def warn(self, cause: str, lines_down: int | None = None) -> None:
        self._add(cause, lines_down, warning=True)

    def _add(self, cause: str, lines_down: int | None, warning: bool) -> None:
        line = self.source.line(self.keys)
        if lines_down is not None:
            line = self.source.text_lines.get(_spelled(self.keys), line) + lines_down
        flaw = Flaw(self.keys, cause)
        self.source.report.findings.add(Finding(self.source.file, line, str(flaw), warning, flaw))


class Source:
    """One YAML file. `data` is None if it could not be read, and the report says why.

    An `optional` file that is absent or empty holds no keys. `text` replaces the file's own text.
    The text may be a page's front matter, in which a key may come twice, as it may in Jekyll and
    MkDocs.
    """

    def __init__(
        self, file: Path, report: Report, optional: bool = False, text: str | None = None
    ) -> None:
        self.file = file
        self.report = report
        self.text_lines: dict[Keys, int] = {}
        self._lines: dict[Keys, int] = {}
        self._rows: list[str] = []
        self._is_front_matter = text is not None
        if text is None:
            text = "" if optional and not file.exists() else TextFile(file, report).text
        self.data: Any = None if text is None else self._read(text, optional)

    @property
    def name(self) -> str:
        """The file's name, without the number that orders it."""
        return re.sub(r"^\d+[-_]", "", self.file.stem)

    def divided(self, keys: Collection[str]) -> tuple["Source", "Source"]:
        """Split the file in two: one source with these keys, and one with all the others."""
        these, others = copy(self), copy(self)
        if isinstance(self.data, dict):
            these.data = {key: item for key, item in self.data.items() if key in keys}
            others.data = {key: item for key, item in self.data.items() if key not in keys}
        return these, others

    def line(self, keys: Keys) -> int:
        """The line of `keys`, or of the nearest thing around it."""
        keys = _spelled(keys)
        while keys and keys not in self._lines:
            keys = keys[:-1]
        return self._lines.get(keys, 1)

    def decoded(self, shape: type[T]) -> T | None:
        if self.data is None:
            return None
        try:
            return decode(shape, self.data, from_text=True)
        except Misfit as misfit:
            for flaw in misfit.flaws:
                Place(self, flaw.path).error(flaw.cause)
            value: T | None = misfit.value
            return value

    def texts(self) -> Iterator[tuple[Place, str]]:
        """Every text in the file."""
        stack: list[tuple[Place, Any]] = [(Place(self), self.data)]
        while stack:
            place, data = stack.pop()
            if isinstance(data, str):
                yield place, data
            elif data:
                items = data.items() if isinstance(data, dict) else enumerate(data)
                stack += [(place / key, item) for key, item in items]

    def _read(self, text: str, optional: bool) -> Any:
        if text.startswith(ALREADY_READ):
            return json.loads(text.removeprefix(ALREADY_READ))
        self._rows = re.split("\r\n|[\r\n\x85\u2028\u2029]", text)  # YAML's line breaks
        try:
            node = yaml.compose(text, LOADER)
            refuse_unreadable(node)
        except yaml.MarkedYAMLError as error:
            return self._fail(*syntax_error(error, self._rows))
        except yaml.reader.ReaderError as error:
            line = text.count("\n", 0, max(text.find(chr(error.character)), 0)) + 1
            return self._fail(line, f"YAML does not allow the character U+{error.character:04X}")
        data = node and self._plain(node, ())
        if data is None:
            self._lines.clear()  # after `---`, the nothing would stand on line 2
            return {} if optional else self._fail(1, "the file is empty")
        return data

    def _fail(self, line: int, cause: str) -> Any:
        self.report.add(self.file, line, cause)

    def _plain(self, node: Any, keys: Keys) -> Any:
        line = node.start_mark.line + 1
        self._lines.setdefault(keys, line)
        if isinstance(node, yaml.SequenceNode):
            return [self._plain(item, (*keys, str(at))) for at, item in enumerate(node.value)]
        if isinstance(node, yaml.MappingNode):
            return self._mapping(node, keys)
        self.text_lines[keys] = line + (node.style in ("|", ">"))
        if lost := lost_words(node, self._rows):
            Place(self, keys).warn(lost, node.end_mark.line - node.start_mark.line)
        return None if not node.style and node.value in ("", "~", "null") else node.value

    def _mapping(self, node: Any, keys: Keys) -> dict[str, Any]:
        mapping: dict[str, Any] = {}
        merged: dict[str, Any] = {}
        for key, value in node.value:
            line, inner = key.start_mark.line + 1, (*keys, key.value)
            if key.value == "<<" and (others := _mappings_in(value)):
                for other in reversed(others):
                    merged |= self._plain(other, inner)
            elif node.flow_style and mapping and is_after_comma(key, self._rows):
                cause = f"inside {{ }}, the comma before “{key.value[:30]}” ends the text. {QUOTE}"
                self._fail(line, str(Flaw(keys, cause)))
            elif key.value in mapping and not self._is_front_matter:
                cause = f"duplicate key: it is also on line {self._lines[inner]}"
                self._fail(line, str(Flaw(inner, cause)))
            else:
                self._lines[inner] = line
                mapping[key.value] = self._plain(value, inner)
        return merged | mapping


def _mappings_in(node: Any) -> list[Any]:
    """The mappings that `<<` merges, whether it has one or a list of them."""
    nodes = node.value if isinstance(node, yaml.SequenceNode) else [node]
    return nodes if all(isinstance(each, yaml.MappingNode) for each in nodes) else []


def _spelled(keys: Keys) -> Keys:
    return tuple(map(str, keys))
