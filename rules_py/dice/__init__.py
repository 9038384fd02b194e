"""Dice: where faces come from, the notation that players type, and exact odds."""
