"""Print the `CURVE` of coach/judging/win_chance.py: `python scripts/fit_win_chance.py [DEALS]`.

It follows the advice through deals 1 to DEALS, and finds the curve under which the wins and losses were
likeliest. The advice's moves do not depend on the curve, so a run always gives the same values.
"""

import sys
from collections.abc import Iterator, Sequence
from itertools import cycle
from math import log

from khufu import Deal, Game
from khufu.coach import advise
from khufu.coach.judging.win_chance import Curve, Evidence, evidence_in

GAMES = ("pharaoh", "relaxed", "pyramid")
DEALS = 900
VALUES = [thousandths / 1000 for thousandths in range(100)]

Case = tuple[Evidence, bool]


def cases_in(game: Game) -> Iterator[Case]:
    """Each position for which the advice had to estimate its chance, and whether the game was then won."""
    estimated = []
    while not game.over and (advice := advise(game.view)).verdict == "depends":
        if not advice.exact:
            estimated.append(evidence_in(game.view))
        for move in advice.moves:
            game.play(move)
    return ((evidence, game.won or advice.verdict == "winnable") for evidence in estimated)


def loss(values: Sequence[float], cases: list[Case]) -> float:
    curve = Curve(tuple(values[:-1]), values[-1])
    return -sum(log(each.win_chance(curve) if won else 1 - each.win_chance(curve)) for each, won in cases)


def fitted(cases: list[Case]) -> Curve:
    """Improve one value at a time, until none changes."""
    values, before = [0.0] * 4, None
    while values != before:
        before = values
        for at in range(len(values)):
            rivals = ([*values[:at], value, *values[at + 1 :]] for value in VALUES)
            values = min(rivals, key=lambda rival: loss(rival, cases))
    return Curve(tuple(values[:-1]), values[-1])


def main() -> None:
    numbers = range(1, 1 + (int(sys.argv[1]) if sys.argv[1:] else DEALS))
    games = (Game(name, Deal.numbered(number)) for name, number in zip(cycle(GAMES), numbers))
    cases = [case for game in games for case in cases_in(game)]
    print(f"{fitted(cases)}, from {len(cases):,} positions")


if __name__ == "__main__":
    main()
