"""Reads plain data as a declared shape, for `shapes.py`."""

import re
from collections.abc import Callable, Mapping
from dataclasses import MISSING, fields, is_dataclass
from functools import cache
from keyword import iskeyword
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin, get_type_hints

from rules_py.flaws import Flaw, Path, did_you_mean
from rules_py.limits import MAX_NUMBER, MAX_TEXT

# The parameters of a dataclass or a function: each name's shape, and whether it is required.
Slots = Mapping[str, tuple[Any, bool]]
# A method of `Reader` that reads data of one shape.
Method = Callable[["Reader", object, Path], Any]

SHAPES = (
    "str, int, float, bool, a Literal, a dataclass, or a tuple, list, dict or union of those. "
    "`Between` goes with int and float"
)
DECIMAL = re.compile(r"[+-]?[0-9]{1,9}([.,][0-9]{0,2})?")
YES_OR_NO = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}


class Between:
    """Bounds for a number: `Annotated[int, Between(1, 20)]`."""

    def __init__(self, least: int, most: int = MAX_NUMBER) -> None:
        self.least = least
        self.most = most

    def __get_pydantic_json_schema__(self, schema: Any, handler: Callable[[Any], Any]) -> Any:
        return {**handler(schema), "minimum": self.least, "maximum": self.most}


Count = Annotated[int, Between(0)]
"""A whole number that is never negative."""
ANY_NUMBER = Between(-MAX_NUMBER)


def key_of(name: str) -> str:
    """A field's key in data. Python keeps `if` for itself, so that key's field is `if_`."""
    return name[:-1] if name.endswith("_") and iskeyword(name[:-1]) else name


@cache
def names_of(shape: Any) -> dict[str, str]:
    """Each field's name, by its key."""
    return {key_of(each.name): each.name for each in fields(shape)}


@cache
def slots_of(shape: Any) -> Slots:
    hints = get_type_hints(shape, include_extras=True)
    return {
        key_of(it.name): (hints[it.name], it.default is MISSING and it.default_factory is MISSING)
        for it in fields(shape)
    }


def is_meant(shape: Any, data: object) -> bool:
    """Whether data is the kind of thing that one member of a union takes."""
    origin = get_origin(shape) or shape
    if origin is Annotated:
        return is_meant(get_args(shape)[0], data)
    if origin in (tuple, list):
        return isinstance(data, list | tuple)
    if origin in (dict, Mapping) or is_dataclass(origin):
        return isinstance(data, dict)
    if origin is float:
        return bool(DECIMAL.fullmatch(str(data)))
    return isinstance(_as_number(data), int) if origin is int else isinstance(data, str | bool)


def _as_number(data: object) -> object:
    """The whole number that a text spells, or `data` as it is."""
    digits = data.strip().replace("−", "-") if isinstance(data, str) else ""
    return int(digits) if re.fullmatch(r"[+-]?\d{1,12}", digits) else data


def _described(data: object) -> str:
    if isinstance(data, dict):
        return "keys and values"
    if isinstance(data, list):
        return "a list"
    return "nothing" if data is None or data == "" else f"“{str(data)[:40]}”"


class Reader:
    """Walks a shape and its data together, noting flaws instead of stopping at the first."""

    def __init__(self, from_text: bool) -> None:
        self.from_text = from_text
        self.flaws: list[Flaw] = []
        self.unreadable = 0

    def read(self, shape: Any, data: object, path: Path) -> Any:
        return _method_for(shape)(self, data, path)

    def read_slots(self, slots: Slots, data: Mapping[str, object], path: Path) -> dict[str, Any]:
        if data.keys() != slots.keys():
            self._check_keys(slots, data, path)
        return {
            name: self.read(shape, data[name], (*path, name))
            for name, (shape, _) in slots.items()
            if name in data
        }

    def _check_keys(self, slots: Slots, data: Mapping[str, object], path: Path) -> None:
        unknown = [name for name in data if name not in slots]
        unused = [name for name in slots if name not in data]
        hints = [did_you_mean(name, unused) for name in unknown]
        for name, hint in zip(unknown, hints, strict=True):
            self.flaws.append(Flaw((*path, name), f"unknown key{hint}"))
        for name in unused:
            self.unreadable += slots[name][1]
            if slots[name][1] and not any(f"“{name}”" in hint for hint in hints):
                self.flaws.append(Flaw(path, f"“{name}” is missing"))

    def _expected(self, what: str, data: object, path: Path, hint: str = "") -> Any:
        self.unreadable += 1
        found = _described(data)
        plainly = (
            f"is empty. It needs {what}" if found == "nothing" else f"needs {what}, not {found}"
        )
        self.flaws.append(Flaw(path, f"expected {what}, found {found}{hint}", plainly))

    def _as_given(self, data: object, path: Path) -> Any:
        return data

    def _dataclass(self, shape: Any, data: object, path: Path) -> Any:
        if not isinstance(data, dict):
            return self._expected("keys and values", data, path)
        before, methods = self.unreadable, _methods_for_fields(shape)
        if data.keys() != methods.keys():
            self._check_keys(slots_of(shape), data, path)
        values = {
            name: read(self, data[key], (*path, key))
            for key, (name, read) in methods.items()
            if key in data
        }
        return shape(**values) if self.unreadable == before else None

    def _union(self, members: list[tuple[Any, Method]], data: object, path: Path) -> Any:
        """Read data as the first member that takes this kind of data, or else as the very first."""
        meant = (read for shape, read in members if is_meant(shape, data))
        return next(meant, members[0][1])(self, data, path)

    def _optional(self, read: Method, data: object, path: Path) -> Any:
        return None if data is None or (self.from_text and data == "") else read(self, data, path)

    def _sequence(self, kind: tuple[type, Method], data: object, path: Path) -> Any:
        if not isinstance(data, (list, tuple)):
            return self._expected("a list", data, path)
        origin, read = kind
        return origin([read(self, item, (*path, at)) for at, item in enumerate(data)])

    def _fixed_tuple(self, reads: list[Method], data: object, path: Path) -> Any:
        if not isinstance(data, (list, tuple)):
            return self._expected("a list", data, path)
        if len(reads) != len(data):
            return self._expected(f"a list of {len(reads)}", data, path, f" of {len(data)}")
        return tuple(reads[at](self, item, (*path, at)) for at, item in enumerate(data))

    def _mapping(self, kind: tuple[Any, Method], data: object, path: Path) -> Any:
        if not isinstance(data, dict):
            return self._expected("keys and values", data, path)
        keys, read = kind
        return {
            self._key(keys, key, (*path, key)): read(self, item, (*path, key))
            for key, item in data.items()
        }

    def _key(self, shape: Any, key: object, path: Path) -> Any:
        # JSON has only text for keys.
        return self._text(key, path) if shape is str else self.read(shape, _as_number(key), path)

    def _unsupported(self, shape: Any, data: object, path: Path) -> Any:
        raise TypeError(str(Flaw(path, f"data cannot be read as {shape}. Use {SHAPES}")))

    def _text(self, data: object, path: Path) -> Any:
        if not isinstance(data, str):
            return self._expected("text", data, path)
        if len(data) > MAX_TEXT:
            cause = f"{len(data):,} characters is past the limit of {MAX_TEXT:,} in a field"
            self.flaws.append(Flaw(path, cause, f"is too long: {cause}"))
        return data

    def _number(self, bounds: Between, data: object, path: Path) -> Any:
        if self.from_text:
            data = _as_number(data)
        if not isinstance(data, int) or isinstance(data, bool):
            return self._expected("a whole number", data, path)
        return self._within(bounds, data, path)

    def _decimal(self, bounds: Between, data: object, path: Path) -> Any:
        """Read a decimal. A whole number stays an int, so that a text prints “2” and not “2.0”."""
        if self.from_text and isinstance(data, str) and DECIMAL.fullmatch(data.strip()):
            data = float(data.replace(",", "."))
        if not isinstance(data, int | float) or isinstance(data, bool):
            return self._expected("a number such as 2 or 1.5", data, path)
        return self._within(bounds, int(data) if data % 1 == 0 else data, path)

    def _within(self, bounds: Between, data: float, path: Path) -> Any:
        if not bounds.least <= data <= bounds.most:
            return self._expected(f"a number from {bounds.least:,} to {bounds.most:,}", data, path)
        return data

    def _switch(self, data: object, path: Path) -> Any:
        if self.from_text and isinstance(data, str):
            data = YES_OR_NO.get(data.lower(), data)
        return data if isinstance(data, bool) else self._expected("true or false", data, path)

    def _choice(self, choices: tuple[object, ...], data: object, path: Path) -> Any:
        if data in choices:
            return data
        listed = ", ".join(map(str, choices))
        return self._expected(f"one of {listed}", data, path, did_you_mean(data, choices))


@cache
def _methods_for_fields(shape: Any) -> dict[str, tuple[str, Method]]:
    """Each field's name and method, by its key. Choosing a method takes longer than using it."""
    names = names_of(shape)
    return {key: (names[key], _method_for(it)) for key, (it, _) in slots_of(shape).items()}


def _method_for(shape: Any) -> Method:
    if shape is str:
        return Reader._text
    if shape is bool:
        return Reader._switch
    if shape is int or shape is float:
        return _bounded(shape, ANY_NUMBER)
    if shape is object or shape is Any:
        return Reader._as_given
    if isinstance(shape, type) and is_dataclass(shape):
        return _given(Reader._dataclass, shape)
    origin, inner = get_origin(shape), get_args(shape)
    if origin is Annotated:
        bounds = [each for each in inner[1:] if isinstance(each, Between)]
        if not bounds:
            return _method_for(inner[0])
        if inner[0] in (int, float):
            return _bounded(inner[0], bounds[-1])
        if inner[0] == int | None:
            return _given(Reader._optional, _bounded(int, bounds[-1]))
    if origin is Literal:
        return _given(Reader._choice, inner)
    if origin in (Union, UnionType):
        members = [(each, _method_for(each)) for each in inner if each is not NoneType]
        read = _given(Reader._union, members) if members[1:] else members[0][1]
        return _given(Reader._optional, read) if NoneType in inner else read
    if origin is tuple and inner and inner[-1] is not ...:
        return _given(Reader._fixed_tuple, list(map(_method_for, inner)))
    if origin in (tuple, list) and inner:
        return _given(Reader._sequence, (origin, _method_for(inner[0])))
    if origin in (dict, Mapping) and inner:
        return _given(Reader._mapping, (inner[0], _method_for(inner[1])))
    return _given(Reader._unsupported, shape)


def _bounded(shape: type, bounds: Between) -> Method:
    return _given(Reader._number if shape is int else Reader._decimal, bounds)


def _given(method: Callable[[Reader, Any, object, Path], Any], detail: object) -> Method:
    return lambda reader, data, path: method(reader, detail, data, path)
