"""A search for a worker, which imports this module and so should find little in it."""

from khufu import solve


def solve_for_ever(game):
    while True:
        solve(game, budget=2**60)
