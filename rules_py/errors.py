"""The one family of errors that a player is meant to read."""

__all__ = ["Refusal"]


class Refusal(Exception):
    """Rollbook will not do something, and `message` tells the player why.

    `rule` is the id of the rule that forbids it, where there is one.
    """

    def __init__(self, message: str, rule: str | None = None) -> None:
        super().__init__(message)
        self.message = message
        self.rule = rule
