"""Runs inside stock Pyodide: lists every module that the engine in `app/` can come to import."""

import sys
from importlib import import_module
from pathlib import Path

# Imported by C code or by a library, and only on some paths.
HIDDEN = (
    "encodings.ascii",
    "encodings.latin_1",
    "encodings.shift_jis",
    "encodings.utf_16",
    "encodings.utf_16_be",
    "encodings.utf_16_le",
    "encodings.utf_32",
    "jinja2.debug",
    "linecache",
    "traceback",
    "warnings",
    "zipimport",
)


def imported_anywhere(source: str) -> list[str]:
    """The modules that a file imports, inside its functions too."""
    import ast

    names = []
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            names += [alias.name for alias in node.names]
        elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
            names.append(node.module)
    return names


def walk_error_paths() -> None:
    import traceback

    try:
        import_module("jinja2").Environment().from_string("{{ a.b.c }}").render()
    except Exception:
        traceback.format_exc()
    import_module("segno").make_qr("rollbook").svg_inline()


def main() -> None:
    sys.dont_write_bytecode = True
    sys.path.insert(0, "app")
    for file in sorted(Path("app/rules_py").rglob("*.py")):
        module = ".".join(file.with_suffix("").parts[1:]).removesuffix(".__init__")
        for name in (module, *imported_anywhere(file.read_text())):
            import_module(name)
    for name in HIDDEN:
        import_module(name)
    walk_error_paths()
    files = (getattr(module, "__file__", None) for module in list(sys.modules.values()))
    Path("traced.txt").write_text("\n".join(sorted(filter(None, files))))


if __name__ == "__main__":
    main()
