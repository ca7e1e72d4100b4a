"""Verdicts in seven games, through `solve`, against a baseline solver in the same run.

The baseline is run as `BASELINE GAME solve`. It reads a deal a line, and for each prints 1 or 0 (winnable or
not), its nodes and its CPU microseconds.
"""

import argparse
import subprocess
from pathlib import Path

from solver_common import SCORED_GAMES, expect, timed_solve

from khufu import Deal
from khufu.solver import warm_up


def run_baseline(program, game, deals):
    """Its verdicts, and its mean milliseconds."""
    lines = "".join(f"{deal}\n" for deal in deals)
    run = subprocess.run([program, game, "solve"], input=lines, capture_output=True, text=True, check=True)
    rows = [line.split() for line in run.stdout.splitlines()]
    return [row[0] == "1" for row in rows], sum(int(row[2]) for row in rows) / len(rows) / 1000


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("baseline", type=Path, help="the compiled baseline")
    parser.add_argument("--deals", type=int, default=1000)
    arguments = parser.parse_args()
    warm_up()
    print(f"{'game':12}{'mean ms':>9}{'worst ms':>10}{'nodes':>8}{'baseline ms':>13}{'ratio':>8}")
    ours, theirs = {}, {}
    for game in SCORED_GAMES:
        deals = [Deal.numbered(number) for number in range(1, arguments.deals + 1)]
        winnable, theirs[game] = run_baseline(arguments.baseline.resolve(), game, deals)
        solutions, seconds = zip(*(timed_solve(game, deal) for deal in deals), strict=True)
        expect([s.verdict == "winnable" for s in solutions] == winnable, f"the verdicts differ in {game}")
        ours[game] = 1000 * sum(seconds) / len(deals)
        nodes = sum(solution.nodes for solution in solutions) / len(deals)
        print(
            f"{game:12}{ours[game]:9.3f}{1000 * max(seconds):10.1f}{nodes:8.0f}"
            f"{theirs[game]:13.3f}{ours[game] / theirs[game]:8.3f}"
        )
    total, baseline_total = sum(ours.values()), sum(theirs.values())
    print(f"{'sum':12}{total:9.3f}{baseline_total:31.3f}{total / baseline_total:8.3f}")
    expect(total <= baseline_total / 2, "the sum is more than half the baseline's")
    expect(all(ours[game] <= theirs[game] for game in SCORED_GAMES), "a game is slower than the baseline")


if __name__ == "__main__":
    main()
