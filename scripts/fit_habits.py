"""Fit the `HABITS` of the quick players who grade deals: `python scripts/fit_habits.py [DEALS]`.

Grades can tell hard deals apart only if the players sometimes win them. So the best habits are those with
the highest geometric mean of wins, over the first DEALS winnable deals of each game. It also says how many
deals would change their grade with them. New habits need `grade_deals.py` to be run again.
"""

import sys
from functools import cache
from itertools import count, islice
from statistics import geometric_mean, mean

from khufu import Deal
from khufu.coach.dealing.grades import GRADES, fair_wins
from khufu.coach.dealing.winnable import winnable_among
from khufu.coach.kernels.playouts import HABITS, Habits
from khufu.engine import GAMES

DEALS = 60
VALUES = (10, 20, 40, 80, 130, 180, 230, 256)


@cache
def wins(habits: Habits, deals: int) -> list[list[int]]:
    """By game and deal."""
    return [
        [
            fair_wins(rules, deal, habits=habits)
            for deal in islice(winnable_among(rules, map(Deal.numbered, count(1))), deals)
        ]
        for rules in GAMES.values()
    ]


def merit(habits: Habits, deals: int) -> float:
    return geometric_mean(1 + won for game in wins(habits, deals) for won in game) - 1


def grades(habits: Habits, deals: int) -> list[int]:
    """Which third of its game each deal is in."""
    return [len(GRADES) * sorted(game).index(won) // deals for game in wins(habits, deals) for won in game]


def fitted(deals: int) -> Habits:
    """Improve one habit at a time, until none changes."""
    habits, before = Habits(130, 130, 130), None
    while habits != before:
        before = habits
        for field in Habits._fields:
            rivals = (habits._replace(**{field: value}) for value in VALUES)
            habits = max(rivals, key=lambda rival: merit(rival, deals))
    return habits


def main() -> None:
    deals = int(sys.argv[1]) if sys.argv[1:] else DEALS
    best = fitted(deals)
    for name, habits in (("shipped", HABITS), ("fitted", best)):
        print(f"{name}: {habits}, with a geometric mean of {merit(habits, deals):.1f} wins")
    same = mean(
        ours == theirs for ours, theirs in zip(grades(HABITS, deals), grades(best, deals), strict=True)
    )
    print(f"{same:.0%} of the deals get the same grade from both")


if __name__ == "__main__":
    main()
