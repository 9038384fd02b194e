"""The one model that the engine runs on, whichever keys the author wrote it with."""
