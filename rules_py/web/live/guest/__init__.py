"""Live play on a player's phone."""
