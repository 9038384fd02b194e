"""`make bench`: the figures of the manual's performance page. Name parts to run only those."""

import platform
import sys
from os import cpu_count
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from tests.benchmark import acting, rebuilding, starting
from tests.chromium import launch_chromium
from tests.hosting import build

PARTS = {
    "visits": starting.visits,
    "slow-line": starting.slow_line,
    "steadiness": starting.steadiness,
    "clicks": acting.clicks,
    "memory": acting.memory,
    "rebuild": rebuilding.rebuild,
}

with TemporaryDirectory() as scratch, sync_playwright() as playwright:
    site = build(Path(scratch) / "site")
    browser = launch_chromium(playwright)
    print(f"Chromium {browser.version}, {cpu_count()} cores, {platform.system()}")
    browser.close()
    for part in sys.argv[1:] or PARTS:
        for measure, figure in PARTS[part](playwright, site):
            print(f"{measure:58} {figure}", flush=True)
