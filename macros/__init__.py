"""Turns the games' YAML and the Markdown pages into a site's HTML. It knows nothing of MkDocs."""
