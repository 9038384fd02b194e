"""Which files of `docs/` belong in the site."""

import os
from collections.abc import Iterable
from pathlib import Path

from pathspec import GitIgnoreSpec

from macros.reading.report import Report

# Files that build a repository, and are not for reading. One is published if a page links to it.
CLUTTER = """
    Gemfile* Rakefile Makefile Dockerfile Pipfile* package.json package-lock.json requirements.txt
    pyproject.toml mkdocs.yml _config*.yml *.lock *.gemspec *.rb *.py *.pyc *.sh *.bat *.ps1 *.sed
    *.tex *.scss *.sass *.canvas Thumbs.db /_includes/ /_layouts/ /_sass/ /_site/
""".split()  # noqa: SIM905
_PROGRAMS = (".sh", ".py", ".rb", ".bat", ".ps1")


def files_under(folder: Path, report: Report) -> dict[str, Path]:
    """Each file by its path under the folder, in linked folders too."""
    found = {}
    for inner, folders, names in os.walk(folder, followlinks=True):
        folders[:] = sorted(it for it in folders if it not in (".git", ".trash", "node_modules"))
        for name in sorted(names):
            file = Path(inner, name)
            inside = file.relative_to(folder).as_posix()
            if inside != inside.encode(errors="replace").decode():
                shown = Path(os.fsencode(file).decode(errors="replace"))
                report.add(shown, 1, "this file's name is not UTF-8. Rename it")
            elif file.is_file():
                found[inside] = file
            elif not name.startswith("."):
                report.add(file, 1, "this link leads to no file, and is left out", warning=True)
    return found


def clutter_among(names: Iterable[str], more: Iterable[str]) -> GitIgnoreSpec:
    """Match the clutter. `scripts/` counts only if it holds programs, and not a play's scripts."""
    programs = {name.partition("/")[0] for name in names if name.endswith(_PROGRAMS)}
    folders = (f"/{each}/" for each in programs & {"scripts", "script", "bin"})
    return GitIgnoreSpec.from_lines([*CLUTTER, *folders, *more])
