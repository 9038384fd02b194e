"""The pictures and pages that a text names by their files, as in `![Map](img/map.png)`."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from os.path import normpath
from pathlib import Path
from urllib.parse import quote

from macros.addresses import no_such_file


@dataclass
class LinkedFiles:
    game_folder: Path
    docs: Sequence[Path]
    """The folders of hand-written pages."""
    published: dict[str, Path] = field(default_factory=dict)
    """The files of the game's folder that its text uses, by address."""

    def find(self, name: str, written_in: Path) -> Path | None:
        return next((it for it in self._candidates(name, written_in) if it.is_file()), None)

    def name_in_docs(self, file: Path) -> str:
        homes = (docs for docs in self.docs if file.is_relative_to(docs))
        return next((file.relative_to(docs).as_posix() for docs in homes), "")

    def address(self, file: Path) -> str:
        if name := self.name_in_docs(file):
            return quote(name)
        inside = file.relative_to(self.game_folder).as_posix()
        address = f"{self.game_folder.name}/files/{inside}"
        self.published[address] = file
        return quote(address)

    def why_missing(self, name: str, written_in: Path) -> str:
        homes = "docs/" if name.endswith(".md") else "the game's folder or in docs/"
        return no_such_file(name, self._candidates(name, written_in), homes)

    def _candidates(self, name: str, written_in: Path) -> Iterator[Path]:
        """Look beside the text's file, in the game's folder, in docs/, and from the page."""
        game = self.game_folder
        as_served = (
            docs / inner for docs in self.docs for inner in ("", game.name, f"{game.name}/x")
        )
        for start in (written_in.parent, game, *as_served):
            file = Path(normpath(start / name.lstrip("/")))
            if any(file.is_relative_to(folder) for folder in (game, *self.docs)):
                yield file
