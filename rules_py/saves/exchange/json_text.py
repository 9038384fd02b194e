"""Reading a file's bytes as text, and text as JSON, with a message for each way that can fail."""

import json
from array import array
from itertools import accumulate
from math import isfinite
from typing import Any

from rules_py.errors import Refusal
from rules_py.limits import MAX_DEPTH

RETYPED = (
    "Mail and chat quote and wrap what is pasted into them. Ask for the file as an attachment."
)
NO_STRUCTURE = bytes(byte for byte in range(256) if byte not in b'"[]{}')
ONE_LEVEL = bytes.maketrans(b"[{]}", b"\x01\x01\xff\xff")  # as signed bytes, 1 and -1


class NotUnicode(Refusal):
    def __init__(self, line: int) -> None:
        super().__init__(
            f"Line {line} is not UTF-8 or UTF-16 text. Save the file as UTF-8 and try again."
        )
        self.line = line


def read_text(raw: bytes) -> str:
    """Decode UTF-8 or UTF-16, with or without a byte-order mark. An older code page is refused."""
    try:
        # A final Ctrl-Z is how some Windows programs still end a file.
        return raw.decode(json.detect_encoding(raw)).rstrip("\x1a\0")
    except UnicodeDecodeError as error:
        raise NotUnicode(raw.count(b"\n", 0, error.start) + 1) from error


def utf8(text: str) -> bytes:
    """Encode JSON text. Half an emoji, which a text box can hold, becomes its JSON escape."""
    return text.encode(errors="backslashreplace")


def read_json(text: str, what: str) -> Any:
    _refuse_deep_nesting(text, what)
    try:
        return json.loads(
            text, object_pairs_hook=_without_repeats, parse_float=_number, parse_constant=_number
        )
    except json.JSONDecodeError as error:
        raise Refusal(f"This {what} {_fault(text, error)}") from error
    except ValueError as error:
        raise Refusal(f"This {what} holds a number that is far too long.") from error


def _fault(text: str, error: json.JSONDecodeError) -> str:
    rest = text[error.pos :].strip()
    is_cut = any(word.startswith(rest) for word in ("true", "false", "null", "-"))
    if is_cut or error.msg.startswith("Unterminated"):
        return "is incomplete: its end is missing."
    if error.pos == 0 or error.msg == "Extra data":
        return f"has other text around it, at line {error.lineno}. {RETYPED}"
    if text[error.pos] in ">\r\n\u00a0":
        return f"was quoted or wrapped at line {error.lineno}. {RETYPED}"
    cause = error.msg.removesuffix(" at").lower()
    if text[: error.pos].rstrip().endswith(",") and text[error.pos] in "]}":
        cause = "there is a comma before the closing bracket"
    return f"is not valid JSON at line {error.lineno}, column {error.colno}: {cause}."


def _refuse_deep_nesting(text: str, what: str) -> None:
    """Check the depth before parsing, because running out of stack ends Python in the browser.

    Each step is one pass in C over the whole text, which may be many megabytes.
    """
    unescaped = utf8(text).replace(b"\\\\", b"").replace(b'\\"', b"")
    structure = unescaped.translate(ONE_LEVEL, NO_STRUCTURE).replace(b'""', b"")
    outside_strings = b"".join(structure.split(b'"')[::2])
    if max(accumulate(array("b", outside_strings)), default=0) > MAX_DEPTH:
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
    """Read a JSON decimal. A whole one becomes an int, because some tools write 3 back as 3.0."""
    number = float(text)
    if not isfinite(number):
        raise Refusal(f"“{text[:40]}” is not a number that a Rollbook save can hold.")
    return int(number) if number.is_integer() else number
