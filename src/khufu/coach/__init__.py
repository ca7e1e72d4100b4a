"""Bots that do not peek, and the coach. Importing this loads neither Numba nor NumPy."""

from khufu.coach.bots import LEVELS, choose_move, play_out

__all__ = ["LEVELS", "choose_move", "play_out"]
