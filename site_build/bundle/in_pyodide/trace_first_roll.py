"""Runs inside Pyodide: lists the files that starting and rolling load, from `app.zip`."""

import json
import sys

# One of each thing that may bring in more: a pool that is drawn, a label, and arithmetic.
ROLLS = ("4d6kh3", "2d20kl1 + 3 # a label", "d%", "3d6! / 2")


def main() -> None:
    sys.path.append("/work/app.zip")
    from rules_py.web import boot, rendering

    handle = boot.start('{"games": {}, "modules": {}}', lambda *_: None)
    for expression in ROLLS:
        request = {"widget": "roll", "action": "roll", "args": {"expression": expression}}
        reply = json.loads(handle(json.dumps(request | {"seed": "trace"})))
        if "traceback" in reply:
            raise RuntimeError(reply["traceback"])
    for module in list(sys.modules.values()):
        print(getattr(module, "__file__", ""))
    # Jinja takes a template's module out of `sys.modules`.
    for template in (rendering.environment.cache or {}).values():
        print(template.filename)


if __name__ == "__main__":
    main()
