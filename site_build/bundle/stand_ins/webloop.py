"""Stands in for `pyodide.webloop`. The engine awaits nothing, and asyncio is slow to import."""


def _initialize_event_loop() -> None:
    pass
