"""The MkDocs plugin, the `rollbook` command and the browser bundle."""
