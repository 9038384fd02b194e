"""The site's menu: what `nav` lists, with the games, and with every other page by its folder."""

import re
from collections.abc import Collection, Iterator, Mapping
from pathlib import PurePosixPath
from posixpath import commonpath, dirname
from typing import Any

import yaml

from rules_py.words import name_order
from site_build.project import BUNDLED_CONFIG

# As in mkdocs.yml: each entry is a file, or one title with a file or with more entries.
Nav = list[Any]
FRONT_PAGES = ("index.md", "README.md")


def bundled() -> Nav:
    """Rollbook's own, for a site whose mkdocs.yml has no `nav`."""
    return list(yaml.safe_load(BUNDLED_CONFIG.read_text("utf-8"))["nav"])


def without(nav: Nav, pages: Collection[str]) -> Nav:
    """With no entry for these pages, and no section that held only them."""
    kept = []
    for entry in nav:
        title, target = _opened(entry)
        if isinstance(target, list):
            inner = without(target, pages)
            kept += [{title: inner}] if inner else []
        elif target not in pages:
            kept.append(entry)
    return kept


def listed(nav: Nav) -> Iterator[str]:
    for _, target in map(_opened, nav):
        yield from listed(target) if isinstance(target, list) else [target]


def completed(nav: Nav, games: Nav, ranks: Mapping[str, float]) -> Nav:
    """`nav` with the games after its first entry, and then the pages that it does not list.

    `ranks` has every page that belongs in the menu, with its place in its folder. A page joins the
    section that holds the rest of its folder, if there is one.
    """
    missing = sorted(ranks.keys() - set(listed(nav)), key=lambda page: _order(page, ranks))
    if missing and missing[0] in FRONT_PAGES:
        nav = [missing.pop(0), *nav]
    start = [_joined(entry, missing) for entry in (*nav[:1], *games)]
    end = [_joined(entry, missing) for entry in nav[1:]]
    return [*start, *_by_folder(missing, 0), *end]


def _opened(entry: Any) -> tuple[str, Any]:
    return next(iter(entry.items())) if isinstance(entry, dict) else ("", entry)


def _order(page: str, ranks: Mapping[str, float]) -> list[object]:
    """A folder stands where its front page would, and has that page first."""
    path = PurePosixPath(page)
    steps = [(f"{folder}/index.md", folder.name) for folder in reversed(path.parents[:-1])]
    steps += [] if path.name in FRONT_PAGES else [(page, path.stem)]
    return [(ranks.get(file, float("inf")), name_order(name)) for file, name in steps]


def _joined(entry: Any, missing: list[str], outer: str = "") -> Any:
    """A section with the pages of its folder, which are taken out of `missing`."""
    title, target = _opened(entry)
    if not isinstance(target, list):
        return entry
    folder = commonpath([dirname(page).lstrip("/") for page in listed(target)] or [""])
    target = [_joined(inner, missing, folder) for inner in target]
    joining = [page for page in missing if folder != outer and page.startswith(f"{folder}/")]
    missing[:] = [page for page in missing if page not in joining]
    return {title: [*target, *_by_folder(joining, folder.count("/") + 1)]}


def _by_folder(pages: list[str], depth: int) -> Nav:
    groups: dict[str, list[str]] = {}
    for page in pages:
        groups.setdefault(page.split("/")[depth], []).append(page)
    return [
        inner[0] if inner[0].count("/") == depth else {_title(name): _by_folder(inner, depth + 1)}
        for name, inner in groups.items()
    ]


def _title(folder: str) -> str:
    words = re.sub(r"[-_]", " ", re.sub(r"^\d+[-_. ]+", "", folder))
    return words[:1].upper() + words[1:]
