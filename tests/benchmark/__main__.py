"""`make bench`: the figures of the manual's performance page.

Each module here may have `SCENES`: by name, functions that take a `Bench` and yield pairs of a
measure and its figure.
"""

import argparse
import platform
from importlib import import_module
from os import cpu_count
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from tests.benchmark.bench import Bench
from tests.chromium import launch_chromium


def all_scenes():
    files = [
        it for it in sorted(Path(__file__).parent.glob("[a-z]*.py")) if "inside" not in it.stem
    ]
    modules = (import_module(f"{__package__}.{file.stem}") for file in files)
    return {name: it for module in modules for name, it in getattr(module, "SCENES", {}).items()}


def main():
    scenes = all_scenes()
    parser = argparse.ArgumentParser(prog="python -m tests.benchmark")
    parser.add_argument("scene", nargs="*", help=f"any of: {', '.join(scenes)}")
    parser.add_argument("--short", action="store_true", help="take few samples")
    parser.add_argument("--site", type=Path, help="a site that is already built")
    options = parser.parse_args()
    if unknown := set(options.scene) - scenes.keys():
        parser.error(f"no scene is called {unknown.pop()}. There are: {', '.join(scenes)}")

    with TemporaryDirectory() as scratch, sync_playwright() as playwright:
        with launch_chromium(playwright) as browser:
            print(f"Chromium {browser.version}, {cpu_count()} cores, {platform.system()}")
        bench = Bench(playwright, Path(scratch), options.short, options.site)
        for name in options.scene or scenes:
            for measure, figure in scenes[name](bench):
                print(f"{measure:62} {figure}", flush=True)


main()
