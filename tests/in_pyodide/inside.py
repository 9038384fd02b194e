"""Runs inside Pyodide, on the shipped archives: pytest, with a guard on imports.

pytest needs more of the standard library than is shipped, so the whole of it stands behind.
The engine must never reach that, and the guard raises if it does.
"""

import builtins
import os
import sys
from importlib.machinery import PathFinder

WHOLE_LIBRARY = "/work/whole_library.zip"
SHIPPED = (
    "/work/app.zip",
    "/work/extras.zip",
    next(path for path in sys.path if path.endswith(".zip")),
)


class Behind:
    def find_spec(self, name, path, target=None):
        folders = ["/".join([zip, *name.split(".")[:-1]]) for zip in (SHIPPED[1], WHOLE_LIBRARY)]
        return PathFinder.find_spec(name, folders)


def file_of(names):
    return names.get("__file__") or ""


def asked_by_engine(frame):
    """Whether only shipped code lies between this import and the engine."""
    while frame:
        file = file_of(frame.f_globals)
        if file.startswith(SHIPPED[0]):
            return True
        if file.startswith("/work") and not file.startswith(SHIPPED):
            return False
        frame = frame.f_back
    return False


def guarded_import(
    name, globals=None, locals=None, fromlist=(), level=0, plain=builtins.__import__
):
    module = plain(name, globals, locals, fromlist, level)
    found = module if fromlist else sys.modules.get(name, module)
    if file_of(vars(found)).startswith(WHOLE_LIBRARY) and asked_by_engine(sys._getframe(1)):
        raise AssertionError(f"The engine imports {name}, which is not shipped.")
    return module


sys.dont_write_bytecode = True
sys.path += [SHIPPED[0], "/work/harness"]
sys.meta_path.append(Behind())
builtins.__import__ = guarded_import
os.environ["ROLLBOOK_SHIPPED_DATA"] = "/work/data.json"

import pytest  # noqa: E402

from rules_py import errors  # noqa: E402
from rules_py.web import rendering  # noqa: E402

assert rendering.__file__.startswith(SHIPPED[0])
with pytest.raises(AssertionError, match="imports wave, which is not shipped"):
    exec("import wave", vars(errors))  # the guard itself works
rendering.use_compiled_templates(f"{SHIPPED[0]}/compiled_templates")
unused = [f"-pno:{plugin}" for plugin in ("cacheprovider", "faulthandler", "doctest", "unittest")]
options = ["-q", "--tb=short", "--capture=sys", "--import-mode=importlib", "--assert=plain"]
status = pytest.main([*options, *unused, "harness/tests"])
assert status == 0, "Some tests failed."
