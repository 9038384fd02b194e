"""Moving a live table from one of the GM's devices to another."""
