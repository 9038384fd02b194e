"""What fills Wizarding's templates, and the actions that only change what is on show."""
