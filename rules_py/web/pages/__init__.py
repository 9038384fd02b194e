"""The widgets that belong to no one game."""
