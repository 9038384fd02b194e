"""The version numbers of stored records, and the reading of an older version.

`format` is Rollbook's own. A character or a table also has its game's `game_version`.
"""

import json
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, TypeVar

from rules_py.errors import Refusal
from rules_py.saves.migrations.bodies import MIGRATIONS
from rules_py.saves.store import Body
from rules_py.shapes import decode, encode

if TYPE_CHECKING:
    from rules_py.game import AnyGame

T = TypeVar("T")

FORMAT = 3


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
