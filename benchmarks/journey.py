"""How often fair players meet the goals of each chapter: `python -m benchmarks.journey [--experts N]`.

Their seeds are not those that chose the levels.
"""

from argparse import ArgumentParser
from itertools import groupby
from statistics import mean

from khufu.coach.dealing import journey
from khufu.coach.dealing.goal_play import FairPlayer, mixed_players

FIRST_SEED = 1_000


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--mixed", type=int, default=32, help="players between casual and steady")
    parser.add_argument("--experts", type=int, default=2)
    asked = parser.parse_args()
    groups = (
        mixed_players(asked.mixed, FIRST_SEED),
        [FairPlayer("expert", seed=FIRST_SEED + at, effort=0.1) for at in range(asked.experts)],
    )
    print("| Chapter | Games | Casual to steady | Expert |\n|---|---|--:|--:|")
    for number, shipped in groupby(journey.shipped_levels(), lambda level: level["chapter"]):
        levels = [journey.level(level["id"]) for level in shipped]
        games = ", ".join(sorted({level.rules.name for level in levels}))
        shares = (mean(player.play(level).met for player in group for level in levels) for group in groups)
        cells = " | ".join(f"{share:.0%}" for share in shares)
        print(f"| {number} {journey.CHAPTERS[number - 1].place} | {games} | {cells} |", flush=True)


if __name__ == "__main__":
    main()
