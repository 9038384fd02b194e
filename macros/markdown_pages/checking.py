"""What `rollbook check` finds in Markdown pages: tables in doubt, and files that are missing."""

import re
from collections.abc import Sequence
from functools import lru_cache
from html import unescape
from os.path import normpath
from pathlib import Path

from markdown import markdown

from macros.addresses import named_file
from macros.markdown_pages.front_matter import page_text
from macros.markdown_pages.pipe_tables import header_lines, with_tables_set_apart
from macros.markdown_pages.random_tables import readings
from macros.reading.report import Report
from macros.reading.text_files import TextFile
from macros.text.linked_files import no_such_file

PICTURE = re.compile(r'<img\b[^>]*\ssrc="([^"]*)"')
LINK = re.compile(r'<a\b[^>]*\shref="([^"#]*\.md)[#"]')


def check_pages(docs: Sequence[Path], report: Report) -> None:
    """Check the pages of the first folder. They may link to files of any."""
    for file in sorted(docs[0].rglob("[!.]*.md")) if docs else ():
        page = TextFile(file, report)
        read = page_text(page)
        text = read.body
        if page.text and file.read_bytes()[:2] in (b"\xff\xfe", b"\xfe\xff"):
            page.error("MkDocs cannot read UTF-16. Save the file as UTF-8")
        for lines_down, doubt in (
            () if read.keys.get("dice") in ("false", "no", "off") else _doubts(text)
        ):
            page.warn(doubt, lines_down)
        for target in (*PICTURE.findall(_html(text)), *LINK.findall(_html(text))):
            if cause := _why_missing(unescape(target), file, docs):
                page.warn(cause, text.count("\n", 0, max(text.find(target), 0)))


@lru_cache(maxsize=1024)
def _html(text: str) -> str:
    body = with_tables_set_apart(text)
    extensions = ["admonition", "attr_list", "fenced_code", "md_in_html", "tables"]
    return markdown(body, extensions=extensions)


@lru_cache(maxsize=1024)
def _doubts(text: str) -> list[tuple[int, str]]:
    lines = [*header_lines(text)] or [0]
    return [
        (lines[min(number, len(lines) - 1)], reading.doubt)
        for number, reading in enumerate(readings(_html(text)))
        if reading.doubt
    ]


def _why_missing(target: str, page: Path, docs: Sequence[Path]) -> str:
    if re.match(r"(https?:)?//", target) and not target.endswith(".md"):
        return "a picture from another site is never shown. Save a copy under docs/"
    name = named_file(target)
    inside = Path(name[1:]) if name.startswith("/") else page.parent.relative_to(docs[0]) / name
    tried = [Path(normpath(folder / inside)) for folder in docs]
    return no_such_file(name, tried, "docs/") if name and not any(map(Path.is_file, tried)) else ""
