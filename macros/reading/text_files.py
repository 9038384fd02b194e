"""An author's file as text."""

from pathlib import Path

from macros.reading.report import Report
from rules_py.saves.exchange.json_text import NotUnicode, read_text


class TextFile:
    """`text` is None if the file could not be read, and the report says why."""

    def __init__(self, file: Path, report: Report) -> None:
        self.file = file
        self.report = report
        self.text: str | None = None
        try:
            self.text = read_text(file.read_bytes())
        except OSError as error:
            self.error(f"the file cannot be read: {error.strerror}")
        except NotUnicode as error:
            self.error(error.message, error.line - 1)

    def error(self, cause: str, lines_down: int | None = None) -> None:
        self.report.add(self.file, 1 + (lines_down or 0), cause)
