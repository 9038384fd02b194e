"""Edits the text of a YAML file, and leaves the rest of its layout alone."""

import json
import re
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from typing import Any

import yaml

Span = tuple[int, int, str]
"""Where a piece of the text starts and ends, and what takes its place."""
NewValue = str | Sequence[str]

BARE = re.compile(r"-?[0-9]+(\.[0-9]+)?|(?!null$)[a-z][a-z0-9_]*")
# The line that points an editor to the schema is not a note.
COMMENT = re.compile(r"[ \t]*#(?! yaml-language-server:)[^\r\n]*")


@lru_cache(maxsize=8)
def nodes_of(text: str) -> dict[str, Any]:
    """Each value's node, by its path. An alias has the node of its anchor."""
    return dict(_nodes(yaml.compose(text, yaml.BaseLoader), ()))


def _nodes(node: Any, keys: tuple[str, ...]) -> Iterator[tuple[str, Any]]:
    yield ".".join(keys), node
    if isinstance(node, yaml.SequenceNode):
        for at, item in enumerate(node.value):
            yield from _nodes(item, (*keys, str(at)))
    elif isinstance(node, yaml.MappingNode):
        for key, item in _entries(node).items():
            yield from _nodes(item, (*keys, key))


def _entries(mapping: Any) -> dict[str, Any]:
    """With those that `<<` merges in."""
    own = {key.value: item for key, item in mapping.value}
    merged = own.pop("<<", None)
    others = merged.value if isinstance(merged, yaml.SequenceNode) else [merged]
    for other in others:
        own = _entries(other) | own if isinstance(other, yaml.MappingNode) else own
    return own


def edited(text: str, changes: Mapping[str, NewValue]) -> str:
    """`changes` are by path. A key that its mapping lacks is added.

    >>> edited("a: 1  # why\\nb: {c: [8, 6]}", {"a": "2", "b.c": ["8", "6", "4"], "b.d": "Yes"})
    'a: 2  # why\\nb: {d: "Yes", c: [8, 6, 4]}'
    """
    spans = [span for path, new in changes.items() for span in _spans(text, path, new)]
    for start, end, new in sorted(spans, reverse=True):
        text = text[:start] + new + text[end:]
    return text


def uncommented(text: str) -> str:
    """The same values, on the same lines.

    >>> uncommented("# who\\na: 'no. #1'  # why\\nb: |  # how\\n  # Title\\n")
    "\\na: 'no. #1'\\nb: |\\n  # Title\\n"
    """
    pieces, done = [], 0
    for token in yaml.scan(text, yaml.BaseLoader):
        if not isinstance(token, yaml.ScalarToken):
            continue
        assert token.start_mark
        assert token.end_mark
        start, end = token.start_mark.index, token.end_mark.index
        if token.style in ("|", ">"):  # a comment may follow the sign, and the text starts below
            start += len(text[start:end].partition("\n")[0])
        pieces += [COMMENT.sub("", text[done:start]), text[start:end]]
        done = end
    return "".join(pieces) + COMMENT.sub("", text[done:])


def _spans(text: str, path: str, new: NewValue) -> Iterator[Span]:
    nodes = nodes_of(text)
    if not isinstance(new, str):
        yield from _list_spans(text, nodes[path], new)
    elif path in nodes:
        yield _replaced(text, nodes[path], new)
    else:
        parent, _, key = path.rpartition(".")
        first = nodes[parent].value[0][0].start_mark
        after = ", " if nodes[parent].flow_style else "\n" + " " * first.column
        yield first.index, first.index, f"{key}: {_written(new)}{after}"


def _list_spans(text: str, node: Any, new: Sequence[str]) -> Iterator[Span]:
    items = node.value
    yield from (_replaced(text, item, value) for item, value in zip(items, new, strict=False))
    end = items[-1].end_mark.index
    if node.flow_style:
        added = "".join(f", {value}" for value in new[len(items) :])
        yield items[min(len(items), len(new)) - 1].end_mark.index, end, added
        return
    dashes = [text.rindex("-", 0, it.start_mark.index) for it in items]
    indent = text[text.rfind("\n", 0, dashes[-1]) + 1 : dashes[-1]]
    yield end, end, "".join(f"\n{indent}- {value}" for value in new[len(items) :])
    for dash, item in list(zip(dashes, items, strict=True))[len(new) :]:
        yield dash, item.end_mark.index, ""


def _replaced(text: str, node: Any, new: str) -> Span:
    """Its anchor stays, and so does the line break that ends a block of text."""
    start, old = node.start_mark.index, text[node.start_mark.index : node.end_mark.index]
    anchor = re.match(r"&\S+\s+", old)
    return start + (anchor.end() if anchor else 0), start + len(old.rstrip()), _written(new)


def _written(value: str) -> str:
    return value if BARE.fullmatch(value) else json.dumps(value, ensure_ascii=False)
