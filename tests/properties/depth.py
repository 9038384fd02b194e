"""How much random play the property tests do. `make test-deep` raises it."""

import os

DEPTH = int(os.environ.get("ROLLBOOK_DEPTH", "1"))
