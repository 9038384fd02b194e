"""A game's pages."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Literal

from markupsafe import Markup

from macros.addresses import ROOT
from macros.adventures import AdventureFile
from macros.examples import play_example
from macros.index import FRONT_PAGE, STRUCK, BookChapter
from macros.inserts import Inserts
from macros.loading import GameFolder
from macros.markdown.nodes import words_of
from macros.markdown_pages.page_writer import Drawing
from macros.markdown_pages.written_page import WrittenPage
from macros.oracles.pages import placed_oracle
from macros.text.prose import Prose
from macros.workshop.tuned_sets import tuned_sets
from rules_py.web.drawing.results import drawn_result
from rules_py.web.rendering import environment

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
    """The page's text. Widgets and figures are only marks in it, so the search skips them."""
    inserts: dict[str, str]
    """The HTML that takes the place of each such mark."""
    outline: dict[str, str] = field(default_factory=dict)
    """The title of each section, by its anchor."""
    listed: bool = True
    game: str = ""
    written: WrittenPage | None = None
    """The Markdown that the page was made from, if any."""
    searched: dict[str, str] = field(default_factory=dict)
    """The text that the search reads in place of the marks for random tables."""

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
    return [make() for make in page_makers(folder).values()]


def page_makers(folder: GameFolder) -> dict[str, Callable[[], Page]]:
    """By address, a function that draws each page. They can be called in any order."""
    return _PageMaker(folder).makers()


class _PageMaker:
    def __init__(self, folder: GameFolder) -> None:
        self.edition = folder.edition
        self.book = folder.book
        self.inserts = Inserts(folder)
        self.prose = Prose(folder, self.inserts.html)
        self.bodies: dict[str, Markup] = {}
        self.names: dict[str, object] = {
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
            "body_of": self.body,
            "tuned_sets": partial(tuned_sets, folder),
            "STRUCK": STRUCK,
        }

    def makers(self) -> dict[str, Callable[[], Page]]:
        book, appendix = self.book, self.appendix
        made: dict[str, Callable[[], Page]] = {}
        if FRONT_PAGE in book.pages:
            made[FRONT_PAGE] = self.front_page
        for number, each in enumerate(book.chapters, 1):
            made[each.slug] = partial(self.chapter_page, each, "chapter", number)
        if self.edition.rules.oracles:
            made["oracles"] = partial(appendix, "oracles", "Random tables")
        if book.adventures:
            made["adventures"] = partial(appendix, "adventures", "Adventures")
        for key, file in book.adventures.items():
            made[f"adventures/{key}"] = partial(self.adventure_page, key, file)
        for slug, each in book.appendices.items():
            if slug != "reference":
                made[slug] = partial(self.chapter_page, each, "appendix")
        head, has_rulings = book.appendices.get("reference"), book.additions or book.house.rulings
        made["reference"] = partial(appendix, "reference", "Reference", head=head)
        made["rulings"] = partial(appendix, "rulings", "Rulings", bool(has_rulings))
        made["glossary"] = partial(appendix, "glossary", "Glossary", bool(book.glossary))
        made["book"] = partial(appendix, "book", "The whole book")
        for widget in self.edition.game.widgets:
            if widget.page:
                made[widget.name] = partial(self.tool, widget.name, widget.page)
        return {book.pages[name]: partial(self.of_game, make) for name, make in made.items()}

    def of_game(self, make: Callable[[], Page]) -> Page:
        return replace(make(), game=self.edition.id)

    def body(self, chapter: BookChapter) -> Markup:
        """Draw a chapter's sections. They are kept, because the whole book shows them too."""
        if chapter.slug not in self.bodies:
            self.bodies[chapter.slug] = self.render("sections", chapter=chapter)
        return self.bodies[chapter.slug]

    def front_page(self) -> Page:
        html = self.render("front_page")
        return Page(self.book.pages[FRONT_PAGE], "Contents", "chapter", html, self.inserts.html)

    def tool(self, name: str, title: str) -> Page:
        drawn = self.inserts.widget(name, name, self.book.chapters[0].place, routed=True)
        html = self.render("tool", title=title, drawn=drawn)
        listed = name in ("builder", "sheet", "paper", "table")
        return Page(self.book.pages[name], title, "tool", html, self.inserts.html, listed=listed)

    def appendix(self, slug: str, title: str, listed: bool = True, **names: object) -> Page:
        html = self.render(slug, title=title, **names)
        return Page(
            self.book.pages[slug], title, "appendix", html, self.inserts.html, listed=listed
        )

    def chapter_page(self, chapter: BookChapter, kind: Kind, number: int = 0) -> Page:
        body = self.body(chapter)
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
        """Draw an adventure's page. It has no outline, since the menu would spoil its headings."""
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
        return Markup(
            environment.get_template(f"macros:{template}.html").render(self.names, **names)
        )
