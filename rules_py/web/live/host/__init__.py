"""Live play on the GM's device."""
