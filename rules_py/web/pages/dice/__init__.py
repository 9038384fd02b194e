"""The dice tray and the odds page."""
