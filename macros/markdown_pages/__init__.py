"""Pages written in Markdown under `docs/`, whose dice and random tables roll."""
