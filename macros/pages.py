"""A game's pages."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path
from typing import Literal

from jinja2 import ChoiceLoader, FileSystemLoader, PrefixLoader
from markupsafe import Markup

from macros.addresses import ROOT
from macros.adventures import AdventureFile
from macros.examples import play_example
from macros.index import FRONT_PAGE, BookChapter
from macros.inserts import Inserts
from macros.loading import GameFolder
from macros.markdown.nodes import words_of
from macros.markdown_pages.page_writer import Drawing
from macros.markdown_pages.written_page import WrittenPage
from macros.oracles.pages import placed_oracle
from macros.text.prose import Prose
from rules_py.web.drawing.results import drawn_result
from rules_py.web.rendering import environment as widget_environment

environment = widget_environment.overlay(
    loader=ChoiceLoader(
        [
            PrefixLoader({"book": FileSystemLoader(Path(__file__).parent / "templates")}, ":"),
            *filter(None, [widget_environment.loader]),
        ]
    )
)

Kind = Literal["chapter", "appendix", "adventure", "tool", "written"]
# The figure that draws an adventure whose own sections place none.
LAYOUT = "whole_adventure"
INSERT = re.compile(r"<!--insert \d+-->")


@dataclass(frozen=True)
class Page:
    address: str
    title: str
    kind: Kind
    html: str
    """Its text. Widgets and figures are only marked in it, which keeps them out of the search."""
    inserts: dict[str, str]
    """The HTML that takes the place of each such mark."""
    outline: dict[str, str] = field(default_factory=dict)
    """The title of each section, by its anchor."""
    listed: bool = True
    game: str = ""
    written: WrittenPage | None = None
    """The Markdown that it was made from, if any."""
    searched: dict[str, str] = field(default_factory=dict)
    """What the search reads in place of some of the marks, which stand for random tables."""

    @property
    def whole_html(self) -> str:
        return INSERT.sub(lambda mark: self.inserts.get(mark[0], ""), self.html)

    @property
    def searched_html(self) -> str:
        return INSERT.sub(lambda mark: self.searched.get(mark[0], ""), self.html)


def page_from_markdown(written: WrittenPage, html: str, drawing: Drawing) -> Page:
    outline = {key: words_of(heading) for key, heading in written.outline.items()}
    return Page(
        written.address,
        written.title,
        "written",
        html,
        drawing.inserts,
        outline,
        written=written,
        searched=drawing.searched,
    )


def game_pages(folder: GameFolder) -> list[Page]:
    """Every page of a game. Mistakes that show only now go into the folder's report."""
    maker = _PageMaker(folder)
    return [replace(it, game=folder.edition.id) for it in (*maker.book_pages(), *maker.tools())]


class _PageMaker:
    def __init__(self, folder: GameFolder) -> None:
        self.edition = folder.edition
        self.book = folder.book
        self.inserts = Inserts(folder)
        self.prose = Prose(folder, self.inserts.html)
        self.names = {
            **self.prose.names,
            "base": ROOT,
            "uid": "book",
            "book": self.book,
            "is_edition": folder.is_bundled,
            "prose": self.prose,
            "pictures": folder.pictures,
            "mark": folder.mark,
            "play_example": partial(play_example, folder.edition, self.prose),
            "figure": partial(self.inserts.figure, self.prose.names),
            "widget": self.inserts.widget,
            "oracle_widget": partial(placed_oracle, self.inserts, self.edition),
            "drawn_result": drawn_result,
        }

    def book_pages(self) -> Iterator[Page]:
        book = self.book
        if FRONT_PAGE in book.pages:
            html = self.render("front_page")
            yield Page(book.pages[FRONT_PAGE], "Contents", "chapter", html, self.inserts.html)
        bodies = {each.slug: self.render("sections", chapter=each) for each in book.chapters}
        for number, each in enumerate(book.chapters, 1):
            yield self.chapter_page(each, "chapter", bodies[each.slug], number)
        if self.edition.rules.oracles:
            yield self.appendix("oracles", "Random tables")
        if book.adventures:
            yield self.appendix("adventures", "Adventures")
        for key, file in book.adventures.items():
            yield self.adventure_page(key, file)
        for slug, each in book.appendices.items():
            if slug != "reference":
                yield self.chapter_page(each, "appendix", self.render("sections", chapter=each))
        yield self.appendix("reference", "Reference", head=book.appendices.get("reference"))
        yield replace(self.appendix("rulings", "Rulings"), listed=bool(book.additions))
        yield replace(self.appendix("glossary", "Glossary"), listed=bool(book.glossary))
        yield self.appendix("book", "The whole book", bodies=bodies)

    def tools(self) -> Iterator[Page]:
        place = self.book.chapters[0].place
        for widget in self.edition.game.widgets:
            if widget.page:
                drawn = self.inserts.widget(widget.name, widget.name, place, routed=True)
                html = self.render("tool", title=widget.page, drawn=drawn)
                listed = widget.name in ("builder", "sheet", "paper", "table")
                address = self.book.pages[widget.name]
                yield Page(address, widget.page, "tool", html, self.inserts.html, listed=listed)

    def appendix(self, slug: str, title: str, **names: object) -> Page:
        html = self.render(slug, title=title, **names)
        return Page(self.book.pages[slug], title, "appendix", html, self.inserts.html)

    def chapter_page(self, chapter: BookChapter, kind: Kind, body: Markup, number: int = 0) -> Page:
        title = self.prose.plain(chapter.chapter.title, chapter.place / "title")
        html = self.render("chapter", title=title, body=body, number=number, chapter=chapter)
        outline = {key: self.book.links[key][0] for key in chapter.chapter.sections}
        address = self.book.pages[chapter.slug]
        if chapter.text is None:
            return Page(address, title, kind, html, self.inserts.html, outline)
        page = page_from_markdown(chapter.text, html, self.prose.drawing)
        # A page of docs/ stays where its author put it in the menu.
        listed = not chapter.is_taken or address == f"{self.edition.id}/"
        return replace(page, kind=kind, outline=page.outline | outline, listed=listed)

    def adventure_page(self, key: str, file: AdventureFile) -> Page:
        """It has no outline, since the menu would show its headings to players."""
        adventure, passages = self.edition.rules.adventures[key], file.story.sections
        prose = self.prose.knowing(adventure=adventure)
        html = self.render(
            "adventure",
            key=key,
            adventure=adventure,
            story=file.story,
            place=file.place,
            prose=prose,
            titles={
                anchor: prose.plain(passage.title, file.place / "sections" / anchor / "title")
                for anchor, passage in passages.items()
            },
            figure=partial(self.inserts.figure, prose.names),
            laid_out_by_game=LAYOUT in self.inserts.figures(prose.names)
            and not any(passage.figure for passage in passages.values()),
        )
        address = self.book.pages[f"adventures/{key}"]
        return Page(address, adventure.title, "adventure", html, self.inserts.html, listed=False)

    def render(self, template: str, **names: object) -> Markup:
        return Markup(environment.get_template(f"book:{template}.html").render(self.names, **names))
