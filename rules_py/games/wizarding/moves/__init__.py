"""Wizarding's moves. Each takes a Play and returns the next one, with lines for the journal."""
