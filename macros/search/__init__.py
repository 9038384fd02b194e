"""What the search can find."""
