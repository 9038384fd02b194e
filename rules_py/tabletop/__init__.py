"""What lies on every game's table, and the moves that every game has."""
