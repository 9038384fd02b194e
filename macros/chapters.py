"""A game's chapters: the files of its `book/`, and the pages of `docs/` that it takes."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import replace
from pathlib import Path

from pathspec import GitIgnoreSpec

from macros.book import Chapter
from macros.index import BookChapter
from macros.markdown_pages.library import Library
from macros.markdown_pages.order import in_order
from macros.markdown_pages.written_page import WrittenPage
from macros.reading.report import Report
from macros.reading.sources import Place, Source, yaml_files
from macros.reading.templating import filled
from macros.reading.text_files import TextFile
from rules_py.words import name_order


def read_chapters(
    folder: Path,
    patterns: Mapping[str, Place],
    library: Library,
    names: Mapping[str, object] | None,
    report: Report,
) -> Iterator[BookChapter | None]:
    """Read each chapter, or yield None for an unreadable one. With no `names`, blanks stay."""
    files = [*yaml_files(folder / "book"), *filter(Path.is_file, folder.glob("book/[!.]*.md"))]
    for at, file in enumerate(sorted(files, key=lambda file: name_order(file.name))):
        if file.suffix == ".md":
            page = library.read(file, f"book/{file.name}", report)
            slug = Source(file, report, optional=True, text="").name
            address = f"{folder.name}/{slug}/" if at else f"{folder.name}/"
            yield _from_markdown(slug, replace(page, address=address), names, report)
        else:
            source = Source(file, report)
            chapter = source.decoded(Chapter)
            yield BookChapter(source.name, chapter, Place(source)) if chapter else None
    for page in _taken_pages(patterns, library):
        slug = "docs-" + re.sub(r"\W+", "-", page.name)
        yield replace(_from_markdown(slug, page, names, report), is_taken=True)


def _taken_pages(patterns: Mapping[str, Place], library: Library) -> list[WrittenPage]:
    own = in_order(it for it in library.pages.values() if it.is_own and not it.text("redirect_to"))
    taken: list[WrittenPage] = []
    for pattern, place in patterns.items():
        spec = GitIgnoreSpec.from_lines(["/" + pattern.removeprefix("docs/").lstrip("/")])
        if not (pages := [page for page in own if spec.match_file(page.name)]):
            place.error(f"docs/ has no page that fits “{pattern}”")
        taken += pages
    return list(dict.fromkeys(taken))


def _from_markdown(
    slug: str, page: WrittenPage, names: Mapping[str, object] | None, report: Report
) -> BookChapter:
    text, file = page.liquid(is_chapter=True).text, TextFile(page.file, report)
    page = page.with_markdown(filled(text, names, file) if names else text)
    if names and "title" in page.keys:
        page = replace(page, keys={**page.keys, "title": filled(page.text("title"), names, file)})
    place = Place(Source(page.file, report, optional=True, text=""))
    return BookChapter(slug, Chapter(title=page.title), place, page)
