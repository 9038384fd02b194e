"""A game's pictures as HTML. A drawing in the theme's colors goes into the page itself."""

import re
from collections.abc import Mapping
from itertools import count
from pathlib import Path
from xml.etree.ElementTree import Element, ParseError, fromstring

from markupsafe import Markup

from macros.addresses import ROOT
from macros.reading.report import Report
from macros.reading.templating import filled
from macros.reading.text_files import TextFile
from macros.text import svg
from macros.text.linked_files import LinkedFiles

KINDS = ("svg", "webp", "png", "jpg", "jpeg")
THEMED = re.compile(rb"currentColor|var\(--rb-")


class Pictures:
    def __init__(self, files: LinkedFiles, names: Mapping[str, object], report: Report) -> None:
        self._files = files
        self._names = names
        self._report = report
        self._numbers = count()
        self.in_pages: set[Path] = set()
        """The drawings that have become part of a page."""

    def decoration(self, name: str, look: str) -> Markup:
        """The cover or headpiece `pictures/<name>`, if the game has one."""
        files = (self._files.game_folder / "pictures" / f"{name}.{kind}" for kind in KINDS)
        file = next((each for each in files if each.is_file()), None)
        return (
            Markup('<div class="{}">{}</div>').format(look, self.drawn(file)) if file else Markup()
        )

    def drawn(self, file: Path, alt: str = "") -> Markup:
        return self.in_page(file, alt) if self.follows_theme(file) else self._linked(file, alt)

    def follows_theme(self, file: Path) -> bool:
        return file.suffix == ".svg" and bool(THEMED.search(file.read_bytes()))

    def in_page(self, file: Path, alt: str = "") -> Markup:
        """An SVG as part of the page, unless it has styles that would reach the rest of it."""
        source = TextFile(file, self._report)
        text = filled(source.text or "", self._names, source, markup=True).lstrip()
        root = _parsed(text, file, self._report, warning=False) if text else None
        if root is None:
            return Markup()
        if svg.needs_own_file(root):
            return self._linked(file, alt)
        self.in_pages.add(file)
        role = {"role": "img", "aria-label": alt} if alt else {"aria-hidden": "true"}
        prefix = f"{self._files.game_folder.name}-picture-{next(self._numbers)}-"
        return svg.for_page(root, prefix, {"data-themed": "", **role})

    def _linked(self, file: Path, alt: str) -> Markup:
        return Markup('<img src="{}" alt="{}">').format(ROOT + self._files.address(file), alt)


def as_published(file: Path, report: Report) -> Path | bytes:
    """Return the file as the site serves it. An SVG can be opened alone, so it is cleaned first."""
    if file.suffix.lower() != ".svg":
        return file
    root = _parsed(file.read_bytes().lstrip(), file, report, warning=True)
    return b"" if root is None else svg.as_file(root)


def _parsed(source: str | bytes, file: Path, report: Report, warning: bool) -> Element | None:
    try:
        root = fromstring(source)
    except (ParseError, ValueError, LookupError) as error:  # the last two are for its encoding
        line = error.position[0] if isinstance(error, ParseError) else 1
        report.add(file, line, f"this is not well-formed SVG: {error}", warning)
        return None
    if root.tag.rpartition("}")[2] != "svg":
        report.add(file, 1, "this is no SVG, since it does not start with <svg>", warning)
        return None
    return root
