"""With every card known, a sample is the truth, and the expert's search must agree with the solver."""

from itertools import product

import pytest

from khufu import Deal, Game, Rules, solve
from khufu.coach.bots import stock_sampling
from khufu.coach.bots.card_orders import CardOrders
from khufu.coach.judging.exact_outcomes import Ending
from khufu.engine import DRAW, KING, View, slots_in
from khufu.engine.layouts import ALL_SLOTS
from tests.coach.positions import BOTH, EVERY_RULE_SET, played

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


def test_verdicts_and_plans_agree_with_three_cards_a_draw():
    verdicts = []
    for number, (game, passes, covered) in enumerate(8 * [*product(("pyramid", "pharaoh"), (1, 2, 3), BOTH)]):
        rules = Rules.named(game, draw=3, passes=passes, covered_partner=covered)
        position = played(rules, number + 1, 3 + number % 7).position
        if not position.stock or position.deal.kings & position.free & rules.layout.tableau:
            continue
        sampler = stock_sampling.StockSampler(View.of(position, seen_before=ALL_SLOTS), seed=0, to_win=True)
        truth = [solve(position.play(move)).verdict == "winnable" for move in sampler.plans]
        assert sampler.play(list(sampler.plans.values()), 1, AMPLE, AMPLE)[0].tolist() == truth, position
        plans = [*sampler.plans_for_the_waste(), sampler.plans[DRAW]]
        assert sampler.play(plans, 1, AMPLE, AMPLE).any() == any(truth), position
        verdicts += truth
    assert 15 < sum(verdicts) < len(verdicts) - 15


def test_the_last_cards_are_counted_as_by_trying_every_move_on_every_order():
    chances = []
    for number in range(1, 120):
        game = Game(Rules.named("pharaoh", covered_partner=number % 4 == 0), Deal.numbered(number))
        for move in solve(game).moves:
            if len(game.position.piles.stock) > 4:
                game.play(move)
        view, position = game.view, game.view.imagine()
        if (
            len(view.unseen) != 4
            or any(card.rank == KING for card in view.unseen)
            or position.free & position.deal.kings
        ):
            continue
        sampler = stock_sampling.StockSampler(view, seed=0, to_win=True)
        ending = Ending(CardOrders(view), AMPLE)
        truth = [ending.win_chance(position, move) for move in sampler.plans]
        wins = sampler.fair_wins(list(sampler.plans.values()), AMPLE)
        assert [each / 24 for each in wins] == pytest.approx(truth), position
        chances += truth
    assert sum(0 < chance < 1 for chance in chances) > 15
