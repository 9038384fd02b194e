"""Finds a Chromium for the browser tests. Run as a script, it installs one if there is none."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

MISSING = "Chromium is needed for the browser tests. Install it, or set CHROMIUM to its path."
# Chromium with no window, address bar or autofill, for which each visitor would pay.
SHELL = "chromium-headless-shell"
SHARED_MEMORY = Path("/dev/shm")
# A test is over before optimizing its scripts, or Python's WebAssembly, has paid off.
V8_FLAGS = (
    "--no-maglev --no-turbofan --no-wasm-tier-up --no-wasm-dynamic-tiering --wasm-lazy-validation"
)


def find_chromium(playwright):
    names = (os.environ.get("CHROMIUM", ""), "chromium", "chromium-browser", "google-chrome")
    own = Path(playwright.chromium.executable_path)
    return next(filter(None, map(shutil.which, names)), None) or (own if own.exists() else None)


def launch_chromium(playwright):
    path = find_chromium(playwright)
    assert path, MISSING
    return playwright.chromium.launch(executable_path=path)


def thrifty_settings(playwright, v8_flags=V8_FLAGS):
    """How to launch a browser for tests, and never for timing."""
    path = ("CHROMIUM" not in os.environ and shutil.which(SHELL)) or find_chromium(playwright)
    assert path, MISSING
    # With no hinting, the shell lays text out exactly as the whole browser does.
    args = ["--disable-gpu", "--font-render-hinting=none", f"--js-flags={v8_flags}"]
    # Playwright shares memory through files on disk, in case a container has too little.
    has_room = SHARED_MEMORY.is_dir() and shutil.disk_usage(SHARED_MEMORY).free > 2 * 10**9
    dropped = ["--disable-dev-shm-usage"] if has_room else []
    return {"executable_path": path, "args": args, "ignore_default_args": dropped}


def install_package(name):
    """The system's package brings the libraries that a bare machine lacks."""
    if shutil.which("apt-get") and os.geteuid() == 0:
        subprocess.run(["sh", "-c", f"apt-get update -qq && apt-get install -y -qq {name}"])


def main():
    with sync_playwright() as playwright:
        if not find_chromium(playwright):
            install_package("chromium")
        if not find_chromium(playwright):
            subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"])
        if not find_chromium(playwright):
            sys.exit(MISSING)
    if shutil.which("chromium") and not shutil.which(SHELL):
        install_package(SHELL)


if __name__ == "__main__":
    main()
