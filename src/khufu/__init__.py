"""Pyramid and Pharaoh Solitaire. The names in `__all__` are the whole public library."""

from khufu.coach import BotError, play_out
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
    "BotError",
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
    "play_out",
    "solve",
]
