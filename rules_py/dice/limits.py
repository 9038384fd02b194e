"""How much a roll may ask for."""

MAX_CHARACTERS = 200
MAX_FORMULA_CHARACTERS = 500
MAX_DICE = 1_000
MAX_DIE_SIDES = 10_000
MAX_NESTING = 20
MAX_REPEATS = 100
# Odds follow each die through this many explosions. Rolls have no such limit.
EXPLOSION_DEPTH = 9
# Nothing can interrupt Python in the page, so slower odds are declined.
MAX_SECONDS = 2
