"""Puts a finished build into the user's folder, and deletes only what an earlier build wrote."""

import shutil
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from rules_py.errors import Refusal
from site_build.offline import files_of_release


class SiteFolder:
    """MkDocs empties the folder that it builds into, so it is given `scratch` instead."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._earlier = files_of_release(folder)
        others = (each for each in folder.glob("[!.]*") if each.name != "CNAME")
        if not self._earlier and any(others):
            raise Refusal(f"{folder} holds other files, and no earlier build. Choose another.")
        self._scratch = TemporaryDirectory(prefix="rollbook-")
        self.scratch = Path(self._scratch.name)

    def take_build(self) -> None:
        built = _names_in(self.scratch)
        for name in built:
            if in_the_way := self._in_the_way(name):
                raise Refusal(
                    f"The site needs the name {in_the_way}, and no build wrote what is there now. "
                    "Move that away, and build again."
                )
        self._delete(self._earlier.intersection(_names_in(self.folder)))
        # sw.js lists the files, so it goes first. A build that is stopped can then still be
        # replaced.
        for name in sorted(built, key=lambda name: name != "sw.js"):
            (self.folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.move(self.scratch / name, self.folder / name)
        self._scratch.cleanup()

    def _in_the_way(self, name: str) -> Path | None:
        file = self.folder / name
        if name in self._earlier or not file.exists():
            return None
        is_same = file.is_file() and file.read_bytes() == (self.scratch / name).read_bytes()
        return None if is_same else file

    def _delete(self, names: Iterable[str]) -> None:
        for name in names:
            (self.folder / name).unlink()
            with suppress(OSError):  # a folder that still holds something stays
                for parent in Path(name).parents[:-1]:
                    (self.folder / parent).rmdir()


def _names_in(folder: Path) -> list[str]:
    return [file.relative_to(folder).as_posix() for file in folder.rglob("*") if file.is_file()]
