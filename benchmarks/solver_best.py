"""All 7,000 known best scores: each is checked, replayed and timed."""

import argparse

from solver_common import BEST_SCORES, SCORED_GAMES, expect, timed_solve

from khufu import Deal
from khufu.solver import warm_up


def main():
    argparse.ArgumentParser(description=__doc__).parse_args()
    warm_up()
    print(f"{'game':12}{'matched':>8}{'mean ms':>9}{'worst ms':>10}{'most nodes':>12}")
    for game in SCORED_GAMES:
        times, nodes = [], []
        for row in BEST_SCORES:
            solution, seconds = timed_solve(game, Deal.numbered(int(row["deal"])), best=True)
            expect(
                solution.score == int(row[game]), f"{game} {row['deal']}: {solution.score}, not {row[game]}"
            )
            times.append(1000 * seconds)
            nodes.append(solution.nodes)
        print(f"{game:12}{len(times):8}{sum(times) / len(times):9.2f}{max(times):10.1f}{max(nodes):12}")


if __name__ == "__main__":
    main()
