"""What the solver's benchmarks share."""

import sys
import time

from khufu import Game, solve


def timed_solve(rules, deal, **question):
    """The solution, replayed in the engine, and the CPU seconds that `solve` took."""
    game = Game(rules, deal)
    started = time.process_time()
    solution = solve(game, **question)
    seconds = time.process_time() - started
    for move in solution.moves:
        game.play(move)
    expect(solution.verdict == ("winnable" if game.won else "unwinnable"), f"{game}: {solution.verdict}")
    expect(solution.score == game.score, f"{game} scores {game.score}, not {solution.score}")
    return solution, seconds


def expect(condition, complaint):
    if not condition:
        sys.exit(f"Failed: {complaint}")
