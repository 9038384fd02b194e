"""What the game's pages show. Each rule that they obey is in the moves and the nouns."""
