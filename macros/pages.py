"""A game's pages."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Any, Literal

from jinja2 import ChoiceLoader, FileSystemLoader, PrefixLoader, TemplateNotFound
from markupsafe import Markup

from macros.examples import play_example
from macros.index import BookChapter
from macros.loading import GameFolder, compendium_of
from macros.prose import ROOT, Prose
from macros.sources import Place
from macros.widgets import drawn_widget
from rules_py.shapes import did_you_mean
from rules_py.web.rendering import environment as widget_environment

environment = widget_environment.overlay(
    loader=ChoiceLoader(
        [
            PrefixLoader({"book": FileSystemLoader(Path(__file__).parent / "templates")}, ":"),
            *filter(None, [widget_environment.loader]),
        ]
    )
)

Kind = Literal["chapter", "appendix", "tool"]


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


def game_pages(folder: GameFolder) -> list[Page]:
    """Every page of a game. Mistakes that show only now go into the folder's report."""
    return list(_Press(folder).pages())


class _Press:
    def __init__(self, folder: GameFolder) -> None:
        self.folder = folder
        self.book = folder.book
        self.prose = Prose(folder)
        self.compendium = compendium_of([folder])
        self.inserts: dict[str, str] = {}
        self.names = {
            **self.prose.names,
            "base": ROOT,
            "uid": "book",
            "book": self.book,
            "prose": self.prose,
            "mark": Markup(folder.asset("mark.svg")),
            "play_example": partial(play_example, folder.edition, self.prose),
            "figure": self.figure,
            "widget": self.widget,
        }

    def pages(self) -> Iterator[Page]:
        book = self.book
        bodies = {each.slug: self.render("sections", chapter=each) for each in book.chapters}
        for number, each in enumerate(book.chapters, 1):
            yield self.chapter_page(each, "chapter", bodies[each.slug], number)
        for slug, each in book.appendices.items():
            if slug != "reference":
                yield self.chapter_page(each, "appendix", self.render("sections", chapter=each))
        yield self.page("reference", "Reference", "appendix", head=book.appendices.get("reference"))
        yield self.page("rulings", "Rulings", "appendix")
        yield self.page("glossary", "Glossary", "appendix")
        yield self.page("book", "The whole book", "appendix", bodies=bodies)
        for widget in self.folder.edition.game.widgets:
            if widget.page:
                drawn = self.widget(widget.name, widget.name, book.chapters[0].place, routed=True)
                html = self.render("tool", title=widget.page, drawn=drawn)
                listed = widget.name in ("builder", "sheet", "paper", "table")
                address = book.pages[widget.name]
                yield Page(address, widget.page, "tool", html, self.inserts, listed=listed)

    def page(self, slug: str, title: str, kind: Kind, **names: object) -> Page:
        html = self.render(slug, title=title, **names)
        return Page(self.book.pages[slug], title, kind, html, self.inserts)

    def chapter_page(self, chapter: BookChapter, kind: Kind, body: Markup, number: int = 0) -> Page:
        title = self.prose.plain(chapter.chapter.title, chapter.place / "title")
        html = self.render("chapter", title=title, body=body, number=number)
        outline = {key: self.book.links[key][0] for key in chapter.chapter.sections}
        return Page(self.book.pages[chapter.slug], title, kind, html, self.inserts, outline)

    def render(self, template: str, **names: object) -> Markup:
        return Markup(environment.get_template(f"book:{template}.html").render(self.names, **names))

    def widget(self, name: str, uid: str, place: Place, routed: bool = False) -> Markup:
        name = f"{self.folder.edition.id}/{name}"
        return self.insert(lambda: drawn_widget(self.compendium, name, uid, routed), place)

    def figure(self, name: str, place: Place) -> Markup:
        macros: dict[str, Any] = {}
        try:
            template = environment.get_template(f"{self.folder.edition.id}/figures.html")
            macros = vars(template.make_module({"base": ROOT, "uid": "book", **self.prose.names}))
        except TemplateNotFound:
            pass
        if name not in macros:
            place.error(f"dead reference: no figure is called “{name}”{did_you_mean(name, macros)}")
            return Markup()
        return self.insert(macros[name], place)

    def insert(self, draw: Callable[[], str], place: Place) -> Markup:
        mark = f"<!--insert {len(self.inserts)}-->"
        try:
            self.inserts[mark] = draw()
        except Exception as error:  # a house edition's data or Python can raise anything
            place.error(f"this cannot be drawn from the data: {type(error).__name__}: {error}")
        return Markup(mark)
