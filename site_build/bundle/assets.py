"""Every file that the pages load, each named after its content."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache, cached_property
from importlib.metadata import distribution
from pathlib import Path, PurePosixPath

from site_build.bundle.archives import LIBRARIES, archives
from site_build.bundle.bytecode import TEMPLATES
from site_build.bundle.cache import Files, cached, digest, files_in, write_files
from site_build.bundle.tools import PACKAGE, node_modules, program, pyodide_info, run

# A file under here never changes, so browsers may keep it for good.
FOLDER = "assets/fixed"
ON_DEMAND = ".lazy.js"
RUNTIME = ("pyodide.asm.mjs", "pyodide.asm.wasm")
SERVED_PACKAGES = (
    "idb",
    "idiomorph",
    "minisearch",
    "workbox-precaching",
    "@fontsource/alegreya",
    "@fontsource/alegreya-sans",
)


@dataclass
class Assets:
    files: dict[str, Path | bytes] = field(default_factory=dict)
    """What to publish, by address."""
    addresses: dict[str, str] = field(default_factory=dict)
    """Each asset's address, by its plain name."""
    service_worker: str = ""

    def add(self, name: str, content: bytes) -> None:
        plain = PurePosixPath(name)
        self.addresses[name] = f"{FOLDER}/{plain.stem}.{digest({name: content})}{plain.suffix}"
        self.files[self.addresses[name]] = content

    @property
    def on_demand(self) -> dict[str, str]:
        """The addresses of the scripts that load only when they are wanted, by name."""
        return {
            name.removesuffix(ON_DEMAND): address
            for name, address in self.addresses.items()
            if name.endswith(ON_DEMAND)
        }

    @cached_property
    def engine(self) -> dict[str, object]:
        """What the worker needs to start."""
        wasm = node_modules() / "pyodide" / "pyodide.asm.wasm"
        return {
            **{name: self.addresses[f"{name}.zip"] for name in ("stdlib", "app", "extras")},
            "data": self.addresses["data.json"],
            "runtime": self.addresses["pyodide"],
            "templates": TEMPLATES,
            "lock": {"info": pyodide_info(), "packages": {}},
            "wasmBytes": wasm.stat().st_size,
        }


def gather_assets(sources: Files, data: Mapping[str, object]) -> Assets:
    """`sources` are the files under `scripts/` and `styles/`; `data` is each game's, by id."""
    assets = Assets()
    for name, content in files_in(_bundled(sources) / "out").items():
        if name == "sw.js":
            assets.service_worker = content.decode()
        elif name.endswith(".woff2"):  # the stylesheet already names it by its content
            assets.files[f"{FOLDER}/{name}"] = content
        else:
            assets.add(name, content)
    for name, content in files_in(archives(data), "*.zip").items():
        assets.add(name, content)
    assets.add("data.json", json.dumps(data, ensure_ascii=False, separators=(",", ":")).encode())

    pyodide = node_modules() / "pyodide"
    version = json.loads((pyodide / "package.json").read_text("utf-8"))["version"]
    assets.addresses["pyodide"] = runtime = f"{FOLDER}/pyodide-{version}/"
    assets.files |= {runtime + name: pyodide / name for name in RUNTIME}
    assets.files["licenses.txt"] = _licenses(version).encode()
    return assets


def _bundled(sources: Files) -> Path:
    script, modules = PACKAGE / "node" / "bundle.mjs", node_modules()

    def bundle(folder: Path) -> None:
        write_files(folder, sources)
        run(program("node"), script, modules, cwd=folder)

    return cached("bundle", digest(sources, {modules.parent.name: script.read_bytes()}), bundle)


@cache
def _licenses(pyodide_version: str) -> str:
    texts = {
        f"Pyodide {pyodide_version} and Python": (PACKAGE / "runtime-licenses.txt").read_bytes()
    }
    for package in SERVED_PACKAGES:
        texts[package] = b"\n".join(files_in(node_modules() / package, "LICEN*").values())
    for library in (*LIBRARIES, "mkdocs-material", "rollbook"):
        files = distribution(library).files or []
        found = (
            file for file in files if ".dist-info/" in file.as_posix() and "LICEN" in file.name
        )
        texts[library] = b"\n".join(file.read_binary() for file in found)
    return "\n\n".join(f"{'=' * 72}\n{name}\n\n{text.decode()}" for name, text in texts.items())
