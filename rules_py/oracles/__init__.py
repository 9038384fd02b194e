"""Random tables: their data, and how they are rolled."""
