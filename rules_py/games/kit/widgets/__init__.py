"""What each of the kit's templates is given."""
