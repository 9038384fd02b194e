"""How much a roll may ask for."""

MOST_CHARACTERS = 200
MOST_DICE = 1_000
MOST_SIDES = 10_000
MOST_NESTING = 20
# Odds follow each die through this many explosions. Rolls have no such limit.
EXPLOSION_DEPTH = 9
# Nothing can interrupt Python in the page, so slower odds are declined.
MOST_SECONDS = 2
