"""The ways of playing. Code asks a way what it allows, and never its name."""

from typing import Literal, NamedTuple

Kind = Literal["solo", "friends", "match", "challenge", "event"]
"""A way's name, as a table stores it."""


class Way(NamedTuple):
    alone: bool = False
    """It has one seat and a shelf, and no chat."""
    hosted: bool = False
    """Its link lets anyone in, and a host runs it. Otherwise the server seats its players and deals."""
    rated: bool = False
    """Its rounds move ratings, and are kept as recordings for others to race."""
    free_chat: bool = False
    """Otherwise there are only the set phrases."""
    crowd: bool = False
    """Hundreds play, each told only of their own board and place. It has no bots, and its host no seat."""
    countdown: int = 3_000
    moves_a_board: int = 2_000
    """In company each board has a limit of its own, so that nobody can use up another's moves."""


WAYS: dict[Kind, Way] = {
    "solo": Way(alone=True),
    "friends": Way(hosted=True, free_chat=True),
    "match": Way(rated=True),
    # It is dealt before its page has loaded.
    "challenge": Way(countdown=5_000),
    "event": Way(hosted=True, free_chat=True, crowd=True, countdown=5_000, moves_a_board=500),
}
