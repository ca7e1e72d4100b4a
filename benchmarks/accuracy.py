"""The bots' mean accuracy on the same deals: `python -m benchmarks.accuracy [--deals N] [--game G]`.

The deals take the games in turn.
"""

import time
from argparse import ArgumentParser
from itertools import cycle
from math import sqrt
from statistics import mean, stdev

from khufu import Deal, Game, play_out
from khufu.coach import LEVELS, accuracy, warm_up
from khufu.coach.dealing.odds import FIRST_MEASURED_DEAL
from khufu.engine import GAMES


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=500)
    parser.add_argument("--game", choices=GAMES, action="append", help="Pyramid and Pharaoh unless given")
    asked = parser.parse_args()
    numbers = range(FIRST_MEASURED_DEAL, FIRST_MEASURED_DEAL + asked.deals)
    warm_up()
    print("| Bot | Mean accuracy | Standard error | Mean CPU a game | Slowest |")
    for level in LEVELS:
        percents, seconds = [], []
        for number, name in zip(numbers, cycle(asked.game or ["pyramid", "pharaoh"])):
            game = play_out(Game(name, Deal.numbered(number)), level)
            started = time.process_time()
            percents.append(accuracy(game).percent)
            seconds.append(time.process_time() - started)
        figures = f"{mean(percents):.1f}% | {stdev(percents) / sqrt(len(percents)):.1f}"
        print(f"| {level} | {figures} | {mean(seconds):.2f} s | {max(seconds):.1f} s |", flush=True)


if __name__ == "__main__":
    main()
