"""Random tables, from how authors write them to how the engine rolls them."""
