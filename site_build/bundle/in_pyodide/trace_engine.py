"""Runs inside Pyodide: lists every module that the engine in `app/` can come to import."""

import sys
from contextlib import suppress
from importlib import import_module
from pathlib import Path

EXTRAS = ("icepool", "segno")
# Imported by C code or by a library, and only on some paths.
HIDDEN = (
    "encodings.ascii",
    "encodings.latin_1",
    "encodings.shift_jis",
    "encodings.utf_16",
    "encodings.utf_16_be",
    "encodings.utf_16_le",
    "encodings.utf_32",
    "encodings.utf_32_be",
    "encodings.utf_32_le",
    "encodings.utf_8_sig",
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


class WithoutExtras:
    """An import hook. It makes a module that needs one of the extra libraries fail to import."""

    def find_spec(self, name: str, path: object, target: object = None) -> None:
        if name in EXTRAS:
            raise LookupError(name)


def import_all(package: str) -> None:
    for file in sorted(Path("app", package).rglob("*.py")):
        module = ".".join(file.with_suffix("").parts[1:]).removesuffix(".__init__")
        for name in (module, *imported_anywhere(file.read_text()), *HIDDEN):
            with suppress(LookupError):
                import_module(name)


def walk_error_paths() -> None:
    try:
        import_module("jinja2").Environment().from_string("{{ a.b.c }}").render()
    except Exception:
        import_module("traceback").format_exc()


def read_a_book() -> None:
    """The Workshop's libraries import some modules only as they work."""
    import_module("jinja2.sandbox").SandboxedEnvironment().from_string("{{ 'a' | title }}").render()
    import_module("macros.markdown.document").read(
        "[a](https://bücher.example) &amp; www.a.example"
    )
    import_module("pathspec").GitIgnoreSpec.from_lines(["*.py"]).match_file("a.py")
    import_module("xml.etree.ElementTree").fromstring("<svg/>").iter()
    with import_module("tempfile").TemporaryDirectory() as folder:
        import_module("zipfile").ZipFile(Path(folder, "a.zip"), "w").close()
        list(Path(folder).glob("*.zip"))


def print_loaded() -> None:
    for module in list(sys.modules.values()):
        print(getattr(module, "__file__", ""))


def main() -> None:
    sys.dont_write_bytecode = True
    sys.path.insert(0, "app")
    sys.meta_path.insert(0, WithoutExtras())
    import_all("rules_py")
    walk_error_paths()
    print_loaded()
    print("AND THEN")
    del sys.meta_path[0]
    import_all("rules_py")
    import_module("segno").make_qr("rollbook").svg_inline()
    print_loaded()
    print("AND THEN")
    import_all("macros")
    read_a_book()
    print_loaded()


if __name__ == "__main__":
    main()
