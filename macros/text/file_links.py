"""Makes a text's pictures and its links to files work, and reports those that cannot."""

import re
from html import unescape
from pathlib import Path

from markupsafe import Markup

from macros.addresses import ROOT, named_file
from macros.loading import GameFolder
from macros.reading.sources import Place

HREF = re.compile(r'(<a\b[^>]*\shref=")([^"]*)')
# A picture that has a paragraph to itself becomes a figure.
IMAGE = re.compile(r"(<p>)?(<img\b[^>]*>)(?(1)</p>)")
ATTRIBUTE = re.compile(r'([\w-]+)="([^"]*)"')
FOREIGN = "a picture from another site is never shown. Save a copy in the game's folder"


class FileLinks:
    def __init__(self, folder: GameFolder) -> None:
        self._files = folder.files
        self._pictures = folder.pictures
        book = folder.book
        self._chapters = {
            each.place.source.file: book.pages[each.slug]
            for each in (*book.chapters, *book.appendices.values())
        }

    def resolved(self, html: str, text: str, place: Place) -> str:
        """`html` was made from `text`, which stands at `place`."""
        html = HREF.sub(lambda link: link[1] + self._address(link[2], text, place), html)
        return IMAGE.sub(lambda image: self._picture(image, text, place), html)

    def _address(self, target: str, text: str, place: Place) -> str:
        file = self._file(unescape(target), text, place)
        if file is None:
            return target
        _, mark, anchor = target.partition("#")
        return ROOT + (self._chapters.get(file) or self._files.address(file)) + mark + anchor

    def _picture(self, image: re.Match[str], text: str, place: Place) -> str:
        given = {name: unescape(value) for name, value in ATTRIBUTE.findall(image[2])}
        target = given.get("src", "")
        if re.match(r"(https?:)?//", target):
            place.warn(FOREIGN, _lines_down(text, target))
        file = self._file(target, text, place)
        if file is None:
            return image[0]
        if self._pictures.follows_theme(file):
            drawn = self._pictures.drawn(file, given.get("alt", ""))
        else:  # its other attributes, such as a width, stay as they were written
            address = ROOT + self._files.address(file)
            drawn = Markup(re.sub(r'\ssrc="[^"]*"', f' src="{address}"', image[2]))
        if not image[1]:
            return drawn
        title = given.get("title", "")
        caption = title and Markup("<figcaption>{}</figcaption>").format(title)
        return Markup('<figure class="rb-picture">{}{}</figure>').format(drawn, caption)

    def _file(self, target: str, text: str, place: Place) -> Path | None:
        name = "" if target.startswith(ROOT) else named_file(target)
        file = self._files.find(name, place.source.file) if name else None
        if name and file is None:
            place.warn(self._files.why_missing(name, place.source.file), _lines_down(text, target))
        return file


def _lines_down(text: str, target: str) -> int:
    return text.count("\n", 0, max(text.find(target), 0))
