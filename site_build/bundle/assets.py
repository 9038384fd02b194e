"""Every file that the pages load, each named after its content."""

import json
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path, PurePosixPath

from macros.site import Site
from site_build.bundle.archives import archives
from site_build.bundle.cache import Files, cached, check_cache_again, digest, files_in, write_files
from site_build.bundle.notices import notices
from site_build.bundle.tools import PACKAGE, node_modules, program, pyodide_info, run

# A file under here never changes, so browsers may keep it for good.
FOLDER = "assets/fixed"
# How the addresses of live play's and the Workshop's files begin. Nothing fetches them unasked.
WHEN_WANTED = (f"{FOLDER}/live.", f"{FOLDER}/workshop")
ON_DEMAND = ".lazy.js"
RUNTIME = ("pyodide.asm.mjs", "pyodide.asm.wasm")
FIRST = ("stdlib.zip", "app.zip", "contents.json")
# Not `.gz`, which some hosts unpack on the way.
PACKED = ".pack"


@dataclass
class Assets:
    files: dict[str, Path | bytes] = field(default_factory=dict)
    """The files to publish, by address."""
    addresses: dict[str, str] = field(default_factory=dict)
    """Each asset's address, by its plain name."""
    service_worker: str = ""

    def add(self, name: str, content: bytes) -> None:
        plain = PurePosixPath(name)
        suffix = PACKED if plain.suffix == ".zip" else plain.suffix
        self.addresses[name] = f"{FOLDER}/{plain.stem}.{digest({name: content})}{suffix}"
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
        """The settings that the worker needs to start."""
        parts = {
            name: it for name, it in self.addresses.items() if name.endswith((".zip", ".json"))
        }
        code = digest({it: b"" for name, it in parts.items() if name.endswith(".zip")})
        first = {name.partition(".")[0]: parts.pop(name) for name in FIRST}
        wasm = node_modules() / "pyodide" / "pyodide.asm.wasm"
        return {
            **first,
            "parts": parts,
            "usualParts": [name for name, it in parts.items() if not it.startswith(WHEN_WANTED)],
            "code": code,
            "runtime": self.addresses["pyodide"],
            "lock": {"info": pyodide_info(), "packages": {}},
            "wasmBytes": wasm.stat().st_size,
        }


def gather_assets(sources: Files, site: Site) -> Assets:
    """`sources` are the files under `scripts/` and `styles/`."""
    check_cache_again()
    assets = Assets()
    made = bundled(sources)
    for name, content in files_in(made / "out").items():
        if name == "sw.js":
            assets.service_worker = content.decode()
        elif not name.endswith((".js", ".css")):  # the stylesheet already names it by its content
            assets.files[f"{FOLDER}/{name}"] = content
        else:
            assets.add(name, content)
    code = {each.edition.id: each.code_folders for each in site.folders}
    for name, content in files_in(archives(code)).items():
        assets.add(name, content)
    data = {f"game-{each.edition.id}.json": each.data for each in site.folders}
    data |= {f"workshop-{game}.json": source for game, source in site.sources.items()}
    for name, held in data.items():
        assets.add(name, json.dumps(held, ensure_ascii=False, separators=(",", ":")).encode())

    pyodide = node_modules() / "pyodide"
    version = json.loads((pyodide / "package.json").read_text("utf-8"))["version"]
    assets.addresses["pyodide"] = runtime = f"{FOLDER}/pyodide-{version}/"
    assets.files |= {runtime + name: pyodide / name for name in RUNTIME}
    packages = json.loads((made / "packages.json").read_text("utf-8"))
    assets.files["licenses.txt"] = notices(packages).encode()
    return assets


def bundled(sources: Files) -> Path:
    """The folder in which the scripts and styles have been bundled."""
    script, modules = PACKAGE / "node" / "bundle.mjs", node_modules()

    def bundle(folder: Path) -> None:
        write_files(folder, sources)
        run(program("node"), script, modules, cwd=folder)

    return cached("bundle", digest(sources, {modules.parents[1].name: script.read_bytes()}), bundle)
