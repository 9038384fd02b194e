"""A game and what happens in it, in a reader's words."""
