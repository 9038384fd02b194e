"""Exact odds, for the book, the builder, the Workshop and `rollbook check`."""
