"""Finds a Chromium for the browser tests. Run as a script, it installs one if there is none."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

MISSING = "Chromium is needed for the browser tests. Install it, or set CHROMIUM to its path."
# Each new context would otherwise load an address bar, and start a spare process.
UNUSED_FEATURES = (
    "InitialWebUI",
    "WebUIOmniboxPopup",
    "WebUIOmniboxAimPopup",
    "SpareRendererForSitePerProcess",
)
# A test is over before optimizing Python's WebAssembly has paid off.
V8_FLAGS = "--no-wasm-tier-up --no-wasm-dynamic-tiering --wasm-lazy-validation"


def find_chromium(playwright):
    names = (os.environ.get("CHROMIUM", ""), "chromium", "chromium-browser", "google-chrome")
    own = Path(playwright.chromium.executable_path)
    return next(filter(None, map(shutil.which, names)), None) or (own if own.exists() else None)


def launch_chromium(playwright, args=()):
    path = find_chromium(playwright)
    assert path, MISSING
    return playwright.chromium.launch(executable_path=path, args=list(args))


def launch_thrifty_chromium(playwright, v8_flags=V8_FLAGS):
    """For tests, never for timing. It spends about half as much CPU on a new visitor."""
    with launch_chromium(playwright) as plain:
        command = plain.new_browser_cdp_session().send("SystemInfo.getInfo")["commandLine"]
    # A second list of features would take the place of Playwright's own.
    features = [*re.findall(r"--disable-features=(\S+)", command), *UNUSED_FEATURES]
    args = [f"--disable-features={','.join(features)}", "--disable-gpu", f"--js-flags={v8_flags}"]
    return launch_chromium(playwright, args)


def main():
    installers = [[sys.executable, "-m", "playwright", "install", "chromium"]]
    if shutil.which("apt-get") and os.geteuid() == 0:
        # The system's package brings the libraries that a bare machine lacks.
        installers.insert(0, ["sh", "-c", "apt-get update -qq && apt-get install -y -qq chromium"])
    with sync_playwright() as playwright:
        while not find_chromium(playwright):
            if not installers:
                sys.exit(MISSING)
            subprocess.run(installers.pop(0))


if __name__ == "__main__":
    main()
