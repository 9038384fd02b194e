"""Random tables: what they hold, and how they are rolled."""
