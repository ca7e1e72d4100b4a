"""Verdicts in this checkout and in another, such as the last release, taking turns so that both meet the
same noise. Each batch of deals counts with the best of its times.
"""

import argparse
import os
import subprocess
import sys
from pathlib import Path

from solver_common import SCORED_GAMES, expect

BATCH = 50
MOST_RATIO = 1.1
WORKER = """
import sys, time
from khufu import Deal, Game, solve
for line in sys.stdin:
    name, start, stop = line.split()
    games = [Game(name, Deal.numbered(number)) for number in range(int(start), int(stop))]
    started = time.process_time()
    verdicts = [solve(game).verdict for game in games]
    print(time.process_time() - started, *verdicts, flush=True)
"""


def start_worker(checkout):
    environment = {**os.environ, "PYTHONPATH": str(checkout.resolve() / "src")}
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    return subprocess.Popen([sys.executable, "-c", WORKER], env=environment, text=True, **pipes)


def ask(worker, game, start):
    print(game, start, start + BATCH, file=worker.stdin, flush=True)
    seconds, *verdicts = worker.stdout.readline().split()
    return float(seconds), verdicts


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("other", type=Path, help="the other checkout")
    parser.add_argument("--rounds", type=int, default=5)
    arguments = parser.parse_args()
    ratios = []
    print(f"{'game':12}{'here ms':>9}{'there ms':>10}{'ratio':>7}")
    with start_worker(Path(__file__).parents[1]) as here, start_worker(arguments.other) as there:
        for game in SCORED_GAMES:
            ours = theirs = 0  # Seconds for 1,000 deals, and so milliseconds a deal.
            for start in range(1, 1001, BATCH):
                rounds = [(ask(here, game, start), ask(there, game, start)) for _ in range(arguments.rounds)]
                our_best, their_best = map(min, zip(*rounds, strict=True))
                expect(our_best[1] == their_best[1], f"the verdicts differ in {game}")
                ours, theirs = ours + our_best[0], theirs + their_best[0]
            ratios.append(ours / theirs)
            print(f"{game:12}{ours:9.3f}{theirs:10.3f}{ours / theirs:7.2f}", flush=True)
    expect(max(ratios) <= MOST_RATIO, f"a game takes over {MOST_RATIO} times as long")


if __name__ == "__main__":
    main()
