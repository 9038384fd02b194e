"""Stands in for `pyodide.webloop`. The engine awaits nothing."""

# A snapshot is refused unless Python holds the same JavaScript objects as after a stock start.
from pyodide_js._api import scheduleCallback  # type: ignore[import-not-found]  # noqa: F401


def _initialize_event_loop() -> None:
    pass
