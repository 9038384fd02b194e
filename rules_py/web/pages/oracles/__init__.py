"""Random tables that roll on screen: in the book, and at a game's table."""
