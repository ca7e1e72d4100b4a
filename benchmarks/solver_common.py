"""What the solver's benchmarks share."""

import csv
import resource
import sys
import time
from pathlib import Path

from khufu import Game, solve
from khufu.engine import slots_in

_ANSWERS = Path(__file__).parents[1] / "tests" / "answers" / "best-scores.tsv"
BEST_SCORES = list(csv.DictReader(_ANSWERS.read_text().splitlines(), delimiter="\t"))
SCORED_GAMES = [name for name in BEST_SCORES[0] if name != "deal"]


def timed_solve(rules, deal, **question):
    """The solution, replayed in the engine, and the CPU seconds that `solve` took."""
    game = Game(rules, deal)
    started = time.process_time()
    solution = solve(game, **question)
    seconds = time.process_time() - started
    for move in solution.moves:
        game.play(move)
    expect(solution.verdict != "unknown", f"{game!r}: the budget ran out")
    if rank := question.get("rank"):
        left = [game.deal.ranks[slot] for slot in slots_in(game.position.left)]
        expect(solution.taken == 4 - left.count(rank), f"{game!r} has not taken {solution.taken}")
    elif "points" not in question:
        expect(game.won == (solution.verdict == "winnable"), f"{game!r}: {solution.verdict}")
    expect((solution.score, solution.points) == (game.score, game.points), f"{game!r} is not as claimed")
    return solution, seconds


def peak_megabytes():
    return (
        resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * (1 if sys.platform == "darwin" else 1024) / 1e6
    )


def expect(condition, complaint):
    if not condition:
        sys.exit(f"Failed: {complaint}")
