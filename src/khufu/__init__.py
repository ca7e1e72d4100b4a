"""Pyramid and Pharaoh Solitaire. The names in `__all__` are the whole public library."""

from khufu.coach import BotError, Hint, Mistake, Review, hint, play_out, review
from khufu.coach.judging.advice import solve_any as solve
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
from khufu.solver import Solution

__all__ = [
    "BotError",
    "Card",
    "Deal",
    "DealError",
    "Game",
    "Hint",
    "IllegalMoveError",
    "MalformedMoveError",
    "Mistake",
    "Move",
    "Review",
    "Rules",
    "RulesError",
    "Solution",
    "View",
    "hint",
    "play_out",
    "review",
    "solve",
]
