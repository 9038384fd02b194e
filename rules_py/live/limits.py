"""How much a live table takes in. The manual states each of these."""

MAX_GUESTS = 12
MAX_KNOCKING = 8
# Devices that the host answers though they have no place: those at the door, and those sent away.
MAX_VISITORS = 24
MAX_WAITING = 16
# Moves that wait for the GM's return are sent a few at a time, so a phone may queue more of them.
MAX_QUEUED = 200
MAX_ASK_BYTES = 100_000
MAX_UPDATE_BYTES = 500_000
# A longer scene is sent a page at a time, so no table is too large for a phone.
PAGE_LENGTH = 100_000
RECENT_LINES = 12
RECENT_WHISPERS = 3
# A delivery fits into one event.
DELIVERY_LENGTH = 15_000
# A tap in play is stale once it has waited this long.
MAX_SECONDS_LATE = 60
