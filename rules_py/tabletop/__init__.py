"""The pieces and the moves that every game's table has."""
