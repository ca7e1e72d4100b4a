"""The browser's rule deals to the bots: `python benchmarks/fitting_deals.py [--game GAME] [--bot BOT]`.

It needs Node, and the packages that `make ui` installs.
"""

import argparse
import json
import subprocess
from collections.abc import Iterator
from pathlib import Path
from random import Random
from statistics import mean
from typing import NamedTuple

from khufu import Deal, Game
from khufu.coach import LEVELS, play_out
from khufu.coach.dealing.ladder import ladder_of

RULE = ["node", "--import", "tsx", str(Path(__file__).with_suffix(".js"))]
SETTLING = 20


class Played(NamedTuple):
    deal: int
    step: int
    won: bool


def career(game: str, bot: str, games: int, seed: int) -> Iterator[Played]:
    ladder, dice = ladder_of(game), Random(seed)
    steps = {number: at for at, step in enumerate(ladder) for number in step.numbers}
    told: object = [{"grade": grade, "deals": numbers} for grade, numbers in ladder]
    with subprocess.Popen(RULE, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as rule:
        assert rule.stdin
        assert rule.stdout
        for at in range(games):
            print(json.dumps(told), file=rule.stdin, flush=True)
            deal = dice.choice(json.loads(rule.stdout.readline()))
            won = play_out(Game(game, Deal.numbered(deal)), bot, seed=seed).won
            told = {"deal": deal, "won": won, "at": at}
            yield Played(deal, steps[deal], won)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--game", action="append")
    parser.add_argument("--bot", action="append", choices=LEVELS)
    parser.add_argument("--players", type=int, default=4)
    parser.add_argument("--games", type=int, default=500, help=f"for each player, above {SETTLING}")
    asked = parser.parse_args()
    print("| Game | Bot | 1 to 20 | 21 to 40 | From 21 on | Worst player | Mean step | Hard | Twice |")
    for game in asked.game or ("pyramid", "pharaoh"):
        top = len(ladder_of(game)) - 1
        for bot in asked.bot or LEVELS:
            careers = [list(career(game, bot, asked.games, seed)) for seed in range(asked.players)]
            settled = [played for each in careers for played in each[SETTLING:]]
            shares = [
                mean(played.won for each in careers for played in each[:SETTLING]),
                mean(played.won for each in careers for played in each[SETTLING : 2 * SETTLING]),
                mean(played.won for played in settled),
                min(mean(played.won for played in each[SETTLING:]) for each in careers),
            ]
            cells = [
                *(f"{share:.0%}" for share in shares),
                f"{mean(played.step for played in settled) + 1:.1f}",
                f"{mean(played.step == top for played in settled):.0%}",
                sum(len(each) - len({played.deal for played in each}) for each in careers),
            ]
            print("", game, bot, *cells, "", sep=" | ", flush=True)


if __name__ == "__main__":
    main()
