"""Changing one item of a tuple by a position that came from the page, and may be stale."""

from collections.abc import Sequence
from typing import TypeVar

from rules_py.errors import Refusal

T = TypeVar("T")


def item(items: Sequence[T], at: int, what: str) -> T:
    if not 0 <= at < len(items):
        raise Refusal(f"That {what} is no longer there.")
    return items[at]


def swapped(items: Sequence[T], at: int, new: T) -> tuple[T, ...]:
    return (*items[:at], new, *items[at + 1 :])


def without(items: Sequence[T], at: int) -> tuple[T, ...]:
    return (*items[:at], *items[at + 1 :])
