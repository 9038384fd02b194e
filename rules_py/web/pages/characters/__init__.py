"""The Characters page, which lists, backs up, imports and deletes what this browser stores."""
