"""Reading the settings in `mkdocs.yml`, and reporting its mistakes."""

import re
from collections.abc import Iterable, Mapping
from pathlib import Path

from macros.reading.report import Report
from rules_py.dice.notation.habits import LETTERS
from rules_py.dice.notation.parser import parse
from rules_py.errors import Refusal

# The extensions of Python-Markdown whose forms Rollbook's reader knows.
COVERED = re.compile(
    r"(markdown\.extensions\.)?(admonition|attr_list|def_list|extra|fenced_code|footnotes|md_in_html"
    r"|meta|nl2br|sane_lists|smarty|tables|toc|wikilinks)"
    r"|pymdownx\.(betterem|details|extra|magiclink|mark|saneheaders|superfences|tasklist|tilde)"
)


class ConfigFile:
    """Reports on `mkdocs.yml`. Each finding is placed at the line that holds some given words."""

    def __init__(self, file: Path) -> None:
        self.file = file
        self.report = Report()

    def warn(self, words: str, cause: str) -> None:
        self.report.add(self.file, self._line(words), cause, warning=True)

    def error(self, words: str, cause: str) -> None:
        self.report.add(self.file, self._line(words), cause)

    def check_extensions(self, extensions: Iterable[object]) -> None:
        for name in map(str, extensions):
            if not COVERED.fullmatch(name):
                cause = f"Rollbook's Markdown has no “{name}”, so what it would draw stays text"
                self.warn(name, f"{cause}. Write that in HTML, and remove this line")

    def dice_meanings(self, written: Mapping[str, str]) -> tuple[tuple[str, str], ...]:
        sound = []
        for form, meaning in written.items():
            with_sixes = str.maketrans(dict.fromkeys(LETTERS.findall(form), "6"))
            try:
                for each in (form, meaning):
                    parse(each.translate(with_sixes))
                sound.append((form, meaning))
            except Refusal as refusal:
                self.error(form, f"dice_meanings: “{each}” cannot be rolled. {refusal.message}")
        return tuple(sound)

    def _line(self, words: str) -> int:
        lines = self.file.read_text("utf-8", "replace").splitlines() if self.file.is_file() else []
        return next((number for number, line in enumerate(lines, 1) if words in line), 1)
