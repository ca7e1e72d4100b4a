"""All 7,000 known best scores: each is checked, replayed and timed."""

import argparse
import csv
from pathlib import Path

from solver_common import expect, timed_solve

from khufu import Deal
from khufu.engine import GAMES
from khufu.solver import warm_up

ANSWERS = Path(__file__).parents[1] / "tests" / "answers" / "best-scores.tsv"


def main():
    argparse.ArgumentParser(description=__doc__).parse_args()
    rows = list(csv.DictReader(ANSWERS.read_text().splitlines(), delimiter="\t"))
    warm_up()
    print(f"{'game':12}{'matched':>8}{'mean ms':>9}{'worst ms':>10}{'most nodes':>12}")
    for game in GAMES:
        times, nodes = [], []
        for row in rows:
            solution, seconds = timed_solve(game, Deal.numbered(int(row["deal"])), best=True)
            expect(
                solution.score == int(row[game]), f"{game} {row['deal']}: {solution.score}, not {row[game]}"
            )
            times.append(1000 * seconds)
            nodes.append(solution.nodes)
        print(f"{game:12}{len(rows):8}{sum(times) / len(rows):9.2f}{max(times):10.1f}{max(nodes):12}")


if __name__ == "__main__":
    main()
