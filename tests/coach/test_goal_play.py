from itertools import count

import pytest

from khufu import Deal, Rules
from khufu.coach.dealing.goal_play import FairPlayer, mixed_players, prove, terms_for
from khufu.coach.dealing.winnable import winnable_among
from khufu.engine.runs import Goal, RunTerms

RULES = Rules.named("pyramid")


def deals(first=1):
    return winnable_among(RULES, map(Deal.numbered, count(first)))


@pytest.mark.parametrize(
    "goal", [Goal("boards", 2), Goal("points", 1500), Goal("rank", 6, "7"), Goal("moves", 90)]
)
def test_a_proof_earns_every_star(goal):
    level = prove(terms_for(RULES, goal, 3, deals()))
    assert level.stars(level.replay(level.proof), assisted=False) == 3


def test_a_goal_that_no_fair_player_meets_makes_no_level():
    assert prove(terms_for(RULES, Goal("moves", 14), 1, deals())) is None


def test_only_the_allowance_ends_a_run_short_of_its_goal():
    terms = terms_for(RULES, Goal("rank", 14, "Q"), 2, deals())
    runs = [player.play(terms) for player in mixed_players(8)]
    assert {run.met for run in runs} == {True, False}
    assert all(run.met or (not run.position.won and run.deals_left == 0) for run in runs)
    with pytest.raises(ValueError, match="too few"):
        terms_for(RULES, terms.goal, 2, terms.deals[:-1])


@pytest.mark.parametrize("player", [FairPlayer("steady", slips=0.5), FairPlayer("expert", effort=0.02)])
def test_a_fair_player_plays_the_same_until_it_meets_a_card_that_differs(player):
    def opening(cards):
        moves = player.play(RunTerms(RULES, (Deal(cards),), 1, Goal("rank", 5, "9"))).boards[0]
        draws = [at for at, move in enumerate(moves) if move.kind == "draw"]
        return moves[: draws[12] + 1]

    cards = next(deals()).cards
    assert opening(cards) == opening(cards[:40] + cards[:39:-1])
