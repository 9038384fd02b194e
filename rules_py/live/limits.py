"""How much a live table takes in. The manual states each of these."""

MOST_GUESTS = 12
MOST_KNOCKING = 8
# Devices that the host answers though they have no place: those at the door, and those sent away.
MOST_VISITORS = 24
MOST_WAITING = 16
MOST_ASK_BYTES = 100_000
MOST_UPDATE_BYTES = 500_000
RECENT_LINES = 12
# A tap is stale once it is this many journal lines behind, or has waited this many seconds.
MOST_LINES_BEHIND = 30
MOST_SECONDS_LATE = 60
