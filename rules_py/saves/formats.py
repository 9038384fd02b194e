"""The version numbers of stored records, and the migrations from older versions.

`format` is Rollbook's own. A character or a table also has its game's `game_version`.
"""

import json
import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING, Any, TypeVar

from rules_py.aims import checksum
from rules_py.errors import Refusal
from rules_py.saves.json_diff import edits_between, texts_in
from rules_py.shapes import decode, encode

if TYPE_CHECKING:
    from rules_py.game import AnyGame

T = TypeVar("T")
Body = dict[str, Any]

FORMAT = 3


def _from_format_1(kind: str, body: Body) -> Body:
    """Upgrade to format 2. Only undo steps change: they held whole fields, and now hold edits."""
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


def _from_format_2(kind: str, body: Body) -> Body:
    match kind, body:
        case "table", {"party": list(party)}:
            # A character who gave up a seat is known only by the id under which the table keeps
            # their data.
            keys = (key for each in body.values() if isinstance(each, dict) for key in each)
            ids = [key for key in keys if re.fullmatch(r"[a-hjkmnp-z2-9]{10}", key)]
            seating = list(dict.fromkeys([*map(str, party), *ids]))
            return {**body, "tabletop": {"seating": seating}}
        case "undo step", {"label": "what was typed", "run": str(run)} if re.match(r"[\w-]+ ", run):
            return {**body, "label": "what a player typed, before this site was updated"}
        case "room", {"guests": dict(guests)}:
            return {**body, "guests": {key: _guest_from_2(it) for key, it in guests.items()}}
        case "threads", {"by_device": threads}:
            # This migration changes the parts that phones hold, so each phone is sent its whole
            # scene.
            return {"by_device": {key: {**it, "sent": {}} for key, it in threads.items()}}
        case "visit", {"parts": dict(parts), "waiting": list(waiting)}:
            return {**body, **_visit_from_2(parts, waiting), "agreed": _as_2(body.get("agreed"))}
    return body


def _as_2(fields: Any) -> object:
    return fields and {"format": 2, **fields}


def _guest_from_2(guest: Body) -> Body:
    """Drop an admitted guest's pending character.

    Their phone still has it, and offers the changes.
    """
    return {**guest, "character": None if guest["admitted"] else _as_2(guest["character"])}


def _visit_from_2(parts: Body, waiting: list[Body]) -> Body:
    scene = {path: it for path, it in parts.items() if path != "free_seats"}
    kept = []
    for each in waiting:
        intent = {key: it for key, it in each["intent"].items() if key not in ("seen", "late")}
        if intent["typed_in"]:  # it was typed over the scene that the phone still holds
            intent["over"] = sorted({*map(checksum, texts_in(parts))})
            each = {**each, "words": list(texts_in(intent["args"]))[-1:]}
        if intent["kind"] != "offer":
            kept.append({**each, "intent": {**intent, "character": _as_2(intent["character"])}})
    knocks = [it["intent"] for it in waiting if it["intent"]["kind"] == "knock"]
    asked = [(it["character"] or {}).get("id", it["name"]) for it in knocks]
    return {
        "parts": {**scene, "stamp/format": 2} if parts else {},
        "waiting": kept,
        "asked_for": [parts.get("who", ""), *asked][-1],
    }


# MIGRATIONS[n](kind, body) turns a body of format n into one of format n + 1.
MIGRATIONS: dict[int, Callable[[str, Body], Body]] = {1: _from_format_1, 2: _from_format_2}


def stamped(value: object, **more: object) -> Body:
    return {"format": FORMAT, **more, **encode(value)}


def upgraded(kind: str, body: object) -> Body:
    """Upgrade a stored body to today's format, and remove its `format` key."""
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
        current = _migrated(kind, partial(MIGRATIONS[version], kind), current)
    return current


def unstamped(kind: str, shape: type[T], body: object) -> T:
    return decode(shape, upgraded(kind, body))


def upgraded_fields(game: "AnyGame", kind: str, body: object) -> Body:
    """Upgrade a character, a table or a sheet through Rollbook's migrations and then the game's."""
    fields = upgraded(kind, body)
    fields.pop("game", None)
    version = fields.pop("game_version", 1)
    if type(version) is not int or not 1 <= version <= game.version:
        raise Refusal(
            f"This {kind} was saved by version {str(version)[:9]} of its game, "
            f"and this site has version {game.version}. Nothing was changed."
        )
    for upgrade in game_upgrades(game, kind, version):
        fields = _migrated(kind, upgrade, json.loads(json.dumps(fields)))
    return fields


def game_upgrades(game: "AnyGame", kind: str, version: int) -> list[Callable[[Body], Body]]:
    later = () if kind == "ruleset" else game.migrations[version - 1 :]
    return [it for each in later if (it := each.character if kind == "character" else each.table)]


def _migrated(kind: str, upgrade: Callable[[Body], Body], body: Body) -> Body:
    """Run one migration.

    If a damaged save makes it fail, raise a Refusal, so the save is set aside.
    """
    try:
        return dict(upgrade(body))
    except (LookupError, TypeError, AttributeError, ValueError) as error:
        cause = f"{type(error).__name__}: {str(error)[:80]}"
        raise Refusal(f"This {kind} is from an older version, and is damaged ({cause}).") from error
