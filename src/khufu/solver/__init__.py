"""The exact solver. Numba and NumPy are loaded only when a search runs."""

from khufu.solver.runner import is_ready, warm_up
from khufu.solver.solution import DEFAULT_BUDGET, Solution, Verdict, can_win, solve

__all__ = ["DEFAULT_BUDGET", "Solution", "Verdict", "can_win", "is_ready", "solve", "warm_up"]
