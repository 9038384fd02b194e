"""Where the links of a game's texts lead: to its rules, its chapters and its files too."""

from pathlib import Path
from urllib.parse import quote, unquote

from macros.addresses import ROOT, named_file
from macros.index import Book
from macros.markdown_pages.library import Library
from macros.markdown_pages.links import Found, Links
from macros.markdown_pages.written_page import WrittenPage
from macros.text.linked_files import LinkedFiles


class GameLinks(Links):
    def __init__(self, library: Library, book: Book, files: LinkedFiles) -> None:
        taken = {it.text.name: it.text for it in book.chapters if it.text and it.is_taken}
        super().__init__(library, set(book.pages.values()), taken)
        self._book = book
        self._files = files
        self.reached: set[str] = set()
        """The pages and other files of `docs/` that the game's texts have led to."""
        self._chapters = {
            each.place.source.file: each
            for each in (*book.chapters, *book.appendices.values())
            if not each.is_taken
        }

    def find(self, written: str, origin: WrittenPage | None, as_served: bool = False) -> Found:
        file = origin.file if origin and origin.file in self._chapters else None
        return self.in_game(written, file) or super().find(written, origin, as_served)

    def to_file(self, name: str) -> Found:
        self.reached.add(name)
        return super().to_file(name)

    def in_game(self, written: str, written_in: Path | None) -> Found | None:
        """A link by id, or one to a file from a text in the game's folder."""
        kind, _, key = unquote(written).partition(":")
        if kind == "page":  # a dead one has been reported with the book's other references
            return Found(ROOT + quote(self._book.pages.get(key, "")))
        if kind in ("rule", "ruling"):
            return Found(ROOT + self._book.links.get(key, ("", ""))[1])
        if written.startswith(ROOT):
            return Found(written)
        if not written_in or not (name := named_file(written)):
            return None
        file = self._files.find(name, written_in)
        found = self._to(file) if file else None
        if found is None:
            return Found(written, fault=self._files.why_missing(name, written_in))
        fragment = written.partition("#")[2]
        return self.at_anchor(found, fragment) if fragment and found.href else found

    def by_name(self, name: str, origin: WrittenPage | None) -> Found:
        for file, each in self._chapters.items():
            if each.is_called(name):
                return self._to(file) or Found(None)
        folder = self._files.game_folder
        near = (folder / inner / name for inner in ("book", "pictures", ""))
        picture = next((it for it in near if "/" not in name and it.is_file()), None)
        return (picture and self._to(picture)) or super().by_name(name, origin)

    def is_generated(self, address: str) -> bool:
        """Another game's pages are not known while this one is read."""
        game = address.partition("/")[0]
        is_of_another = game in self.library.games and game != self._files.game_folder.name
        return is_of_another or super().is_generated(address)

    def _to(self, file: Path) -> Found | None:
        if chapter := self._chapters.get(file):
            return Found(ROOT + self._book.pages[chapter.slug], chapter.text)
        if name := self._files.name_in_docs(file):
            is_left_out = name in self.library.left_out
            return self.at(name) if not is_left_out else Found(None)
        return None if file.suffix == ".md" else Found(ROOT + self._files.address(file), file=file)
