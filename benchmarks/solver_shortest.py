"""Shortest wins in Open Stock, against the lengths published with mchung94/pyramid-solver."""

import argparse
from pathlib import Path

from solver_common import expect, peak_megabytes, timed_solve

from khufu import Deal
from khufu.solver import warm_up

MOST_MILLISECONDS = 45
MOST_MEGABYTES = 600


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "published", type=Path, help="has random-decks.txt and random-deck-solution-lengths.txt"
    )
    parser.add_argument("--decks", type=int, help="all unless given")
    arguments = parser.parse_args()
    folder = arguments.published
    decks = (folder / "random-decks.txt").read_text().splitlines()[: arguments.decks]
    lengths = (folder / "random-deck-solution-lengths.txt").read_text().split()[: arguments.decks]
    warm_up()
    times, nodes = [], []
    for line, (deck, length) in enumerate(zip(decks, lengths, strict=True), 1):
        solution, seconds = timed_solve("open-stock", Deal.parse(deck), shortest=True)
        expect(len(solution.moves) == int(length), f"deck {line}: {len(solution.moves)} moves, not {length}")
        times.append(1000 * seconds)
        nodes.append(solution.nodes)
    mean = sum(times) / len(times)
    peak = peak_megabytes()
    print(f"{len(decks)} matched: mean {mean:.2f} ms, worst {max(times):.0f} ms, most nodes {max(nodes)}")
    print(f"peak memory {peak:.0f} MB")
    expect(mean <= MOST_MILLISECONDS, f"the mean is over {MOST_MILLISECONDS} ms")
    expect(peak < MOST_MEGABYTES, f"the process reached {MOST_MEGABYTES} MB")


if __name__ == "__main__":
    main()
