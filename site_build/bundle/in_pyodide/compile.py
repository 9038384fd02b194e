"""Runs inside Pyodide: does what `pyodide py-compile` does, for a host whose Python differs."""

import marshal
import zipfile
from importlib.util import MAGIC_NUMBER
from pathlib import Path


def main() -> None:
    for archive in Path().glob("*.zip"):
        with zipfile.ZipFile(archive) as sources:
            files = {name: sources.read(name) for name in sources.namelist()}
        with zipfile.ZipFile(archive, "w") as compiled:
            for name, source in files.items():
                code = compile(source, name, "exec", dont_inherit=True)
                compiled.writestr(f"{name}c", MAGIC_NUMBER + bytes(12) + marshal.dumps(code))


if __name__ == "__main__":
    main()
