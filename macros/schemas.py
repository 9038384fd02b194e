"""JSON Schema for editors and other programs, derived from the same dataclasses."""

from functools import cache
from typing import Any, get_args, get_type_hints

from pydantic import ConfigDict, TypeAdapter

from macros.book import Chapter, Glossary, Story
from macros.oracles.written import WrittenSchema
from macros.rules_files import CHAPTERS
from macros.workshop.tuned_sets import TunedSet
from rules_py.game import AnyGame
from rules_py.house_rules import HouseRulings
from rules_py.saves.formats import FORMAT
from rules_py.shape_reader import key_of

DIALECT = "https://json-schema.org/draft/2020-12/schema"


def game_schemas(game: AnyGame) -> dict[str, dict[str, Any]]:
    """The schemas published beside a game's `rules.json`, by the first part of the name."""
    rules, parts = _schema(game.rules), get_type_hints(game.rules)
    # rules.json holds these too, which rules.yaml leaves to other files.
    required = [name for name in rules["required"] if name != "samples"]
    elsewhere = {"type": "object", "readOnly": True}
    properties = rules["properties"] | dict.fromkeys(("adventures", "oracles"), elsewhere)
    about = "Pages under docs/ that are this game's chapters, such as rules/ or magic.md."
    chapters = {"type": "array", "items": {"type": "string"}, "description": about}
    properties.setdefault(CHAPTERS, chapters)
    return {
        "rules": {**rules, "properties": properties, "required": required},
        "samples": _schema(parts["samples"]),
        "adventure": _joined(_schema(get_args(parts["adventures"])[1]), _schema(Story)),
        "oracles": _schema(dict[str, WrittenSchema]),
        "chapter": _schema(Chapter),
        "glossary": _schema(Glossary),
        "house_rulings": _schema(HouseRulings),
        "tuned_sets": _schema(dict[str, TunedSet]),
        "character": _stored(_schema(game.character)),
        "table": _stored(_schema(game.table)),
    }


def _schema(shape: Any) -> dict[str, Any]:
    listed: Any = list[shape]
    return _derived(listed)


@cache
def _derived(listed_shape: Any) -> dict[str, Any]:
    # Pydantic takes settings for a dataclass only from a container around it.
    config = ConfigDict(extra="forbid", use_attribute_docstrings=True, alias_generator=key_of)
    listed = TypeAdapter(listed_shape, config=config).json_schema()
    definitions, schema = listed.get("$defs", {}), listed["items"]
    if "$ref" in schema:
        schema = definitions.pop(schema["$ref"].rpartition("/")[2])
    return {"$schema": DIALECT, **schema, "$defs": definitions}


def _joined(one: dict[str, Any], other: dict[str, Any]) -> dict[str, Any]:
    return {**one, **{part: one[part] | other[part] for part in ("properties", "$defs")}}


def _stored(schema: dict[str, Any]) -> dict[str, Any]:
    stamp = {"format": {"const": FORMAT}, "game": {"type": "string"}}
    version = {"game_version": {"type": "integer", "minimum": 1}}
    properties = {**stamp, **version, **schema["properties"]}
    return {**schema, "properties": properties, "required": [*stamp, "id"]}
