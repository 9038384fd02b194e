"""The settings that Jekyll or Obsidian has left beside a book's pages."""

import json
from contextlib import suppress
from pathlib import Path
from typing import Any

import yaml

from macros.reading.report import Report
from macros.reading.sources import LOADER
from macros.reading.text_files import TextFile


class HomeTools:
    def __init__(self, folder: Path | None, report: Report) -> None:
        self.is_jekyll = self.is_vault = self.breaks = False
        self.jekyll: dict[str, Any] = {}
        if folder and (folder / "_config.yml").is_file():
            self.is_jekyll, self.jekyll = True, _jekyll_config(folder / "_config.yml", report)
        if folder and (folder / ".obsidian").is_dir():
            # In Obsidian, each line of a paragraph stays a line unless a setting says otherwise.
            self.is_vault = self.breaks = True
            with suppress(OSError, ValueError, AttributeError):
                settings = json.loads((folder / ".obsidian/app.json").read_bytes())
                self.breaks = not settings.get("strictLineBreaks")

    @property
    def collections(self) -> list[str]:
        """The folders whose pages Jekyll publishes although their names start with _."""
        return ["_posts", *(f"_{name}" for name in self.jekyll.get("collections") or ())]

    def left_out(self) -> list[str]:
        """The files that Jekyll would not publish, as the lines of a .gitignore."""
        if not self.is_jekyll:
            return []
        kept = [*self.collections, *self._listed("include")]
        excluded = (f"/{each.removeprefix('./').lstrip('/')}" for each in self._listed("exclude"))
        return ["/_*", "/404.*", "/vendor/", *(f"!/{each}" for each in kept), *excluded]

    def _listed(self, key: str) -> list[str]:
        value = self.jekyll.get(key) or []
        return [each for each in (value if isinstance(value, list) else [value]) if each]


def _jekyll_config(file: Path, report: Report) -> dict[str, Any]:
    """Jekyll allows more than a game's YAML does, such as a key that comes twice."""
    try:
        config = yaml.load(TextFile(file, report).text or "", LOADER)
    except yaml.YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        cause = getattr(error, "problem", error)
        report.add(file, mark.line + 1 if mark else 1, f"YAML syntax: {cause}")
        return {}
    return config if isinstance(config, dict) else {}
