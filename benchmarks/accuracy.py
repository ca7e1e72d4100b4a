"""The judge's word on the bots' games: `python -m benchmarks.accuracy [--deals N] [--game G] [--bot B]`.

The deals take the games in turn. The expert plays with other samples than the judge's, or it could never be
blamed.
"""

import time
from argparse import ArgumentParser
from collections import Counter
from itertools import cycle
from math import sqrt
from statistics import mean, stdev

from khufu import Deal, Game, play_out
from khufu.coach import BOTS, LEVELS, accuracy, warm_up
from khufu.coach.dealing.odds import FIRST_MEASURED_DEAL
from khufu.engine import GAMES


def measure(bot: str, games: list[Game]) -> None:
    judged, seconds = [], []
    for game in games:
        play_out(game, bot, seed=7)
        started = time.process_time()
        judged.append(accuracy(game))
        seconds.append(time.process_time() - started)
    percents = [each.percent for each in judged]
    blamed = [each for each in judged if each.mistakes]
    assert all(each.mistakes[0].index == each.costs.index(max(each.costs)) for each in blamed)
    ideas = Counter(mistake.idea for each in judged for mistake in each.mistakes)
    cells = [
        bot,
        f"{mean(percents):.1f}% ± {stdev(percents) / sqrt(len(percents)):.1f}",
        f"{len(blamed) / len(judged):.1%}",
        f"{ideas.total():,}",
        f"{1 - ideas[None] / max(1, ideas.total()):.1%}",
        f"{mean(seconds):.2f} s",
        f"{max(seconds):.1f} s",
    ]
    print(f"| {' | '.join(cells)} |", dict(ideas.most_common()), flush=True)


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=500)
    parser.add_argument("--first", type=int, default=FIRST_MEASURED_DEAL, help="give 1 while tuning")
    parser.add_argument("--game", choices=GAMES, action="append", help="Pyramid and Pharaoh unless given")
    parser.add_argument("--bot", choices=BOTS, action="append", help="the three levels unless given")
    asked = parser.parse_args()
    deals = list(
        zip(range(asked.first, asked.first + asked.deals), cycle(asked.game or ["pyramid", "pharaoh"]))
    )
    warm_up()
    print("| Bot | Accuracy | Games with a mistake | Mistakes | With an idea | Mean CPU a game | Slowest |")
    for bot in asked.bot or LEVELS:
        measure(bot, [Game(name, Deal.numbered(number)) for number, name in deals])


if __name__ == "__main__":
    main()
