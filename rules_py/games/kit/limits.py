"""How much a game in YAML may ask for. The manual states each of these."""

MAX_ASKS = 12
MAX_NAMED_DICE = 6
MAX_OUTCOMES = 20
# How many actions deep one may set off another, and how many effects one tap may run in all.
MAX_CHAIN = 8
MAX_EFFECTS = 500
# Entries of one holder that were written by a player, or have values of their own.
MAX_ENTRIES = 100
MAX_ENTRY_NAME = 100
MAX_ENTRY_ABOUT = 500
MAX_OPEN_CHOICES = 12
# The odds page's controls reach every roll. Only so many have charts there too.
MAX_CHARTED_ROLLS = 30
