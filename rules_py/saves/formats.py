"""The format version that everything stored carries, and the way up from older ones."""

from collections.abc import Callable
from typing import Any, TypeVar

from rules_py.errors import Refusal
from rules_py.shapes import decode, encode

T = TypeVar("T")
Body = dict[str, Any]

FORMAT = 2
# MIGRATIONS[n](kind, body) turns a body of format n into one of format n + 1.
MIGRATIONS: dict[int, Callable[[str, Body], Body]] = {
    1: lambda kind, body: body,  # format 2 only adds fields, and each has a default
}


def stamped(value: object, **more: object) -> Body:
    return {"format": FORMAT, **more, **encode(value)}


def upgraded(kind: str, body: object) -> Body:
    """A stored body in today's format, without its stamp."""
    if not isinstance(body, dict) or type(body.get("format")) is not int or body["format"] < 1:
        raise Refusal(
            f"This {kind} has no whole number as its “format”, so it is no Rollbook save."
        )
    if body["format"] > FORMAT:
        raise Refusal(
            f"This {kind} is in format {body['format']}, from a newer Rollbook. "
            f"This site reads up to format {FORMAT}. Nothing was changed."
        )
    current = {key: value for key, value in body.items() if key != "format"}
    for version in range(body["format"], FORMAT):
        current = MIGRATIONS[version](kind, current)
    return current


def unstamped(kind: str, shape: type[T], body: object) -> T:
    return decode(shape, upgraded(kind, body))
