"""Charts and dice, as SVG."""
