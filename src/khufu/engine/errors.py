"""What the engine raises. Every message names its cause in words that a player can be shown."""


class RulesError(ValueError):
    """An unknown game, or a house rule that the game cannot take."""


class DealError(ValueError):
    """A number or a text that is not a deal."""


class MalformedMoveError(ValueError):
    """A text that is not a move in any position."""


class IllegalMoveError(ValueError):
    """A move that this position does not allow."""
