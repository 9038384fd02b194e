"""Finds where a game's own classes take a name that Rollbook's classes use for something else."""

from collections.abc import Iterator
from dataclasses import fields
from inspect import get_annotations
from types import UnionType
from typing import Any, Union, get_args, get_origin, get_type_hints

from rules_py.game import AnyGame
from rules_py.rules import Adventure, Rules
from rules_py.state import Character, Table


def taken_names(game: AnyGame) -> Iterator[tuple[type, str]]:
    """Yield each clashing name, with the game's class that declares it.

    A game may give one of the core's fields a narrower type, as it does `samples`, and may replace
    a method with a method.
    """
    pairs: list[tuple[Any, type]] = [
        (game.rules, Rules),
        (game.table, Table),
        (game.character, Character),
    ]
    for shape in get_args(_fields(game.rules)["adventures"])[1:]:
        if isinstance(shape, type) and issubclass(shape, Adventure):
            pairs.append((shape, Adventure))
    for shape, core in pairs:
        own_fields, core_fields = _fields(shape), _fields(core)
        names = {*core_fields, *(name for name in dir(core) if not name.startswith("_"))}
        for owner in (each for each in shape.__mro__ if each not in core.__mro__):
            annotated = get_annotations(owner)
            for name in sorted(names & {*vars(owner), *annotated}):
                if name in core_fields:
                    fits = name in annotated and _narrows(own_fields[name], core_fields[name])
                else:
                    fits = name not in own_fields
                if not fits:
                    yield owner, name


def _fields(shape: Any) -> dict[str, Any]:
    hints = get_type_hints(shape)
    return {each.name: hints[each.name] for each in fields(shape)}


def _narrows(own: Any, core: Any) -> bool:
    if own == core or core in (Any, object):
        return True
    if get_origin(own) in (Union, UnionType):
        return all(_narrows(each, core) for each in get_args(own))
    if get_origin(core) in (Union, UnionType):
        return any(_narrows(own, each) for each in get_args(core))
    kinds = [get_origin(each) or each for each in (own, core)]
    return (
        all(isinstance(kind, type) for kind in kinds)
        and issubclass(kinds[0], kinds[1])
        and len(get_args(own)) == len(get_args(core))
        and all(map(_narrows, get_args(own), get_args(core)))
    )
