"""Puts the sections that a game's code writes into its chapters."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from macros.book import Chapter, Rule, Section
from macros.index import BookChapter
from macros.reading.sources import Place
from rules_py.listings import Listing


def with_listings(
    chapters: Sequence[BookChapter | None], listings: Iterable[Listing], rules: Place
) -> list[BookChapter | None]:
    """Add each listing to the end of the chapter that it names, creating the chapter if needed."""
    found = list(chapters)
    for listing in listings:
        slug, title = listing.chapter
        slugs = [each and each.slug for each in found]
        at = slugs.index(slug) if slug in slugs else len(found)
        own = next(iter(found[at:]), None) or BookChapter(slug, Chapter(title=title), rules)
        sections = {**own.chapter.sections, listing.id: _section(listing)}
        found[at : at + 1] = [replace(own, chapter=replace(own.chapter, sections=sections))]
    return found


def _section(listing: Listing) -> Section:
    return Section(
        title=listing.title,
        text=listing.text,
        rules={key: Rule(**vars(entry)) for key, entry in listing.entries.items()},
        figure=listing.figure,
        widget=listing.widget,
        oracles=listing.oracles,
    )
