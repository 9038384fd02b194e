"""The little Markdown that the listings are made of."""

import re
from collections.abc import Iterable
from html import escape

from rules_py.dice.formula.words import Wording
from rules_py.games.kit.long_lists import PAGE
from rules_py.games.kit.model.fields import Part
from rules_py.words import series


class _InMarkdown(Wording):
    def label(self, text: str) -> str:
        """A name is shown as it was typed, whatever Markdown or a blank would make of it."""
        return re.sub(r"[\\`*_{}\[\]<>&~|#$^=]", lambda found: f"&#{ord(found[0])};", text)

    def rollable(self, text: str, notation: str) -> str:
        button = '<button type="button" class="rb-roll" data-roll="{}">{}</button>'
        return button.format(escape(notation), self.label(text))


SAY = _InMarkdown()


def one_line(*texts: str) -> str:
    return " ".join(" ".join(texts).split())


def led_by(name: str) -> str:
    return f"**{SAY.label(name)}.**"


def row(part: Part, *more: str) -> str:
    return one_line(led_by(part.name), part.about, *more)


def bullets(rows: Iterable[str]) -> str:
    return "\n".join(f"- {each}" for each in rows)


def paragraphs(*texts: str) -> str:
    return "\n\n".join(text.strip() for text in texts if text.strip())


def names(parts: Iterable[Part]) -> str:
    return f"{series([SAY.label(each.name) for each in parts][:PAGE])}."
