"""The game's widgets. They only show the game: the rules are in the moves and the modules above."""
