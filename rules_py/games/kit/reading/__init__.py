"""Reads what an author wrote into the model, and notes each mistake at its place."""
