"""The licenses of all that the site serves."""

from collections.abc import Iterable
from functools import cache
from importlib.metadata import distribution
from pathlib import Path

from site_build.bundle.archives import LIBRARIES
from site_build.bundle.cache import files_in
from site_build.bundle.tools import PACKAGE, node_modules

ICONS = "material/templates/.icons/material/LICENSE"


def notices(bundled: Iterable[str]) -> str:
    """`bundled` are the folders under `node_modules` from which the bundler took anything."""
    texts = {"Pyodide and Python": (PACKAGE / "runtime-licenses.txt").read_bytes()}
    for package in sorted(set(bundled) - {"pyodide"}):
        found = files_in(node_modules() / package, "[Ll][Ii][Cc][Ee][Nn]*")
        texts[package.rpartition("node_modules/")[2]] = b"\n".join(found.values())
    texts |= _from_python_packages()
    return "\n\n".join(f"{'=' * 72}\n{name}\n\n{text.decode()}" for name, text in texts.items())


@cache
def _from_python_packages() -> dict[str, bytes]:
    texts = {}
    for library in (*LIBRARIES.values(), "mkdocs-material", "rollbook"):
        files = distribution(library).files or []
        found = (it for it in files if ".dist-info/" in it.as_posix() and "LICEN" in it.name)
        texts[library] = b"\n".join(file.read_binary() for file in found)
    icons = Path(str(distribution("mkdocs-material").locate_file(ICONS)))
    apache = Path(__file__).with_name("apache-2.0.txt")
    return texts | {"Material Design Icons": icons.read_bytes() + apache.read_bytes()}
