"""Dice notation: from what a player types to an expression, and back into words."""
