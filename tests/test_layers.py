"""Imports run one way, with no circle. Those inside functions and for types alone count too."""

import ast
from dataclasses import fields
from fnmatch import fnmatch
from functools import cache
from graphlib import TopologicalSorter

import pytest

from rules_py.moves import Play
from tests.hosting import CHECKOUT

# From the top down.
LAYERS = {
    "the build": ["site_build*"],
    "pages": ["macros*"],
    "a game's widgets": ["rules_py.games.*.widgets*", "rules_py.games.*.__init__"],
    "web and live": ["rules_py.web*", "rules_py.live*"],
    "saves": ["rules_py.saves*"],
    "a game's moves and nouns": ["rules_py.games*"],
    "the core": ["rules_py.*"],
    "dice": ["rules_py.dice*"],
    "words and errors": ["rules_py.errors", "rules_py.words", "rules_py.__init__"],
}
MODULES = {
    ".".join(file.relative_to(CHECKOUT).with_suffix("").parts): file
    for folder in ("rules_py", "macros", "site_build")
    for file in (CHECKOUT / folder).rglob("*.py")
    if "node_modules" not in file.parts and "stand_ins" not in file.parts
}


def layer_of(module):
    """Its depth. The most particular pattern decides."""
    matches = [
        (len(pattern), depth)
        for depth, patterns in enumerate(LAYERS.values())
        for pattern in patterns
        if fnmatch(module, pattern) and pattern.count(".") >= module.count(".") * ("__" in pattern)
    ]
    return max(matches)[1]


@cache
def tree_of(module):
    return ast.parse(MODULES[module].read_text("utf-8"))


def imports_of(module):
    found = set()
    for node in ast.walk(tree_of(module)):
        for alias in node.names if isinstance(node, ast.Import | ast.ImportFrom) else ():
            parent = getattr(node, "module", None)
            name = f"{parent}.{alias.name}" if parent else alias.name
            candidates = (name, f"{name}.__init__", parent, f"{parent}.__init__")
            found.add(next((each for each in candidates if each in MODULES), None))
    return found - {None}


@pytest.fixture(scope="module")
def imports():
    return {module: imports_of(module) for module in MODULES}


def test_no_module_imports_one_of_a_higher_layer(imports):
    upward = [
        f"{module} imports {other}"
        for module, others in imports.items()
        for other in others
        if layer_of(other) < layer_of(module)
    ]
    assert upward == []


def test_there_is_no_circle(imports):
    order = list(TopologicalSorter(imports).static_order())  # it raises, naming any circle
    assert order.index("rules_py.moves") < order.index("rules_py.playing")


def assembles_a_play(node):
    """Whether it calls `Play`, or `replace` on a Play, which is known by its name or its fields."""
    if not isinstance(node, ast.Call):
        return False
    function = ast.unparse(node.func).partition("[")[0].rpartition(".")[2]
    if function != "replace" or not (node.args and node.keywords):
        return function.endswith("Play")
    changed = {each.arg for each in node.keywords}
    is_another = ast.unparse(node.args[0]) in ("scene", "edition")
    fits = changed <= {each.name for each in fields(Play)} and not is_another
    return fits or ast.unparse(node.args[0]).endswith(("play", "play()"))


@pytest.mark.parametrize(
    ("code", "assembles"),
    [
        ("Play(rules, table, {}, roller)", True),
        ("moves.Play[R, C, T](rules, table, {}, roller)", True),
        ("replace(play, **changes)", True),
        ("dataclasses.replace(before, actor=GM, roller=loaded)", True),
        ("replace(play.table, party=())", False),
        ("play.table.name.replace('a', 'b')", False),
    ],
)
def test_each_way_to_assemble_a_play_is_noticed(code, assembles):
    assert assembles_a_play(ast.parse(code, mode="eval").body) == assembles


def test_only_the_door_assembles_a_play():
    assembling = {
        module for module in MODULES if any(map(assembles_a_play, ast.walk(tree_of(module))))
    }
    assert assembling == {"rules_py.playing", "rules_py.moves"}  # which has Play's own methods
