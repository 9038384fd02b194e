"""Between text and the bytes of a file, as editors save it."""

import json

from rules_py.errors import Refusal


class NotUnicode(Refusal):
    def __init__(self, line: int) -> None:
        super().__init__(
            f"Line {line} is not UTF-8 or UTF-16 text. Save the file as UTF-8 and try again."
        )
        self.line = line


def read_text(raw: bytes) -> str:
    """UTF-8 or UTF-16, with or without a byte-order mark. An older code page is not guessed at."""
    try:
        # A final Ctrl-Z is how some Windows programs still end a file.
        return raw.decode(json.detect_encoding(raw)).rstrip("\x1a\0")
    except UnicodeDecodeError as error:
        raise NotUnicode(raw.count(b"\n", 0, error.start) + 1) from error


def utf8(text: str) -> bytes:
    """JSON text as bytes. Half an emoji, which a text box can hold, becomes its JSON escape."""
    return text.encode(errors="backslashreplace")
