"""The exact odds of an expression, and how they are laid out for a reader."""
