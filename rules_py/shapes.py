"""Plain data to dataclasses and back. One reader serves YAML, saves and form fields."""

from collections.abc import Callable, Mapping
from functools import lru_cache
from inspect import signature, unwrap
from types import NoneType, SimpleNamespace
from typing import Any, TypeVar, get_type_hints

from rules_py.errors import Refusal
from rules_py.flaws import Flaw, Misfit, Path
from rules_py.shape_reader import Between, Count, Reader, Slots, names_of

__all__ = [
    "Between",
    "Count",
    "Flaw",
    "Path",
    "call_with",
    "decode",
    "encode",
    "readable_arguments",
]

T = TypeVar("T")
_PLAIN = (str, int, float, NoneType)


def decode(shape: type[T], data: object, *, from_text: bool = False) -> T:
    """Read `data` as a `shape`, or raise a Misfit that lists every flaw.

    With `from_text`, numbers and switches may come as strings, as they do from forms and YAML.

    >>> decode(tuple[int, ...], ["3", 4], from_text=True)
    (3, 4)
    """
    reader = Reader(from_text)
    value: T = reader.read(shape, data, ())
    if reader.flaws:
        raise Misfit(reader.flaws, None if reader.unreadable else value)
    return value


def call_with(function: Callable[..., T], *given: object, args: Mapping[str, object]) -> T:
    """Call `function` with `given`, then with those of `args` that it declares, decoded."""
    return function(*given, **arguments_for(function, len(given), args))


def arguments_for(
    function: Callable[..., object], skip: int, args: Mapping[str, object]
) -> dict[str, Any]:
    """Those of `args` that `function` declares after its first `skip` parameters, decoded."""
    slots = parameters(function, skip)
    reader = Reader(from_text=True)
    values = reader.read_slots(slots, {name: args[name] for name in slots if name in args}, ())
    if reader.flaws:
        # A player knows the box by its label, and the path's last key resembles that label.
        flaw = reader.flaws[0]
        names = [key.replace("_", " ").capitalize() for key in flaw.path if isinstance(key, str)]
        box = names[-1] if names and names[-1] != "Value" else "That box"
        raise Refusal(f"{box} {flaw.plainly}." if flaw.plainly else f"{flaw.cause}.")
    return values


def readable_arguments(
    function: Callable[..., object], skip: int, args: Mapping[str, object]
) -> dict[str, object]:
    """Return `args` without the arguments that `function` declares but that cannot be decoded."""
    reader = Reader(from_text=True)
    for name, (shape, _) in parameters(function, skip).items():
        if name in args:
            reader.read(shape, args[name], (name,))
    unreadable = {flaw.path[0] for flaw in reader.flaws}
    return {name: value for name, value in args.items() if name not in unreadable}


def encode(value: object) -> Any:
    """The plain data that `decode` reads back as `value`."""
    if isinstance(value, _PLAIN):
        return value
    if isinstance(value, (tuple, list)):
        return [it if isinstance(it, _PLAIN) else encode(it) for it in value]
    if isinstance(value, dict):
        return {str(key): encode(item) for key, item in value.items()}
    shape: Any = type(value)
    return {
        key: it if isinstance(it := getattr(value, name), _PLAIN) else encode(it)
        for key, name in names_of(shape).items()
    }


@lru_cache(maxsize=1024)  # bounded, since a caller may make a new function each time
def parameters(function: Callable[..., object], skip: int) -> Slots:
    declared = list(signature(function).parameters.values())[skip:]
    names = getattr(unwrap(function), "__globals__", {})
    return {
        each.name: (_resolved(each.annotation, names), each.default is each.empty)
        for each in declared
        if each.kind not in (each.VAR_POSITIONAL, each.VAR_KEYWORD)
    }


def _resolved(annotation: object, names: dict[str, Any]) -> object:
    """Evaluate an annotation, which is only text under `from __future__ import annotations`."""
    holder = SimpleNamespace(__annotations__={"shape": annotation})
    return get_type_hints(holder, names, include_extras=True)["shape"]
