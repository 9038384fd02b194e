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

from site_build.bundle.cache import write_files
from tests.browser.visitor import PHONE, Visitor
from tests.chromium import launch_chromium
from tests.hosting import CHECKOUT, Host, build, rollbook

RELEASED = "6c58249"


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
            done = rollbook("build", "--site-dir", self.scratch / "released", cwd=self.source())
        assert done.returncode == 0, done.stderr
        return self.scratch / "released"

    def released_command(self, commit=RELEASED):
        """A context in which `rollbook` runs a released commit's code."""
        return patch.dict(os.environ, PYTHONPATH=str(self.source(commit)))

    def source(self, commit=RELEASED):
        folder, archive = self.scratch / commit, self.scratch / f"{commit}.tar"
        if not folder.exists():
            subprocess.run(["git", "archive", "-o", archive, commit], cwd=CHECKOUT, check=True)
            shutil.unpack_archive(archive, folder)
        command = "site_build/cli/command.py"  # where today's installed command looks for it
        if not (folder / command).exists():
            write_files(folder, {command: b"from site_build.command import main"})
        return folder

    @contextmanager
    def visitor(self, site=None, **settings):
        """In a browser of its own. Settings are those of Playwright's `new_context`."""
        with Host(site or self.site) as host, launch_chromium(self.playwright) as browser:
            yield Visitor(browser.new_context(**{"viewport": PHONE, **settings}), host.url)


def against(ours, theirs, unit, digits=0):
    return f"{ours:.{digits}f} {unit} against {theirs:.{digits}f} {unit}: {ours / theirs:.2f}"
