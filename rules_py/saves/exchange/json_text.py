"""Text as editors save it, and JSON read with a message for each way it can be wrong."""

import codecs
import json
import re
from typing import Any

from rules_py.errors import Refusal
from rules_py.limits import MAX_DEPTH

# UTF-32 comes first: its little-endian mark begins with UTF-16's.
MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


class NotUnicode(Refusal):
    def __init__(self, line: int) -> None:
        super().__init__(
            f"Line {line} is not UTF-8 or UTF-16 text. Save the file as UTF-8 and try again."
        )
        self.line = line


def read_text(raw: bytes) -> str:
    """UTF-8 or UTF-16, with or without a byte-order mark. An older code page is not guessed at."""
    encoding = next((name for mark, name in MARKS if raw.startswith(mark)), "utf-8")
    if encoding == "utf-8" and b"\0" in raw[:2]:
        encoding = "utf-16-be" if raw[0] == 0 else "utf-16-le"
    try:
        # A final Ctrl-Z is how some Windows programs still end a file.
        return raw.decode(encoding).lstrip("\ufeff").rstrip("\x1a\0")
    except UnicodeDecodeError as error:
        raise NotUnicode(raw.count(b"\n", 0, error.start) + 1) from error


def utf8(text: str) -> bytes:
    """JSON text as bytes. Half an emoji, which a text box can hold, becomes its JSON escape."""
    return text.encode(errors="backslashreplace")


def read_json(text: str, what: str) -> Any:
    _refuse_deep_nesting(text, what)
    try:
        return json.loads(text, object_pairs_hook=_without_repeats, parse_float=_number)
    except json.JSONDecodeError as error:
        if error.pos >= len(text.rstrip()) or error.msg.startswith("Unterminated"):
            raise Refusal(f"This {what} is incomplete: its end is missing.") from error
        cause = error.msg.removesuffix(" at").lower()
        if text[: error.pos].rstrip().endswith(",") and text[error.pos] in "]}":
            cause = "there is a comma before the closing bracket"
        raise Refusal(
            f"This {what} is not valid JSON at line {error.lineno}, column {error.colno}: {cause}."
        ) from error
    except ValueError as error:
        raise Refusal(f"This {what} holds a number that is far too long.") from error


def _refuse_deep_nesting(text: str, what: str) -> None:
    """Checked before parsing, because running out of stack ends Python in the browser."""
    depth = 0
    for bracket in re.sub(r'"(?:[^"\\]++|\\.)*+"?|[^"\[\]{}]+', "", text):
        depth += 1 if bracket in "[{" else -1
        if depth > MAX_DEPTH:
            raise Refusal(f"This {what} is nested past the limit of {MAX_DEPTH} levels.")


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    found = dict(pairs)
    if len(found) < len(pairs):
        seen: set[str] = set()
        for key, _ in pairs:
            if key in seen:
                raise Refusal(f"The key “{key[:40]}” is written twice in one place. Keep one.")
            seen.add(key)
    return found


def _number(text: str) -> float:
    """Some tools write 3 back as 3.0."""
    number = float(text)
    return int(number) if number.is_integer() else number
