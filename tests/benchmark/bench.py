"""What every scene is given."""

import os
import shutil
import subprocess
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from unittest.mock import patch

from playwright.sync_api import Playwright

from tests.browser.visitor import PHONE, Visitor
from tests.chromium import launch_chromium
from tests.hosting import CHECKOUT, Host, build

RELEASED = "87db0b9"


@dataclass
class Bench:
    playwright: Playwright
    scratch: Path
    short: bool
    """Whether to take few samples: enough to see that a scene works, and too few to quote."""
    given_site: Path | None = None

    @cached_property
    def site(self):
        return self.given_site or build(self.scratch / "site")

    @cached_property
    def released(self):
        """The site of the released commit, since a time means little on another machine."""
        with self.released_command():
            return build(self.scratch / "released", self.released_source)

    def released_command(self):
        """A context in which `rollbook` runs the released commit's code."""
        return patch.dict(os.environ, PYTHONPATH=str(self.released_source))

    @cached_property
    def released_source(self):
        folder, archive = self.scratch / RELEASED, self.scratch / f"{RELEASED}.tar"
        subprocess.run(["git", "archive", "-o", archive, RELEASED], cwd=CHECKOUT, check=True)
        shutil.unpack_archive(archive, folder)
        return folder

    @contextmanager
    def visitor(self, site=None, **settings):
        """In a browser of its own. Settings are those of Playwright's `new_context`."""
        with Host(site or self.site) as host, launch_chromium(self.playwright) as browser:
            yield Visitor(browser.new_context(**{"viewport": PHONE, **settings}), host.url)


def against(ours, theirs, unit, digits=0):
    return f"{ours:.{digits}f} {unit} against {theirs:.{digits}f} {unit}: {ours / theirs:.2f}"
