"""With every card known, a sample is the truth, and the expert's search must agree with the solver."""

import pytest

from khufu import solve
from khufu.coach.bots import stock_sampling
from khufu.engine import KING, View, slots_in
from khufu.engine.layouts import ALL_SLOTS
from tests.coach.positions import EVERY_RULE_SET, played

LIMITED = [rules for rules in EVERY_RULE_SET if rules.passes and rules.layout.stock]
AMPLE = 3_000_000


@pytest.fixture(autouse=True)
def dig_to_any_depth(monkeypatch):
    monkeypatch.setattr(stock_sampling, "_DEEPEST", 24)


def positions(rule_sets, numbers, moves):
    for at, rules in enumerate(rule_sets):
        for number in range(at * 100 + 1, at * 100 + 1 + numbers):
            position = played(rules, number, moves + number % 8).position
            ranks = position.deal.ranks
            # The search does not see kings, so to it a draw turns the next card that is not one.
            in_sight = position.free | position.stock & -position.stock
            if position.pass_number == 1 and position.stock and not position.over:
                yield from [position] * all(ranks[slot] != KING for slot in slots_in(in_sight))


def test_verdicts_agree_for_every_move_under_every_house_rule():
    verdicts = []
    for position in positions(LIMITED, numbers=12, moves=8):
        sampler = stock_sampling.StockSampler(View.of(position, seen_before=ALL_SLOTS), seed=0, to_win=True)
        found = sampler.play(list(sampler.plans.values()), 1, AMPLE, AMPLE)[0].tolist()
        truth = [solve(position.play(move)).verdict == "winnable" for move in sampler.plans]
        assert found == truth, position
        verdicts += truth
    assert 100 < sum(verdicts) < len(verdicts) - 100


def test_no_way_to_win_is_missing_from_the_plans():
    wins = 0
    for position in positions(LIMITED, numbers=8, moves=10):
        sampler = stock_sampling.StockSampler(View.of(position, seen_before=ALL_SLOTS), seed=0, to_win=True)
        plans = [*sampler.plans_for_the_waste(), sampler.plans[position.legal_moves[-1]]]
        plans = [plan for plan in plans if not sampler.is_hopeless(plan)]
        found = bool(plans) and sampler.play(plans, 1, AMPLE, AMPLE).any()
        assert found == (solve(position).verdict == "winnable"), position
        assert all(plan.move in position.legal_moves for plan in plans)
        wins += found
    assert wins > 40


def test_best_scores_agree_in_one_pass():
    compared = 0
    for position in positions([r for r in LIMITED if r.passes == 1 and not r.clear_all], numbers=8, moves=14):
        sampler = stock_sampling.StockSampler(View.of(position, seen_before=ALL_SLOTS), seed=0, to_win=False)
        assert sampler.play([sampler.standing_still], 1, AMPLE)[0, 0] == solve(position, best=True).score
        compared += 1
    assert compared > 25
