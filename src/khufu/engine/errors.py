"""What the engine raises. Every message names its cause in words that a player can be shown."""

from khufu.engine.messages import MessageError


class RulesError(MessageError, ValueError):
    """An unknown game, or a house rule that the game cannot take."""


class DealError(MessageError, ValueError):
    """A number or a text that is not a deal."""


class PositionError(MessageError, ValueError):
    """A position that no play can reach."""


class MalformedMoveError(MessageError, ValueError):
    """A text that is not a move in any position."""


class IllegalMoveError(MessageError, ValueError):
    """A move that this position does not allow."""
