"""What the browser loads besides pages: Pyodide, the engine's archives, scripts and styles."""
