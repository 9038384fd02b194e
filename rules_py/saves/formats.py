"""The format version that everything stored carries, and the way up from older ones."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, TypeVar

from rules_py.errors import Refusal
from rules_py.saves.edits import edits_between
from rules_py.shapes import decode, encode

T = TypeVar("T")
Body = dict[str, Any]

FORMAT = 2


def _from_format_1(kind: str, body: Body) -> Body:
    """Documents only gain fields, each with a default. Undo steps held whole fields."""
    if kind != "undo step":
        return body
    patches = [
        {"key": old.key, "edits": encode(list(edits_between(old.before, old.after)))}
        for old in decode(tuple[_WholeFields, ...], body.get("patches"))
    ]
    return {**body, "patches": patches}


@dataclass(frozen=True)
class _WholeFields:
    key: str
    before: dict[str, object]
    after: dict[str, object]


# MIGRATIONS[n](kind, body) turns a body of format n into one of format n + 1.
MIGRATIONS: dict[int, Callable[[str, Body], Body]] = {1: _from_format_1}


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
