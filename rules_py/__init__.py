"""The rules engine. It runs alike on CPython and in Pyodide, with no MkDocs and no DOM."""
