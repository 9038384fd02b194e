"""The pictures and pages that a text names by their files, as in `![Map](img/map.png)`."""

import posixpath
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from difflib import get_close_matches
from os.path import normpath
from pathlib import Path
from urllib.parse import quote

from macros.addresses import address_in_docs


def no_such_file(name: str, tried: Iterable[Path], homes: str) -> str:
    """The cause, with a file of nearly that name if one lies where it was looked for."""
    folder, wanted = posixpath.split(name)
    near = {each.name.lower(): each.name for file in tried for each in file.parent.glob("*.*")}
    # Stricter than for other names, since two files often end alike.
    close = get_close_matches(wanted.lower(), near, n=1, cutoff=0.75)
    cure = (
        f"Did you mean “{posixpath.join(folder, near[close[0]])}”?"
        if close
        else f"Put it in {homes}"
    )
    return f"there is no file “{name}”. {cure}"


@dataclass
class LinkedFiles:
    game_folder: Path
    docs: Sequence[Path]
    """The folders of hand-written pages."""
    published: dict[str, Path] = field(default_factory=dict)
    """The files of the game's folder that its text uses, by address."""

    def find(self, name: str, written_in: Path) -> Path | None:
        return next((it for it in self._candidates(name, written_in) if it.is_file()), None)

    def address(self, file: Path) -> str:
        for docs in self.docs:
            if file.is_relative_to(docs):
                return quote(address_in_docs(file.relative_to(docs).as_posix()))
        inside = file.relative_to(self.game_folder).as_posix()
        address = f"{self.game_folder.name}/files/{inside}"
        self.published[address] = file
        return quote(address)

    def why_missing(self, name: str, written_in: Path) -> str:
        homes = "docs/" if name.endswith(".md") else "the game's folder or in docs/"
        return no_such_file(name, self._candidates(name, written_in), homes)

    def _candidates(self, name: str, written_in: Path) -> Iterator[Path]:
        """Beside the text's file, in the game's folder, in docs/, and as seen from the page."""
        game = self.game_folder
        as_served = (
            docs / inner for docs in self.docs for inner in ("", game.name, f"{game.name}/x")
        )
        # Only docs/ makes pages of Markdown files.
        allowed = self.docs if name.endswith(".md") else (game, *self.docs)
        for start in (written_in.parent, game, *as_served):
            file = Path(normpath(start / name.lstrip("/")))
            if any(file.is_relative_to(folder) for folder in allowed):
                yield file
