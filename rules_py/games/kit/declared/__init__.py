"""The shapes of what an author writes in `rules.yaml`, apart from its top level."""
