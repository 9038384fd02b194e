"""Stands in for asyncio, which Pyodide imports as it starts. The engine awaits nothing."""


def get_event_loop() -> None:
    raise RuntimeError("The engine has no event loop.")
