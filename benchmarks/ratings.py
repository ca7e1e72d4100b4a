"""Whether ratings find strength, and what the bots' ratings are. Every race is really played.

python -m benchmarks.ratings players   200 simulated players, 30 races each
python -m benchmarks.ratings bots      the three levels on the same deals
"""

import argparse
import random
from collections.abc import Callable, Sequence
from math import log
from statistics import correlation, median
from typing import NamedTuple

from khufu import Deal, Game, Move, View
from khufu.coach import choose_move, secret_deal
from khufu.engine import DECK
from khufu.features.racing.race_now import RACES
from khufu.features.racing.rating_model import Rating, after_race
from khufu.tables.clocks import MEAN_PACE

Merit = tuple[int, float]


class Racer(NamedTuple):
    choose: Callable[[View], Move | None]
    pace: float

    def race(self, deal: Deal, chance: random.Random) -> Merit:
        game, ms, merit = Game(RACES["pyramid"].rules, deal), 0.0, (0, 0.0)
        while not game.over and (move := self.choose(game.view)):
            ms += self.pace * chance.uniform(0.55, 1.45)
            if ms > 1000 * (RACES["pyramid"].time_limit or 0):
                break
            game.play(move)
            merit = (game.score, -ms) if game.score > merit[0] else merit
        return merit


def person(strength: float, chance: random.Random) -> Racer:
    """From 0, who plays every third move at random and takes 3 s over each, to 1, a steady bot at 1.5 s."""

    def choose(view: View) -> Move | None:
        if chance.random() < (1 - strength) / 3:
            return chance.choice(view.legal_moves)
        return choose_move(view, "steady", seed=chance.getrandbits(31))

    return Racer(choose, 3_000 - 1_500 * strength)


def bot(level: str) -> Racer:
    return Racer(lambda view: choose_move(view, level, seed=1), MEAN_PACE[level])


def winnable_deal(chance: random.Random) -> Deal:
    return secret_deal(RACES["pyramid"].rules, lambda: Deal(tuple(chance.sample(DECK, len(DECK)))))[0]


def ranks(values: Sequence[float]) -> list[int]:
    return [sorted(values).index(value) for value in values]


def players(field: int, chance: random.Random, count: int = 200, races: int = 30) -> None:
    strengths = [chance.random() for _ in range(count)]
    racers, ratings = [person(strength, chance) for strength in strengths], [Rating()] * count
    settled_after: dict[int, int] = {}
    for race in range(1, races + 1):
        queue = chance.sample(range(count), count)
        for table in (queue[first : first + field] for first in range(0, count, field)):
            deal = winnable_deal(chance)
            merits = [racers[each].race(deal, chance) for each in table]
            places = [sum(other > merit for other in merits) for merit in merits]
            for each, rating in zip(
                table, after_race([ratings[each] for each in table], places), strict=True
            ):
                ratings[each] = rating
                if not rating.provisional:
                    settled_after.setdefault(each, race)
    found = correlation(ranks(strengths), ranks([rating.shown for rating in ratings]))
    settling = median(settled_after.get(each, races + 1) for each in range(count))
    print(
        f"{field} a race: rank correlation {found:.3f}; the median player settles after {settling:.0f} races"
    )


def bots(chance: random.Random, count: int = 300) -> None:
    """In the model the odds of a win are exp(gap / c), and the steady bot is taken for 25."""
    deals = [winnable_deal(chance) for _ in range(count)]
    merits = {level: [bot(level).race(deal, chance) for deal in deals] for level in MEAN_PACE}
    c = (2 * 1.0**2 + 2 * (25 / 6) ** 2) ** 0.5
    for level in ("casual", "expert"):
        share = sum(a > b for a, b in zip(merits[level], merits["steady"], strict=True)) / count
        print(f"{level} beats steady in {share:.1%}: mu {25 + c * log(share / (1 - share)):.1f}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("what", choices=["players", "bots"])
    if parser.parse_args().what == "bots":
        bots(random.Random(1))
    else:
        for field in (2, 4):
            players(field, random.Random(field))
