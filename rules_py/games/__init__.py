"""Each game has a folder here. A house edition adds its own folders to this package's path."""
