"""How a race moves a rating. docs/develop/methods.md explains the numbers."""

from collections.abc import Sequence
from math import sqrt
from typing import NamedTuple

from openskill.models import BradleyTerryFull

SETTLED_SIGMA = 5.0

_MODEL = BradleyTerryFull()
_POINTS_A_MU = 25
_SHOWN_AT_FIRST = 1_000


class Rating(NamedTuple):
    """openskill's estimate of a strength, and its doubt about it. `Rating()` is a newcomer's."""

    mu: float = _MODEL.mu
    sigma: float = _MODEL.sigma

    @property
    def shown(self) -> int:
        return round(_SHOWN_AT_FIRST + _POINTS_A_MU * (self.mu - _MODEL.mu))

    @property
    def provisional(self) -> bool:
        return self.sigma > SETTLED_SIGMA


BOT_RATINGS = {"casual": Rating(3.2, 1.0), "steady": Rating(25.0, 1.0), "expert": Rating(43.3, 1.0)}
"""Measured by `benchmarks.ratings bots`."""


def after_race(ratings: Sequence[Rating], places: Sequence[int]) -> list[Rating]:
    """Equal places are a tie."""
    rated = _MODEL.rate([[_MODEL.rating(*rating)] for rating in ratings], ranks=list(places))
    return [Rating(team[0].mu, team[0].sigma) for team in rated]


def carried_over(rating: Rating, before: Rating, after: Rating) -> Rating:
    """`rating` after a race that took another from `before` to `after`.

    A ledger does not keep the rivals. The model's step gives away how far the result beat what was expected,
    and how fast the expectation grows with strength, so the step can be taken again from elsewhere.
    """
    was, now = (each.sigma**2 + _MODEL.tau**2 for each in (before, rating))
    scale_was, scale = (sqrt(variance + SETTLED_SIGMA**2 + 2 * _MODEL.beta**2) for variance in (was, now))
    surprise_was = (after.mu - before.mu) * scale_was / was
    slope = (1 - after.sigma**2 / was) * (scale_was / sqrt(was)) ** 3
    surprise = surprise_was - slope * (rating.mu - before.mu) / scale
    if surprise * surprise_was < 0:  # A win never costs, and a loss never pays.
        surprise = 0
    doubt_left = max(1 - slope * (sqrt(now) / scale) ** 3, _MODEL.kappa)
    return Rating(rating.mu + surprise * now / scale, sqrt(now * doubt_left))


def bots_near(rating: Rating) -> list[str]:
    """The nearest level at or below, and the nearest above. Past either end, that end's twice."""
    levels = sorted(BOT_RATINGS, key=lambda level: BOT_RATINGS[level].mu)
    above = sum(BOT_RATINGS[level].mu < rating.mu for level in levels)
    return [levels[max(0, above - 1)], levels[min(above, len(levels) - 1)]]
