"""The controls that a widget draws, and what the shell would send for each."""

import json
import re
from collections import Counter
from functools import lru_cache
from html import unescape

from tests.support import GAMES, YAML_GAMES, Page, compendium, edition

WIDGETS = ["roll", "odds", "characters"]
WIDGETS += [f"{game}/{name}" for game in GAMES for name in edition(game).widgets]
YAML_WIDGETS = [f"{game}/{name}" for game in YAML_GAMES for name in edition(game).widgets]


# html.parser would take longer to read a widget than the engine takes to draw it.
TAG = re.compile(r"<(/?form|button|input|select|option|textarea)\b([^>]*)>([^<]*)")
ATTRIBUTE = re.compile(r"""([\w-]+)(?:=(["'])(.*?)\2)?""", re.S)


class Controls:
    """The attributes of each control, with its `tag`, its `form` and a menu's `choices`."""

    def __init__(self, html):
        assert "<blink" not in html
        self.found, form = [], {}
        for tag, written, text in TAG.findall(html):
            attributes = _attributes(written)
            if tag.endswith("form"):
                form = {**attributes, "fields": []} if tag == "form" else {}
            elif tag == "option":
                choices = self.found[-1]["choices"]
                choices.insert(0 if "selected" in attributes else len(choices), attributes["value"])
            elif attributes.get("type") != "file":
                self.found.append({**attributes, "tag": tag, "form": form, "choices": []})
                if tag == "textarea":
                    self.found[-1]["value"] = unescape(text).removeprefix("\n")
                if "name" in attributes:
                    form.get("fields", []).append(self.found[-1])


@lru_cache(maxsize=5000)
def _attributes(written):
    found = ATTRIBUTE.findall(written)
    return {name: unescape(value) if quote else None for name, quote, value in found}


def repeated_ids(html):
    return [id for id, count in Counter(re.findall(r' id="([^"]+)"', html)).items() if count > 1]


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
