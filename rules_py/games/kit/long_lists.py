"""Finds things in a list that is too long to show whole."""

from collections.abc import Callable, Collection, Mapping
from itertools import islice
from typing import Any, NamedTuple

from rules_py.games.kit.model.fields import Part
from rules_py.words import unaccented

PAGE = 12


class Found(NamedTuple):
    id: str
    typed: str
    pages: int
    keys: tuple[str, ...]
    has_more: bool
    is_long: bool


def find(
    id: str,
    parts: Mapping[str, Part],
    view: Mapping[str, Any],
    also: Collection[str] = (),
    wanted: Callable[[str], object] | None = None,
    short: int = PAGE,
) -> Found:
    """One page of the parts that have every typed word, and the parts in `also`.

    Names that start with the first word come first. A list of at most `short` parts is shown
    whole, with no box to type in.
    """
    if len(parts) <= short:
        return Found(id, "", 1, tuple(filter(wanted, parts) if wanted else parts), False, False)
    typed, pages = str(view.get(f"find_{id}", "")), view.get(f"pages_{id}")
    pages = max(pages, 1) if isinstance(pages, int) else 1
    keys: Collection[str] = parts
    if words := unaccented(typed).split():
        keys = [key for key, it in parts.items() if all(word in it.findable for word in words)]
        keys.sort(key=lambda key: not parts[key].findable.startswith(words[0]))
    first = list(islice(filter(wanted, keys) if wanted else keys, PAGE * pages + 1))
    shown = dict.fromkeys([*first[: PAGE * pages], *(key for key in also if key in parts)])
    has_more = len(first) > PAGE * pages
    is_long = bool(has_more or words or pages > 1 or short < PAGE)
    return Found(id, typed, pages, tuple(shown), has_more, is_long)
