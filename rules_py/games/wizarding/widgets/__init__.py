"""The functions that fill Wizarding's templates, and the actions that only change the view."""
