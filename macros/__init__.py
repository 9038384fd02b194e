"""Turns the games' YAML into pages. It knows nothing of MkDocs."""
