"""Upgrading one stored body from each format to the next."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from rules_py.aims import checksum
from rules_py.saves.json_diff import edits_between, texts_in
from rules_py.saves.store import Body
from rules_py.shapes import decode, encode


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
            # The parts that phones hold have changed, so each phone is sent its whole scene.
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
