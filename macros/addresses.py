"""Addresses inside the site."""

import posixpath
from urllib.parse import unquote, urlsplit

# Stands for the site's root until a page knows how deep it lies.
ROOT = "rollbook-root/"


def named_file(target: str) -> str:
    """The file that a link's target names. Empty for another site, an anchor or an address."""
    if ":" in target.partition("/")[0] or target.startswith("//"):
        return ""
    path = unquote(urlsplit(target).path).replace("\\", "/")
    return path if posixpath.splitext(path)[1] else ""


def address_in_docs(name: str) -> str:
    """Where a file of `docs/` is served."""
    page, suffix = posixpath.splitext(name)
    if suffix != ".md":
        return name
    folder, stem = posixpath.split(page)
    return posixpath.join(folder if stem in ("index", "README") else page, "")
