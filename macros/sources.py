"""YAML files, read with their line numbers.

Every scalar is read as text, and the declared shape decides what it becomes. So `no` can be
a word, and `"4"` a number.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar

import yaml

from macros.report import Report
from rules_py.limits import MAX_DEPTH
from rules_py.saves.exchange.json_text import NotUnicode, read_text
from rules_py.shapes import Flaw, Misfit, decode
from rules_py.shapes import Path as Keys

T = TypeVar("T")

LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
# Aliases can make a small file stand for an endless one.
MAX_VALUES = 200_000


@dataclass(frozen=True)
class Place:
    """A spot in a file. `place / "key"` is a spot inside it."""

    source: "Source"
    keys: Keys = ()

    def __truediv__(self, key: str | int) -> "Place":
        return Place(self.source, (*self.keys, key))

    def error(self, cause: str, lines_down: int | None = None) -> None:
        """`lines_down` counts from the first line of the text that stands here."""
        line = self.source.line(self.keys)
        if lines_down is not None:
            line = self.source.text_lines.get(_spelled(self.keys), line) + lines_down
        self.source.report.add(self.source.file, line, str(Flaw(self.keys, cause)))

    def warn(self, cause: str) -> None:
        line = self.source.line(self.keys)
        self.source.report.add(self.source.file, line, str(Flaw(self.keys, cause)), warning=True)


class Source:
    """One YAML file. `data` is None if it could not be read, and the report says why."""

    def __init__(self, file: Path, report: Report) -> None:
        self.file = file
        self.report = report
        self.text_lines: dict[Keys, int] = {}
        self._lines: dict[Keys, int] = {}
        self.data: Any = self._read()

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

    def _read(self) -> Any:
        try:
            text = read_text(self.file.read_bytes())
            node = yaml.compose(text, LOADER)
            if node is None:
                return self._fail(1, "the file is empty")
            return self._plain(node, ())
        except OSError as error:
            return self._fail(1, f"the file cannot be read: {error.strerror}")
        except NotUnicode as error:
            return self._fail(error.line, error.message)
        except yaml.MarkedYAMLError as error:
            return self._fail(*_syntax_error(error, text))
        except yaml.reader.ReaderError as error:
            line = text.count("\n", 0, max(text.find(chr(error.character)), 0)) + 1
            return self._fail(line, f"YAML does not allow the character U+{error.character:04X}")

    def _fail(self, line: int, cause: str) -> Any:
        self.report.add(self.file, line, cause)

    def _plain(self, node: Any, keys: Keys) -> Any:
        line = node.start_mark.line + 1
        self._lines.setdefault(keys, line)
        if len(keys) > MAX_DEPTH or len(self._lines) > MAX_VALUES:
            problem = f"more than {MAX_DEPTH} levels of nesting, or {MAX_VALUES:,} values"
            raise yaml.MarkedYAMLError(problem=problem, problem_mark=node.start_mark)
        if isinstance(node, yaml.SequenceNode):
            return [self._plain(item, (*keys, str(at))) for at, item in enumerate(node.value)]
        if isinstance(node, yaml.MappingNode):
            return self._mapping(node, keys)
        self.text_lines[keys] = line + (node.style in ("|", ">"))
        return None if not node.style and node.value in ("", "~", "null") else node.value

    def _mapping(self, node: Any, keys: Keys) -> dict[str, Any]:
        mapping: dict[str, Any] = {}
        merged: dict[str, Any] = {}
        for key, value in node.value:
            if not isinstance(key, yaml.ScalarNode):
                problem = "a value that starts with {{ needs quotes around it"
                raise yaml.MarkedYAMLError(problem=problem, problem_mark=key.start_mark)
            line, inner = key.start_mark.line + 1, (*keys, key.value)
            if key.value == "<<" and isinstance(value, yaml.MappingNode):
                merged |= self._plain(value, inner)
            elif key.value in mapping:
                cause = f"duplicate key: it is also on line {self._lines[inner]}"
                self._fail(line, str(Flaw(inner, cause)))
            else:
                self._lines[inner] = line
                mapping[key.value] = self._plain(value, inner)
        return merged | mapping


def _spelled(keys: Keys) -> Keys:
    return tuple(map(str, keys))


def _syntax_error(error: yaml.MarkedYAMLError, text: str) -> tuple[int, str]:
    """The line of a syntax error, and its cause with the usual cure."""
    mark, opened = error.problem_mark, error.context_mark
    line = mark.line + 1 if mark else 1
    row = "".join(text.splitlines()[line - 1 : line])
    cause = f"YAML syntax: {error.problem}"
    if opened and opened.line + 1 != line:
        cause += f" ({error.context} from line {opened.line + 1})"
    indent = row[: len(row) - len(row.lstrip())]
    if indent.strip(" "):
        cause += ". Indent with plain spaces, not tabs or no-break spaces"
    elif row.startswith("```"):
        cause += ". Remove the ``` lines, which belong to Markdown"
    elif any(":\u00a0" in each for each in text.splitlines()[max(line - 2, 0) : line]):
        cause += ". A colon here or just above is followed by a no-break space, not a plain one"
    elif "{{" in row or row.count(": ") > 1:
        cause += ". Put quotes around a text that starts with {{ or holds a colon"
    return line, cause
