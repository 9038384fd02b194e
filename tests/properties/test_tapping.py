"""Every widget, used at random through the controls that it draws, with careless typing."""

import json
from collections import Counter
from html.parser import HTMLParser
from random import Random

import pytest

from rules_py.limits import MAX_TEXT
from tests.support import GAMES, edition, library

MARKUP = '"><blink>'
TYPED = ["", " ", "0", "1", "3 4", "-1", "999999", "10" * 9, "1.5", "²", "d6", "2d8 d12", "?"]
TYPED += [MARKUP, "Zoë 龍 🦉", "\ud83e", "%s {0}", "a\r\nb", "x" * MAX_TEXT, "x" * (MAX_TEXT + 1)]
WIDGETS = ["roll", "odds", "characters"]
WIDGETS += [f"{game}/{each.name}" for game in GAMES for each in edition(game).game.widgets]


class Controls(HTMLParser):
    """The attributes of each control, with its `tag`, its `form` and a menu's `choices`."""

    def __init__(self, html):
        super().__init__()
        self.found, self.ids, self.form = [], Counter(), {}
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        assert tag != "blink"
        attributes = dict(attrs)
        self.ids[attributes.get("id")] += 1
        if tag == "form":
            self.form = {**attributes, "fields": []}
        elif tag == "option":
            choices = self.found[-1]["choices"]
            choices.insert(0 if "selected" in attributes else len(choices), attributes["value"])
        elif tag in ("button", "input", "select", "textarea") and attributes.get("type") != "file":
            self.found.append({**attributes, "tag": tag, "form": self.form, "choices": []})
            self.form.get("fields", []).append(self.found[-1])

    def handle_endtag(self, tag):
        if tag == "form":
            self.form = {}


def values(fields, touched, chance):
    """What the shell would send for these fields, some of them changed."""
    args = {}
    for field in (each for each in fields if "name" in each):
        changed = field is touched or chance.random() < 0.15
        kind, value = field.get("type"), field.get("value", "")
        ticked = ("checked" in field) != changed
        if field["choices"]:
            value = chance.choice(field["choices"]) if changed else field["choices"][0]
        elif changed and kind in ("text", None):
            value = chance.choice(TYPED)
        *path, name = field["name"].removesuffix("[]").split(".")
        owner = args
        for key in path:
            owner = owner.setdefault(key, {})
        if field["name"].endswith("[]"):
            owner.setdefault(name, []).extend([value] if ticked or kind != "checkbox" else [])
        elif kind == "checkbox":
            owner[name] = ticked
        elif ticked or kind != "radio":
            owner[name] = value
    return args


def action_of(control, chance):
    """The action and arguments that using a control sends. The action may be None."""
    form = control["form"]
    if control["tag"] == "button":
        owners = [form, control]
        action = control.get("data-action", form.get("data-action"))
    else:
        owners = [control if "data-live" in control else form]
        action = owners[0].get("data-live")
    args = values(owners[0].get("fields", [control]), control, chance)
    for owner in owners:
        args |= json.loads(owner.get("data-args", "{}"))
    return action, args


def opened(widget):
    """In a browser that holds a sample party of each game."""
    home = library()
    tables = {game: home.open(f"{game}/table").do("start", sample=True).route for game in GAMES}
    game, _, name = widget.partition("/")
    if name in ("table", "tv"):
        return home.open(widget, tables[game])
    if name in ("builder", "sheet", "paper"):
        return home.open(widget, home.records[f"table/{tables[game]}"]["party"][0])
    return home.open(widget)


@pytest.mark.parametrize("widget", WIDGETS)
def test_no_use_of_a_widget_crashes_it_or_turns_words_into_markup(widget):
    page, chance = opened(widget), Random(widget)
    for _ in range(300 if widget.endswith(("table", "sheet")) else 50):
        controls = Controls(page.html)
        assert [id for id, count in controls.ids.items() if id and count > 1] == []
        if not controls.found:
            break
        action, args = action_of(chance.choice(controls.found), chance)
        before = dict(page.records)
        if action and page.attempt(action, **args).refusal:
            assert page.records == before
            assert MARKUP not in page.refusal
            assert "html" in page.reply
    assert "cannot be read" not in library(page.records).text
