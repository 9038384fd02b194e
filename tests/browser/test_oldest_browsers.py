"""The scripts, styles and markup use nothing that the manual's oldest browsers lack.

Names are looked up in MDN's compatibility data. A method is known by its name alone, so it is
reported only if no interface has it in those browsers.
"""

import json
import re
from collections import defaultdict

import pytest

from tests.hosting import CHECKOUT

OLDEST = {"safari": 17, "safari_ios": 17, "chrome": 120, "chrome_android": 120, "firefox": 125}
# What is used although one of them lacks it, and why that does no harm.
HARMLESS = {
    "The bundler adds a prefix": "box-decoration-break: print-color-adjust: initial-letter:",
    "It refines the look": "cursor: resize: scrollbar- break-after: @page :-moz :-webkit",
    "It only tells a phone's keyboard what to do": "autocapitalize= autocorrect=",
    "The stylesheet has a rule for browsers without it": "field-sizing:",
    "It is a method of Pyodide's": ".destroy",
}
SOURCES = ("docs", "rules_py", "macros", "site_build/theme")


def is_old_enough(feature):
    def has_it(statement, version):
        since = re.search(r"[\d.]+", str(statement["version_added"]))
        is_plain = statement.keys().isdisjoint({"flags", "prefix", "alternative_name"})
        return is_plain and since and float(since[0]) <= version

    for browser, version in OLDEST.items():
        statements = feature["__compat"]["support"][browser]
        statements = statements if isinstance(statements, list) else [statements]
        if not any(has_it(each, version) for each in statements):
            return False
    return True


def features(tree, depth):
    """Those that lie `depth` levels down, each with the names that lead to it."""
    for name, branch in tree.items():
        if name != "__compat" and depth > 1:
            yield from (((name, *path), it) for path, it in features(branch, depth - 1))
        elif "__compat" in branch:
            yield (name,), branch


@pytest.fixture(scope="module")
def too_new():
    """The names that some of those browsers lack, as each kind of file writes them."""
    data = json.loads((CHECKOUT / "node_modules/@mdn/browser-compat-data/data.json").read_bytes())
    css, html, builtins = data["css"], data["html"], data["javascript"]["builtins"]
    kinds = [
        ("js", "{0}", data["api"], 1),
        ("js", "{0}", builtins, 1),
        ("js", ".{1}", data["api"], 2),
        ("js", ".{1}", builtins, 2),
        ("js", "{0}.{1}", data["api"], 2),
        ("js", "{0}.{1}", builtins, 2),
        ("css", "{0}:", css["properties"], 1),
        ("css", "{0}: {1}", css["properties"], 2),
        ("css", ":{0}", css["selectors"], 1),
        ("css", "@{0}", css["at-rules"], 1),
        ("css", "{0}(", css["types"], 1),
        ("css", "{1}(", css["types"], 2),
        ("html", "<{0}", html["elements"], 1),
        ("html", " {0}=", html["global_attributes"], 1),
    ]
    found = defaultdict(bool)
    for suffix, written, tree, depth in kinds:
        for path, feature in features(tree, depth):
            name = written.format(*(each.removesuffix("_static") for each in path))
            found[suffix, name] |= is_old_enough(feature)
    return {key for key, is_old in found.items() if not is_old}


def names_in(text, suffix):
    text = re.sub(r"/\*.*?\*/|(?<!:)// .*?\n", "", text, flags=re.S)
    patterns = {
        "js": [r"\b[A-Z]\w+", r"\.\w+(?=\()", r"\b[A-Z]\w+\.\w+"],
        "css": [r"(?<![\w-])[\w-]+:(?= )", r"(?<![\w-])[\w-]+: [\w-]+", r"[:@][\w-]+", r"[\w-]+\("],
        "html": [r"<\w+", r" [\w-]+="],
    }
    return {(suffix, name) for each in patterns[suffix] for name in re.findall(each, text)}


def test_nothing_is_newer_than_the_oldest_browsers(too_new):
    allowed = tuple(" ".join(HARMLESS.values()).split())
    for suffix in ("js", "css", "html"):
        files = (file for folder in SOURCES for file in (CHECKOUT / folder).rglob(f"*.{suffix}"))
        text = "\n".join(file.read_text("utf-8") for file in files)
        own = {f".{name}" for name in re.findall(r"^  (?:async )?(\w+)\(.*\) \{$", text, re.M)}
        used = {name.strip() for _, name in names_in(text, suffix) & too_new} - own
        assert sorted(each for each in used if not each.startswith(allowed)) == []


@pytest.mark.parametrize(
    ("suffix", "text"),
    [
        ("js", "link.checkVisibility()"),
        ("js", "Promise.withResolvers()"),
        ("css", "p { color: light-dark(red, blue); }"),
        ("css", "@starting-style { p { opacity: 0; } }"),
    ],
)
def test_something_newer_is_noticed(too_new, suffix, text):
    assert names_in(text, suffix) & too_new


def test_the_manual_names_those_browsers():
    manual = " ".join((CHECKOUT / "docs/manual/hosting.md").read_text("utf-8").split())
    assert "iOS {safari}, Chrome or Edge {chrome}, or Firefox {firefox}".format(**OLDEST) in manual
