import pytest

from khufu import Deal, Game, solve
from khufu.coach import LEVELS, Rate, measured_odds
from khufu.coach.dealing.odds import FIRST_MEASURED_DEAL
from khufu.engine import GAMES


@pytest.mark.parametrize(
    ("wins", "deals", "low", "high"), [(50, 100, 0.4038, 0.5962), (0, 10, 0, 0.2775), (10, 10, 0.7225, 1)]
)
def test_the_interval_is_wilsons(wins, deals, low, high):
    rate = Rate(wins, deals)
    assert (rate.low, rate.high) == pytest.approx((low, high), abs=1e-4)


def test_the_shipped_odds_cover_every_game_and_rank_the_levels_in_order():
    assert list(measured_odds()) == list(GAMES)
    for odds in measured_odds().values():
        casual, steady, expert = (odds.bots[level].rate for level in LEVELS)
        assert casual <= steady < expert <= odds.winnable.rate


def test_a_shipped_count_is_what_the_solver_finds():
    winnable = measured_odds()["tuts-tomb"].winnable
    games = (Game("tuts-tomb", Deal.numbered(FIRST_MEASURED_DEAL + n)) for n in range(winnable.deals))
    assert sum(solve(game).verdict == "winnable" for game in games) == winnable.wins
