"""How much Rollbook takes in. The manual states each of these."""

__all__ = ["MAX_NUMBER"]

MAX_TEXT = 10_000
MAX_NUMBER = 1_000_000
"""The largest whole number that a save or a form may hold, unless `Between` says more."""
MAX_FILE_BYTES = 50_000_000
MAX_LINK_BYTES = 1_000_000
MAX_NOTEBOOK = 100_000
# A live table sends a picture to each phone in turn, so these are small.
MAX_FACE_BYTES = 11_000
MAX_PICTURE_BYTES = 100_000
MAX_DEPTH = 20
UNDO_DEPTH = 200
MAX_KEPT_ROLLS = 24
# An import may overfill the tray, so that no roll is lost when two devices' rolls are joined.
MAX_IMPORTED_ROLLS = 200
# These limits apply to a set of house rules.
MAX_CHANGES = 200
MAX_HOUSE_RULINGS = 40
MAX_HOUSE_NAME = 80
MAX_VALUE_TEXT = 200
MAX_RULING_TEXT = 2_000
MAX_HOUSE_NUMBER = 999
MAX_LADDER = 12
