"""The most points and the most aces in Open Stock, on the decks published with mchung94/pyramid-solver."""

import argparse
from pathlib import Path

from solver_common import expect, peak_megabytes, timed_solve

from khufu import Deal
from khufu.solver import warm_up

QUESTIONS = {
    "most points": {"points": True},
    "shortest way to the most points": {"points": True, "shortest": True},
    "most aces": {"rank": 1},
}
MOST_MILLISECONDS = 50
MOST_MEGABYTES = 300


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("published", type=Path, help="has random-decks.txt")
    parser.add_argument("--decks", type=int, default=200)
    arguments = parser.parse_args()
    decks = (arguments.published / "random-decks.txt").read_text().splitlines()[: arguments.decks]
    warm_up()
    for name, question in QUESTIONS.items():
        times = [1000 * timed_solve("open-stock", Deal.parse(deck), **question)[1] for deck in decks]
        mean, worst = sum(times) / len(times), max(times)
        print(f"{name}: mean {mean:.1f} ms, worst {worst:.0f} ms on deck {times.index(worst) + 1}")
        expect(mean <= MOST_MILLISECONDS, f"the mean is over {MOST_MILLISECONDS} ms")
    print(f"peak memory {peak_megabytes():.0f} MB")
    expect(peak_megabytes() < MOST_MEGABYTES, f"the process reached {MOST_MEGABYTES} MB")


if __name__ == "__main__":
    main()
