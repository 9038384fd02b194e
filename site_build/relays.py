"""The relays that a site names for live play."""

DEFAULT_RELAYS: list[str] = []
