"""Addresses inside the site."""

import posixpath
import re
from collections.abc import Iterable
from difflib import get_close_matches
from pathlib import Path
from urllib.parse import unquote

# Stands for the site's root until a page knows how deep it lies.
ROOT = "rollbook-root/"


def is_elsewhere(target: str) -> bool:
    """Whether a link's target is on another site, or is no page at all, as `mailto:` is."""
    return bool(re.match(r"[a-zA-Z][a-zA-Z0-9+.-]*:|//", target))


def named_file(target: str) -> str:
    """Name the file that a link leads to. It is "" for another site, an anchor or an address."""
    path = unquote(re.split("[?#]", target)[0]).replace("\\", "/")
    return path if posixpath.splitext(path)[1] and not is_elsewhere(target) else ""


def no_such_file(name: str, tried: Iterable[Path], homes: str) -> str:
    """Word the error for a missing file, and suggest a nearby file with nearly that name."""
    folder, wanted = posixpath.split(name)
    near = {each.name.lower(): each.name for file in tried for each in file.parent.glob("*.*")}
    # Stricter than for other names, since two files often end alike.
    close = get_close_matches(wanted.lower(), near, n=1, cutoff=0.75)
    cure = (
        f"Did you mean “{posixpath.join(folder, near[close[0]])}”?"
        if close
        else f"Put it in {homes}"
    )
    return f"there is no file “{name}”. {cure}"
