"""Refuses YAML that cannot become plain data, before any of its aliases is expanded."""

from typing import Any, NoReturn

import yaml

from rules_py.limits import MAX_DEPTH

# Aliases can make a small file stand for an endless one.
MAX_VALUES = 200_000
CHARACTERS_PER_VALUE = 100


def refuse_unreadable(root: Any) -> None:
    sizes: dict[tuple[int, int], int] = {}

    def size(node: Any, depth: int) -> int:
        if depth > MAX_DEPTH:
            _refuse(node, f"more than {MAX_DEPTH} levels of nesting")
        if isinstance(node, yaml.ScalarNode):
            return 1 + len(node.value) // CHARACTERS_PER_VALUE
        known = id(node), depth
        if known not in sizes:
            sizes[known] = 1 + sum(size(child, depth + 1) for child in _children(node))
        if sizes[known] > MAX_VALUES:
            _refuse(node, f"more than {MAX_VALUES:,} values, with its aliases written out")
        return sizes[known]

    if root:
        size(root, 0)


def _children(node: Any) -> list[Any]:
    if isinstance(node, yaml.SequenceNode):
        return list(node.value)
    for key, _ in node.value:
        if not isinstance(key, yaml.ScalarNode):
            _refuse(key, "a value that starts with {{ or [ needs quotes around it")
    return [value for _, value in node.value]


def _refuse(node: Any, problem: str) -> NoReturn:
    raise yaml.MarkedYAMLError(problem=problem, problem_mark=node.start_mark)
