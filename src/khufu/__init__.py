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
    View,
)
from khufu.solver import Solution, solve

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
    "Solution",
    "View",
    "solve",
]
