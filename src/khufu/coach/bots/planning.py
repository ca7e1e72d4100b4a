"""The expert's choice while unseen cards matter: it tries plans on the same samples."""

from math import erfc, exp, pi, sqrt

import numpy as np

from khufu.coach.bots.move_sampling import is_mostly_hidden, sampled_scores, sampled_wins, sure_leads
from khufu.coach.bots.simple import likeliest_first, steady_move, worth
from khufu.coach.bots.stock_sampling import BATCH, Plan, StockSampler, can_sample_stock
from khufu.coach.bots.unseen import in_single_file
from khufu.coach.counting import is_forced, slots_taken
from khufu.engine import DRAW, Move, View

_NODES = 2_000_000
_MOST_SAMPLES = 3_000
_SAMPLES_TO_GIVE_UP = 150
_REGRET = 0.001
"""A plan is dropped once keeping it is expected to add less than this to the chance of winning."""
_WINS_TO_TRUST_A_PAIR = 300
_SAMPLES_FOR_POINTS = 24
_GLANCE_FOR_POINTS = 500
_SOLVED_SAMPLES = 40
_CHEAPER_IN_SINGLE_FILE = 5
_CARDS_A_WIN = 20
"""What a win is worth beside the score, where quick games decide."""


def sampled_move(view: View, seed: int, effort: float) -> Move:
    """The move most likely to win or, when no sample wins, to score most."""
    nodes = int(_NODES * effort)
    moves = likeliest_first(view.imagine())
    if can_sample_stock(view):
        if move := _to_win(view, seed, nodes):
            return move
        if in_single_file(view.rules):
            return _for_points(view, seed, effort)
    elif not is_mostly_hidden(view):
        samples = _SOLVED_SAMPLES * (_CHEAPER_IN_SINGLE_FILE if in_single_file(view.rules) else 1)
        wins = sampled_wins(view, moves, samples, nodes // 2, seed).sum(axis=0)
        if wins.any():
            return moves[int(wins.argmax())]
    return _by_quick_games(view, moves, nodes // 2, seed)


def _by_quick_games(view: View, moves: list[Move], nodes: int, seed: int) -> Move:
    """The steady bot's move, unless another leads it by more than a standard error."""
    scores = sampled_scores(view, moves, nodes, seed)
    scores += _CARDS_A_WIN * (scores == view.rules.winning_score)
    usual = moves.index(steady_move(view.imagine()))
    leads = sure_leads(scores, usual)
    return moves[int(leads.argmax()) if leads.max() > 0 else usual]


def _to_win(view: View, seed: int, nodes: int) -> Move | None:
    sampler = StockSampler(view, seed, to_win=True)
    if sampler.is_hopeless(sampler.standing_still):
        return None
    if move := sampler.finishing_pair():
        return move
    waiting = [plan for plan in _pairs_that_can_wait(view, sampler) if not sampler.is_hopeless(plan)]
    position = view.imagine()
    for plan in waiting:
        if is_forced(position, plan.move):
            return plan.move
    # A sample is played with foresight, so it cannot show the worth of keeping a reserve card in doubt.
    waiting = [plan for plan in waiting if not slots_taken(position, plan.move) & ~view.rules.goal]
    plans = [*sampler.plans_for_the_waste(), sampler.plans[DRAW]]
    plans = [plan for plan in plans if not sampler.is_hopeless(plan)]
    if wins := sampler.fair_wins([*waiting, *plans], nodes):
        return [*waiting, *plans][wins.index(max(wins))].move if any(wins) else None
    # With three cards a draw, wins are too rare and too dear to show that a pair is harmless.
    for plan in waiting if in_single_file(view.rules) else ():
        if _is_harmless(sampler, plan, nodes // 2):
            return plan.move
    return _best_of(sampler, plans, nodes)


def _pairs_that_can_wait(view: View, sampler: StockSampler) -> list[Plan]:
    """Those that a draw leaves in slot, and that score. The likeliest comes first."""
    position = view.imagine()
    plans = [
        plan
        for move, plan in sampler.plans.items()
        if (slots := slots_taken(position, move)) & view.rules.goal and not slots & position.waste
    ]
    return sorted(plans, key=lambda plan: worth(position, plan.move), reverse=True)


def _is_harmless(sampler: StockSampler, plan: Plan, nodes: int) -> bool:
    """Waiting is never worse, but a player who leaves every pair lying is tiresome to watch or to follow."""
    wins = 0
    while wins < _WINS_TO_TRUST_A_PAIR:
        now, later = sampler.play([plan, sampler.standing_still], BATCH).T
        if (later > now).any() or not now.any() or sampler.nodes > nodes:
            return False
        wins += int(now.sum())
    return True


def _best_of(sampler: StockSampler, plans: list[Plan], nodes: int) -> Move | None:
    """The first move of the plan that wins most samples. A tie goes to the earlier plan."""
    wins = np.zeros((0, len(plans)), np.int64)
    batch = BATCH // 2
    while plans:
        before = sampler.nodes
        wins = np.vstack([wins, sampler.play(plans, batch)])
        samples, totals = len(wins), wins.sum(axis=0)
        affordable = batch * (nodes - sampler.nodes) // max(sampler.nodes - before, 1)
        batch = min(max(BATCH, samples // 2), affordable)
        leader = int(totals.argmax())
        if not totals[leader]:
            if batch < 1 or samples >= _SAMPLES_TO_GIVE_UP:
                break
            continue
        disputes = (wins != wins[:, [leader]]).sum(axis=0)
        kept = [
            at == leader or _regret(totals[leader] - totals[at], disputes[at]) > _REGRET * samples
            for at in range(len(plans))
        ]
        move = plans[leader].move
        plans, wins = [plan for plan, keep in zip(plans, kept, strict=True) if keep], wins[:, kept]
        if batch < 1 or samples >= _MOST_SAMPLES or all(plan.move == move for plan in plans):
            return move
    return None


def _regret(lead: int, disputes: int) -> float:
    """The wins that dropping a plan should cost, given the samples on which it and the leader differ."""
    spread = sqrt(disputes + 1)
    gap = lead / spread
    return spread * (exp(-gap * gap / 2) / sqrt(2 * pi) - gap * erfc(gap / sqrt(2)) / 2)


def _for_points(view: View, seed: int, effort: float) -> Move:
    sampler = StockSampler(view, seed, to_win=False)
    plans = [*_pairs_that_can_wait(view, sampler), *sampler.plans_for_the_waste(), sampler.plans[DRAW]]
    if len(plans) == 1:
        return DRAW
    scores = sampler.play(plans, max(1, round(_SAMPLES_FOR_POINTS * effort)), _GLANCE_FOR_POINTS)
    return plans[int(scores.sum(axis=0).argmax())].move
