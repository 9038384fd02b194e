"""The controls that a widget draws, and what the shell would send for each."""

import json
from collections import Counter
from html.parser import HTMLParser

from tests.support import GAMES, YAML_GAMES, Page, compendium, edition

WIDGETS = ["roll", "odds", "characters"]
WIDGETS += [f"{game}/{name}" for game in GAMES for name in edition(game).widgets]
YAML_WIDGETS = [f"{game}/{name}" for game in YAML_GAMES for name in edition(game).widgets]


class Controls(HTMLParser):
    """The attributes of each control, with its `tag`, its `form` and a menu's `choices`."""

    def __init__(self, html):
        super().__init__()
        self.found, self.ids, self.form, self.in_textarea = [], Counter(), {}, False
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        assert tag != "blink"
        attributes = dict(attrs)
        self.ids[attributes.get("id")] += 1
        self.in_textarea = tag == "textarea"
        if tag == "form":
            self.form = {**attributes, "fields": []}
        elif tag == "option":
            choices = self.found[-1]["choices"]
            choices.insert(0 if "selected" in attributes else len(choices), attributes["value"])
        elif tag in ("button", "input", "select", "textarea") and attributes.get("type") != "file":
            self.found.append({**attributes, "tag": tag, "form": self.form, "choices": []})
            if "name" in attributes:
                self.form.get("fields", []).append(self.found[-1])

    def handle_data(self, data):
        if self.in_textarea:
            self.found[-1]["value"] = data.removeprefix("\n")

    def handle_endtag(self, tag):
        self.in_textarea = False
        if tag == "form":
            self.form = {}


def is_box(control):
    return control["tag"] == "textarea" or control.get("type") == "text"


def action_of(control):
    """The action that using a control runs, or None."""
    if control["tag"] != "button":
        return control.get("data-live", control["form"].get("data-live"))
    submits = "type" not in control
    return control.get("data-action", control["form"].get("data-action") if submits else None)


def owners_of(control):
    """The elements whose arguments go with it. The first one's fields go too."""
    if control["tag"] != "button":
        return [control if "data-live" in control else control["form"]]
    apart = "data-cancel" in control or (action_of(control) == "set" and "data-args" in control)
    return [control] if apart else [control["form"], control]


def fields_of(control):
    return owners_of(control)[0].get("fields", [control] if "name" in control else [])


def edits_for(control, chance, texts, often=0.15):
    """New values by id, for the control itself and some of the fields that go with it."""
    edits = {}
    for field in fields_of(control):
        if "readonly" in field or (field is not control and chance.random() >= often):
            continue
        if field["choices"]:
            edits[field["id"]] = chance.choice(field["choices"])
        elif is_box(field):
            edits[field["id"]] = chance.choice(texts)
        elif field["type"] != "hidden":
            edits[field["id"]] = field["type"] == "radio" or "checked" not in field
    return edits


def request_for(control, edits):
    """What the shell sends when the control is used after `edits`."""
    args, view_after = _values(fields_of(control), edits), {}
    for owner in owners_of(control):
        args |= json.loads(owner.get("data-args", "{}"))
        view_after |= json.loads(owner.get("data-then", "{}"))
    typed_in = control["id"] if is_box(control) else ""
    action = action_of(control)
    return {"action": action, "args": args, "view_after": view_after, "typed_in": typed_in}


def _values(fields, edits):
    args = {}
    for field in sorted(fields, key=lambda it: it.get("type") == "radio" and it["id"] in edits):
        kind, value = field.get("type"), field.get("value", "")
        ticked = edits.get(field.get("id"), "checked" in field)
        if kind not in ("checkbox", "radio"):
            value = edits.get(field.get("id"), [*field["choices"], value][0])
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


def opened(widget):
    """In a browser that holds a sample party of each game."""
    game, _, name = widget.partition("/")
    games = [game] if game in YAML_GAMES else GAMES
    home = Page("characters", games=compendium(*games))
    tables = {each: home.open(f"{each}/table").do("start", sample=True).route for each in games}
    if name in ("table", "tv"):
        return home.open(widget, tables[game])
    if name in ("builder", "sheet", "paper"):
        return home.open(widget, home.records[f"table/{tables[game]}"]["party"][0])
    return home.open(widget)
