"""Each question in each game, on numbered deals: the mean and the worst CPU milliseconds."""

import argparse

from solver_common import expect, peak_megabytes, timed_solve

from khufu import Deal
from khufu.engine import GAMES
from khufu.solver import warm_up

QUESTIONS = {
    "verdict": {},
    "best": {"best": True},
    "shortest": {"shortest": True},
    "points": {"points": True},
    "aces": {"rank": 1},
    "300-points": {"points": True, "need": 300},
    "3-aces": {"rank": 1, "need": 3},
}
MEAN_VERDICT_MILLISECONDS = 5
WORST_VERDICT_MILLISECONDS = 1000
MOST_MEGABYTES = 300


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", nargs="+", default=list(GAMES))
    parser.add_argument("--ask", nargs="+", choices=QUESTIONS, default=["verdict"])
    parser.add_argument("--deals", type=int, default=1000)
    arguments = parser.parse_args()
    deals = [Deal.numbered(number) for number in range(1, arguments.deals + 1)]
    warm_up()
    print(f"{'game':12}", *(f"{name:>15}" for name in arguments.ask))
    slow = []
    for game in arguments.games:
        cells = []
        for name in arguments.ask:
            times = [1000 * timed_solve(game, deal, **QUESTIONS[name])[1] for deal in deals]
            mean, worst = sum(times) / len(times), max(times)
            cells.append(f"{mean:9.2f}{worst:6.0f}")
            if name == "verdict" and (mean > MEAN_VERDICT_MILLISECONDS or worst > WORST_VERDICT_MILLISECONDS):
                slow.append(game)
        print(f"{game:12}", *cells, flush=True)
    print(f"peak memory {peak_megabytes():.0f} MB")
    expect(not slow, f"verdicts are slow in {', '.join(slow)}")
    expect(peak_megabytes() < MOST_MEGABYTES, f"the process reached {MOST_MEGABYTES} MB")


if __name__ == "__main__":
    main()
