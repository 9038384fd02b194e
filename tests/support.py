"""What the engine's tests share. It runs on CPython and inside Pyodide."""

import gc
import json
import os
from base64 import b64encode
from copy import deepcopy
from functools import cache
from html import unescape
from pathlib import Path
from re import sub
from zlib import crc32

import pytest

from rules_py.compendium import Compendium
from rules_py.web.handler import handle

# The shell keeps the house rules in force in local storage. Here they are among the records.
IN_FORCE = "setting/in-force"
_STARTERS = Path(__file__).parents[1] / "site_build/cli/starter"
# The games that `rollbook new` writes. "starter" is the usual one.
YAML_GAMES = {
    "starter": _STARTERS / "courier",
    **{game: _STARTERS / game for game in ("dungeon", "heist")},
}


@cache
def game_data(game):
    """A game's data as the browser gets it: shipped, inside Pyodide, and else from the YAML."""
    if shipped := os.environ.get("ROLLBOOK_SHIPPED_DATA"):
        games = json.loads(Path(shipped).read_text("utf-8"))
        return games.get(game) or pytest.skip(f"The site lacks {game}.", allow_module_level=True)

    return folder_of(game).data


@cache
def folder_of(game):
    from macros.game_code import BUNDLED_GAMES
    from macros.loading import load_folder
    from macros.reading.report import Report
    from macros.stories import with_stories

    report = Report()
    folder = load_folder(YAML_GAMES.get(game, BUNDLED_GAMES / game), report)
    assert not report.findings, "\n".join(map(str, sorted(report.findings)))
    return with_stories(folder)


class _Sources(dict):
    """What each game's Workshop is sent. Few tests need it, and it takes the whole book."""

    def __missing__(self, game):
        if os.environ.get("ROLLBOOK_SHIPPED_DATA"):
            return game_data(f"workshop-{game}")

        from macros.pages import game_pages
        from macros.workshop.publishing import workshop_source

        return self.setdefault(game, workshop_source(folder_of(game), game_pages(folder_of(game))))


_SOURCES = _Sources()


class _SharedCompendium(Compendium):
    def __deepcopy__(self, memo):
        return self


@cache
def compendium(*games):
    return _SharedCompendium({game: game_data(game) for game in games}, _SOURCES)


def played_once(set_up):
    """Each call gives a new copy of what `set_up` made, which is quicker than playing it again."""
    made = cache(set_up)
    return lambda *args: deepcopy(made(*args))


def edition(game):
    return compendium(game).edition(game)


class Page:
    """A widget in a page, without a browser: it plays the shell's part around `handle`.

    >>> page = Page("wizarding/builder")
    >>> page.do("write", field="name", value="Wren").records != {}
    True

    Pages that are given the same `records` share one browser's storage.
    """

    def __init__(self, widget, route="", records=None, games=None):
        game = widget.rpartition("/")[0]
        self.compendium = games or (compendium(game) if game else compendium())
        self.widget = widget
        self.route = route
        self.records = {} if records is None else records
        self.view = {}
        self.reads = []
        self.sight = {}
        self.html = ""
        self.asked = 0
        self.attempt("refresh")

    def attempt(self, action, /, **args):
        """Run an action that may be refused. `refusal` then holds the message's HTML."""
        return self.send(action=action, args=args)

    def type(self, action, /, **args):
        """Run an action as typing in its box does."""
        *_, last = args.values()
        words = last if isinstance(last, list) else [last]
        self.send(action=action, args=args, typed_in=action, words=words)
        assert self.refusal is None, self.announcement
        return self

    def send(self, **given):
        """Make a request, with any of its fields given."""
        queries = list(self.reads)
        self.asked += 1
        request = {
            "widget": self.widget,
            "view": self.view,
            "sight": self.sight,
            "route": self.route,
            "house_rules": self.records.get(IN_FORCE, {}),
            "base": "https://example.test/games/",
            "now": "2030-01-02T03:04:05Z",
            # The same story rolls the same dice, whichever tests ran before it.
            "seed": f"{self.asked} {self.widget} {crc32(str(sorted(self.records)).encode())}",
            **given,
        }
        self.trips = 0
        while True:
            self.trips += 1
            request["records"] = {query: self._read(query) for query in queries}
            self.reply = reply = json.loads(handle(self.compendium, json.dumps(request)))
            if "needs" not in reply:
                break
            queries += reply["needs"]
        gc.collect(0)  # as the worker does: garbage is cheapest to free while it is fresh
        assert "traceback" not in reply, reply["traceback"]
        for key, body in reply.get("writes", {}).items():
            self.records[key] = body
            if body is None:
                del self.records[key]
        if "house_rules" in reply:
            in_force = self.records.get(IN_FORCE, {}) | reply["house_rules"]
            self.records[IN_FORCE] = {game: it for game, it in in_force.items() if it}
        for name in ("html", "view", "route", "reads", "sight"):
            setattr(self, name, reply.get(name, getattr(self, name)))
        self.announcement = reply["announcement"]
        self.refusal = reply.get("refusal")
        return self

    def do(self, action, /, **args):
        assert self.attempt(action, **args).refusal is None, self.announcement
        return self

    def refused(self, action, /, **args):
        """The message of an action that must be refused, and change nothing."""
        before = dict(self.records)
        assert self.attempt(action, **args).refusal is not None, self.announcement
        assert self.records == before
        return self.announcement

    def settle(self):
        """Let it finish the long work that it does between taps."""
        while "again" in self.reply:
            self.do("refresh")
        return self

    def open(self, widget, route=""):
        """Another widget in the same browser."""
        return Page(widget, route, self.records, self.compendium)

    @property
    def text(self):
        return " ".join(unescape(sub(r"<[^>]*>", " ", self.html)).split())

    def _read(self, query):
        prefix, _, last = query.partition("*")
        if not prefix.endswith("/"):
            return {query: self.records[query]} if query in self.records else {}
        keys = sorted(key for key in self.records if key.startswith(prefix))
        return {key: self.records[key] for key in keys[-int(last or 0) :]}


GAMES = ("wizarding", "wherewithal")


def library(records=None, route=""):
    """The Characters page of a site with both games."""
    return Page("characters", route, records, compendium(*GAMES))


def upload(content):
    """A chosen file, as the shell sends it."""
    raw = content.encode() if isinstance(content, str) else content
    return {"size": len(raw), "base64": b64encode(raw).decode()}


def stored(records, kind):
    return [body for key, body in sorted(records.items()) if key.startswith(f"{kind}/")]


def cast_of(page):
    """The cast of the table that a page has open, as it is stored."""
    return page.records[f"table/{page.route}"]["tabletop"]["cast"]
