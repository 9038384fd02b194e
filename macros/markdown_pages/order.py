"""The order of pages, in the menu and in a book."""

from collections.abc import Iterable
from math import inf
from pathlib import PurePosixPath

from macros.markdown_pages.written_page import FRONT_PAGES, WrittenPage
from rules_py.words import name_order

Rank = tuple[float, list[tuple[str, int, str]]]


def rank(page: WrittenPage | None, name: str) -> Rank:
    """Rank pages with a `nav_order` first, and then the rest by `name`, with 9 before 10."""
    try:
        number = float(page.text("nav_order")) if page else inf
    except ValueError:
        number = inf
    return number, name_order(name)


def page_of_folder(folder: str, pages: dict[str, WrittenPage]) -> WrittenPage | None:
    """A folder's front page, or else the page with its name that is beside it or in it."""
    fronts = (f"{folder}/{each}.md" for each in FRONT_PAGES)
    names = (*fronts, f"{folder}.md", f"{folder}/{PurePosixPath(folder).name}.md")
    return next((pages[name] for name in names if name in pages), None)


def in_order(pages: Iterable[WrittenPage]) -> list[WrittenPage]:
    """Sort pages folder by folder, with each folder's own page first."""
    by_name = {page.name: page for page in pages}

    def place(page: WrittenPage) -> list[Rank]:
        folders = list(reversed(PurePosixPath(page.name).parents[:-1]))
        own = [page_of_folder(str(folder), by_name) for folder in folders]
        steps = [rank(it, folder.name) for it, folder in zip(own, folders, strict=True)]
        is_first = page in own or page.stem in FRONT_PAGES
        return steps if is_first else [*steps, rank(page, page.stem)]

    return sorted(by_name.values(), key=place)
