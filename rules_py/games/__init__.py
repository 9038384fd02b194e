"""One folder a game. A house edition adds its own folders to this package's path."""
