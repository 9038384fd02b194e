"""How long work tells the page that it is getting on, so that it is not taken for a hang."""

from collections.abc import Callable

listeners: list[Callable[[float], object]] = []
"""The worker's, while it waits for a reply. Elsewhere nobody listens."""


def report_progress(fraction: float) -> None:
    """Say how much of the work is done, from 0 to 1. It is cheap enough to call in a loop."""
    for listener in listeners:
        listener(fraction)
