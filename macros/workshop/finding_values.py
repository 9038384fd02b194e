"""Finds the values that a game's Workshop offers, from the shape of its rules and from its book.

Only a value that `rules.yaml` writes out is offered. The book may never mention one that was left
to its default, and so could not follow a change to it.
"""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, is_dataclass, replace
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin

from macros.index import Book, BookChapter
from macros.loading import GameFolder
from macros.public_names import field_docs
from macros.reading.report import Report
from macros.reading.sources import Source
from macros.reading.templating import has_blanks
from macros.reading.text_files import TextFile
from macros.rules_files import RULES
from macros.workshop.values import NUMBER, Kind, Value, largest_beside
from macros.workshop.yaml_edits import nodes_of, uncommented
from rules_py.house_rules import default_path
from rules_py.limits import MAX_LADDER, MAX_VALUE_TEXT
from rules_py.rules import Dial, Rules
from rules_py.shape_reader import ANY_NUMBER, Between, is_meant, names_of, slots_of

USE = re.compile(r"\brules((?:\.\w+|\[\d+\])+)")
NAMES = ("name", "title")
PUBLIC_COMMENTS = re.compile(r"^# The site publishes these comments\b", re.M)


@dataclass(frozen=True)
class _Spot:
    """A place in the rules, with what the fields above it declare."""

    keys: tuple[str, ...] = ()
    owners: tuple[str, ...] = ()
    """The labels of the things that it is a part of, such as a roll and its outcome."""
    label: str = ""
    hint: str = ""
    dial: Dial = Dial()  # noqa: RUF009 - it is frozen
    bounds: Between = ANY_NUMBER
    names: Mapping[str, str] = field(default_factory=dict)
    """The name of everything in the rules that has one, by its id."""

    def inside(self, key: str, label: str, owner: str) -> "_Spot":
        owners = (*self.owners, owner) if owner else self.owners
        dial = Dial(rule=self.dial.rule.replace("{}", key), first=self.dial.first)
        return _Spot((*self.keys, key), owners, label, dial=dial, names=self.names)


def rules_text(folder: GameFolder) -> str:
    """The text to publish. Comments may be private notes, unless the file says otherwise."""
    text = TextFile(folder.path / RULES, Report()).text or ""
    return text if PUBLIC_COMMENTS.search(text) else uncommented(text)


def values_of(folder: GameFolder) -> list[Value]:
    rules, text = folder.edition.rules, rules_text(folder)
    common = slots_of(Rules)
    written = Source(folder.path / RULES, Report(), text=text).data
    own = {key: item for key, item in written.items() if key not in common}
    nodes, found = nodes_of(text), dict[int, Value]()
    for value in _values(type(rules), own, _Spot(names=_names_by_id(own))):
        found.setdefault(id(nodes[value.path]), value)  # an alias follows its anchor
    uses = list(_uses(folder.book))
    return [_with_rules(each, uses, folder.book) for each in found.values()] + [
        Value(
            path=default_path(key),
            label=option.name,
            kind="option",
            written=option.default_choice,
            choices=option.choices,
            rule=key,
            used_by=tuple(
                dict.fromkeys(rule for rule, keys in uses if keys[:2] == ["options", key])
            ),
        )
        for key, option in rules.options.items()
    ]


def _values(shape: Any, written: Any, spot: _Spot) -> Iterator[Value]:
    origin, inner = get_origin(shape), get_args(shape)
    if written is None or spot.dial.hidden or "." in "".join(spot.keys):
        return
    if origin is Annotated:
        yield from _values(inner[0], written, _as_declared(spot, inner[1:]))
    elif origin in (Union, UnionType):
        meant = (each for each in inner if each is not NoneType and is_meant(each, written))
        yield from _values(next(meant, None), written, spot)
    elif isinstance(shape, type) and is_dataclass(shape):
        yield from _in_fields(shape, written, spot)
    elif origin in (dict, Mapping):
        yield from _in_entries({key: (inner[1], it) for key, it in written.items()}, spot)
    elif origin in (tuple, list):
        yield from _in_list(shape, written, spot)
    elif isinstance(written, str) and not has_blanks(written):
        yield from _single(shape, " ".join(written.split()), spot)


def _names_by_id(written: Mapping[str, Any]) -> dict[str, str]:
    groups = (each for each in written.values() if isinstance(each, dict))
    return {key: name for each in groups for key, it in each.items() if (name := _name_of(it))}


def _name_of(item: object) -> str:
    names = [item.get(each) for each in NAMES] if isinstance(item, dict) else []
    return next((it for it in names if it and isinstance(it, str) and not has_blanks(it)), "")


def _as_declared(spot: _Spot, marks: tuple[object, ...]) -> _Spot:
    for mark in marks:
        if isinstance(mark, Between):
            spot = replace(spot, bounds=mark)
        elif isinstance(mark, Dial):
            given = {name: it for name, it in vars(mark).items() if it}
            spot = replace(spot, dial=replace(spot.dial, **given))
    return spot


def _in_fields(shape: type, written: Mapping[str, object], spot: _Spot) -> Iterator[Value]:
    """A key at the top of the file is left out of the labels, since its card has a title."""
    owner = spot.dial.label or (spot.label if spot.keys[1:] else "")
    for key, (inner, _) in slots_of(shape).items():
        hint = field_docs(shape).get(names_of(shape)[key], "").replace("`", "")
        inside = replace(spot.inside(key, _in_words(key), owner), hint=hint)
        yield from _values(inner, written.get(key), inside)


def _in_entries(entries: Mapping[str, tuple[Any, Any]], spot: _Spot) -> Iterator[Value]:
    """The label of a dict is used only where its entries would say too little without it."""
    for key, (shape, item) in entries.items():
        is_plain = not isinstance(item, dict)
        name = _name_of(item) or (is_plain and spot.names.get(key)) or _in_words(key)
        owner = spot.label if is_plain and spot.keys[1:] and not spot.dial.label else ""
        label = (spot.dial.label or "{}").replace("{}", name)
        yield from _values(shape, item, spot.inside(key, label, owner))


def _in_list(shape: Any, written: list[Any], spot: _Spot) -> Iterator[Value]:
    inner = get_args(shape)
    is_fixed = get_origin(shape) is tuple and inner[-1] is not ...
    shapes = inner if is_fixed else inner[:1] * len(written)
    found: list[Value] = []
    for at, (own, item) in enumerate(zip(shapes, written, strict=True)):
        # A position says nothing of an item that has fields, but it tells plain ones apart.
        label = _name_of(item) if isinstance(item, dict) else f"{spot.label} {at + 1}"
        found += _values(own, item, spot.inside(str(at), label, ""))
    are_numbers = len(found) == len(written) and all(
        it.kind == "whole" and it.path.count(".") == len(spot.keys) for it in found
    )
    if found and are_numbers and not is_fixed and len(found) <= MAX_LADDER:
        ladder = _value("ladder", ", ".join(each.written for each in found), spot)
        yield replace(ladder, least=found[0].least, most=max(each.most for each in found))
    else:
        yield from found


def _single(shape: Any, written: str, spot: _Spot) -> Iterator[Value]:
    if shape in (int, float):
        yield _value("whole" if shape is int else "decimal", written, spot)
    elif get_origin(shape) is Literal and spot.dial.label:
        choices = {each: _in_words(each) for each in get_args(shape)}
        yield replace(_value("choice", written, spot), choices=choices)
    elif spot.dial.formula and NUMBER.search(written) and len(written) <= MAX_VALUE_TEXT:
        yield _value("formula", written, spot)
    elif shape is str and spot.keys[-1] in NAMES and not spot.dial.formula:
        yield replace(_value("name", written, spot), label=written, hint="", first=0)


def _value(kind: Kind, written: str, spot: _Spot) -> Value:
    label, largest = spot.dial.label or spot.label, largest_beside(written)
    return Value(
        path=".".join(spot.keys),
        label=f"{', '.join(spot.owners)}: {label}" if spot.owners else label,
        hint="" if spot.dial.label or kind == "formula" else spot.hint,
        kind=kind,
        written=written,
        least=max(spot.bounds.least, -largest),
        most=min(spot.bounds.most, largest),
        rule=spot.dial.rule,
        first=spot.dial.first,
    )


def _in_words(key: str) -> str:
    return key.replace("_", " ").capitalize()


def _uses(book: Book) -> Iterator[tuple[str, list[str]]]:
    """The id of a rule and the keys of a value that its text uses. Rules come before sections."""
    sections = [(key, section) for each in book.chapters for key, section, _ in each.sections()]
    texts = [
        (key, f"{entry.title} {entry.text} {entry.brief}")
        for kind in ("rules", "rulings")
        for _, section in sections
        for key, entry in getattr(section, kind).items()
    ]
    texts += [(key, section.text) for key, section in sections]
    texts += [part for each in book.chapters for part in _under_headings(each)]
    for key, text in texts:
        yield from ((key, re.findall(r"\w+", use)) for use in USE.findall(text))


def _under_headings(chapter: BookChapter) -> Iterator[tuple[str, str]]:
    """Each line of a chapter in Markdown, with the id of the heading above it."""
    if chapter.text:
        headings, key = {it.line: it.attrs.get("id") for it in chapter.text.document.headings}, ""
        for number, line in enumerate(chapter.text.body.split("\n")):
            key = headings.get(number) or key
            yield key, line


def _with_rules(value: Value, uses: list[tuple[str, list[str]]], book: Book) -> Value:
    """A value with no declared rule goes to the first rule whose text uses most of its path."""
    own = value.path.split(".")
    fitting = [
        (min(len(keys), len(own)), rule)
        for rule, keys in uses
        if rule in book.links and keys[: len(own)] == own[: len(keys)]
    ]
    closest = max(fitting, key=lambda each: each[0], default=(0, ""))[1]
    used_by = [rule for shared, rule in fitting if shared == len(own)]
    rule = value.rule if value.rule in book.links else closest
    return replace(value, rule=rule, used_by=tuple(dict.fromkeys(used_by)))
