"""A game's pictures as HTML. A drawing in the theme's colors goes into the page itself."""

import re
from collections.abc import Mapping
from itertools import count
from pathlib import Path
from xml.etree.ElementTree import ParseError, fromstring

from markupsafe import Markup

from macros.addresses import ROOT
from macros.reading.report import Report
from macros.reading.templating import filled
from macros.reading.text_files import TextFile
from macros.text.linked_files import LinkedFiles
from rules_py.web.rendering import attributes

KINDS = ("svg", "webp", "png", "jpg", "jpeg")
THEMED = re.compile(rb"currentColor|var\(--rb-")


class Pictures:
    def __init__(self, files: LinkedFiles, names: Mapping[str, object], report: Report) -> None:
        self._files = files
        self._names = names
        self._report = report
        self._numbers = count()

    def decoration(self, name: str, look: str) -> Markup:
        """The cover or headpiece `pictures/<name>`, if the game has one."""
        files = (self._files.game_folder / "pictures" / f"{name}.{kind}" for kind in KINDS)
        file = next((each for each in files if each.is_file()), None)
        return (
            Markup('<div class="{}">{}</div>').format(look, self.drawn(file)) if file else Markup()
        )

    def drawn(self, file: Path, alt: str = "") -> Markup:
        if self.follows_theme(file):
            return self._inline(file, alt)
        return Markup('<img src="{}" alt="{}">').format(ROOT + self._files.address(file), alt)

    def follows_theme(self, file: Path) -> bool:
        return file.suffix == ".svg" and bool(THEMED.search(file.read_bytes()))

    def _inline(self, file: Path, alt: str) -> Markup:
        source = TextFile(file, self._report)
        svg = filled(source.text or "", self._names, source, markup=True)
        try:
            fromstring(svg.strip() or "<svg/>")
        except ParseError as error:
            source.error(f"this is not well-formed SVG: {error.msg}", error.position[0] - 1)
        # A page may hold several drawings, or one twice, and its ids must differ.
        prefix = f"{self._files.game_folder.name}-picture-{next(self._numbers)}-"
        svg = re.sub(r"""(\sid=["']|href=["']#|url\(["']?#)""", rf"\g<1>{prefix}", svg)
        role = {"role": "img", "aria_label": alt} if alt else {"aria_hidden": "true"}
        _, tag, rest = svg.partition("<svg")
        return Markup(f"{tag} data-themed{attributes(role)}{rest.rstrip()}" if tag else "")
