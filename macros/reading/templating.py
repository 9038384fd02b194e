"""Fills the data into YAML's texts."""

import re
from collections.abc import Callable, Mapping
from functools import lru_cache
from typing import Any

from jinja2 import StrictUndefined, Template, TemplateSyntaxError
from jinja2.sandbox import SandboxedEnvironment
from jinja2.utils import missing

from macros.reading.sources import Place
from macros.reading.text_files import TextFile
from rules_py.flaws import did_you_mean
from rules_py.shapes import Path as Keys
from rules_py.web.rendering import FILTERS
from rules_py.words import counted


class _Unknown(StrictUndefined):
    """Says which name is unknown, and which was probably meant."""

    @property
    def _undefined_message(self) -> str:
        owner, name = self._undefined_obj, self._undefined_name
        if self._undefined_hint:
            return self._undefined_hint
        known = ["rules"] if owner is missing else owner if isinstance(owner, dict) else dir(owner)
        return f"“{name}” is not in the data{did_you_mean(name, known)}"


# A drawing or a chapter may have been downloaded, so its blanks can reach only the data.
_environment = SandboxedEnvironment(undefined=_Unknown, autoescape=False)
_environment.filters.update(FILTERS)
_environment.globals.update(counted=counted)


@lru_cache(maxsize=4096)
def _template(text: str, markup: bool) -> Template:
    # To Jinja, the id in `## Magic {#magic}` would start a comment.
    text = re.sub(r"\{#(?=[\w-]+[^#}\n]*\})", '{{ "{#" }}', text)
    return _environment.overlay(autoescape=markup).from_string(text)


def has_blanks(text: str) -> bool:
    """A group of dice inside another, as in `{{@a, 19}kl1, 1}kh1`, is no blank."""
    nested_group = r"\{\{[ {(-]*(?:[@0-9]|d[0-9%F(@])[^{}]*\}(?!\})"
    return "{%" in text or ("{{" in text and "{{" in re.sub(nested_group, "", text))


def filled(
    text: str, names: Mapping[str, object], place: Place | TextFile, markup: bool = False
) -> str:
    """`text` with its `{{ … }}` filled in, and escaped if it is `markup`.

    What goes wrong is reported at `place`.
    """
    if not has_blanks(text):
        return text
    try:
        return _template(text, markup).render(names)
    except TemplateSyntaxError as error:
        place.error(f"in {{{{ … }}}}: {error.message}", error.lineno - 1)
    except Exception as error:  # an author's expression can raise anything
        place.error(str(error) or type(error).__name__, _template_line(error) - 1)
    return ""


def _template_line(error: Exception) -> int:
    line, frame = 1, error.__traceback__
    while frame:
        if frame.tb_frame.f_code.co_filename == "<template>":
            line = frame.tb_lineno
        frame = frame.tb_next
    return line


def with_texts(data: Any, change: Callable[[str, Keys], str], keys: Keys = ()) -> Any:
    """Plain data with each text changed. `change` is also given the keys that lead to it."""
    if isinstance(data, dict):
        return {key: with_texts(item, change, (*keys, key)) for key, item in data.items()}
    if isinstance(data, list):
        return [with_texts(item, change, (*keys, at)) for at, item in enumerate(data)]
    return change(data, keys) if isinstance(data, str) else data
