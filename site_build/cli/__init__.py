"""The `rollbook` command, and the projects that it starts."""
