"""The ways of playing. Code asks a way what it allows, and never its name."""

from typing import Literal, NamedTuple

Kind = Literal["solo", "friends", "match", "challenge"]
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
    countdown: int = 3_000


WAYS: dict[Kind, Way] = {
    "solo": Way(alone=True),
    "friends": Way(hosted=True, free_chat=True),
    "match": Way(rated=True),
    # It is dealt before its page has loaded.
    "challenge": Way(countdown=5_000),
}
