"""A page's widgets and figures. Its text holds only a mark for each, until the page is finished."""

from collections.abc import Callable, Mapping
from typing import Any

from jinja2 import TemplateNotFound
from markupsafe import Markup

from macros.addresses import ROOT
from macros.loading import GameFolder, compendium_of
from macros.reading.sources import Place
from macros.widgets import drawn_widget
from rules_py.flaws import did_you_mean
from rules_py.web.rendering import environment


class Inserts:
    def __init__(self, folder: GameFolder) -> None:
        self.html: dict[str, str] = {}
        """The HTML that replaces each mark."""
        self._game = folder.edition.id
        self._figures = f"{folder.edition.templates}/figures.html"
        self._compendium = compendium_of([folder])

    def widget(self, name: str, uid: str, place: Place, routed: bool = False) -> Markup:
        name = f"{self._game}/{name}"
        return self.insert(lambda: drawn_widget(self._compendium, name, uid, routed), place)

    def figures(self, names: Mapping[str, object]) -> dict[str, Any]:
        """The macros of the game's `figures.html`, which see these names."""
        try:
            template = environment.get_template(self._figures)
        except TemplateNotFound:
            return {}
        return vars(template.make_module({"base": ROOT, "uid": "book", **names}))

    def figure(self, names: Mapping[str, object], name: str, place: Place) -> Markup:
        figures = self.figures(names)
        if name not in figures:
            hint = did_you_mean(name, figures)
            place.error(f"dead reference: no figure is called “{name}”{hint}")
            return Markup()
        return self.insert(figures[name], place)

    def insert(self, draw: Callable[[], str], place: Place) -> Markup:
        mark = f"<!--insert {len(self.html)}-->"
        try:
            self.html[mark] = draw()
        except Exception as error:  # a house edition's data or Python can raise anything
            place.error(f"this cannot be drawn from the data: {type(error).__name__}: {error}")
        return Markup(mark)
