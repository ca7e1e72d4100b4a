"""Pyramid and Pharaoh Solitaire. The names in `__all__` are the whole public library."""

from khufu.engine import (
    Card,
    Deal,
    DealError,
    Game,
    IllegalMoveError,
    MalformedMoveError,
    Move,
    Rules,
    RulesError,
)

__all__ = [
    "Card",
    "Deal",
    "DealError",
    "Game",
    "IllegalMoveError",
    "MalformedMoveError",
    "Move",
    "Rules",
    "RulesError",
]
