"""The expert's choice while unseen cards matter: it tries plans on the same guesses."""

from math import erfc, exp, pi, sqrt

import numpy as np

from khufu.coach.bots.counting import is_forced, places_of
from khufu.coach.bots.move_sampling import is_mostly_hidden, scores_of, survey
from khufu.coach.bots.steady import likeliest_first, steady_move, worth
from khufu.coach.bots.stock_sampling import BATCH, Guesser, Plan, suits_guesser
from khufu.coach.bots.unseen import in_single_file
from khufu.engine import DRAW, Move, View

_NODES = 2_000_000
_MOST_GUESSES = 3_000
_GUESSES_TO_GIVE_UP = 150
_REGRET = 0.001
"""A plan is dropped once keeping it is expected to add less than this to the chance of winning."""
_WINS_TO_TRUST_A_PAIR = 300
_GUESSES_FOR_POINTS = 24
_GLANCE_FOR_POINTS = 500
_SOLVED_GUESSES = 40
_CHEAPER_IN_SINGLE_FILE = 5
_CARDS_A_WIN = 20
"""What a win is worth beside the score, where quick games decide."""


def best_guess(view: View, seed: int, effort: float) -> Move:
    """The move most likely to win or, when no guess wins, to score most."""
    nodes = int(_NODES * effort)
    if suits_guesser(view):
        return _to_win(view, seed, nodes) or _for_points(view, seed, effort)
    moves = likeliest_first(view.imagine())
    if not is_mostly_hidden(view):
        guesses = _SOLVED_GUESSES * (_CHEAPER_IN_SINGLE_FILE if in_single_file(view.rules) else 1)
        wins = survey(view, moves, guesses, nodes // 2, seed).sum(axis=0)
        if wins.any():
            return moves[int(wins.argmax())]
    return _by_quick_games(view, moves, nodes // 2, seed)


def _by_quick_games(view: View, moves: list[Move], nodes: int, seed: int) -> Move:
    """The steady bot's move, unless another leads it by more than a standard error."""
    scores = scores_of(view, moves, nodes, seed)
    scores += _CARDS_A_WIN * (scores == view.rules.winning_score)
    usual = moves.index(steady_move(view.imagine()))
    leads = scores - scores[:, [usual]]
    sure_leads = leads.mean(axis=0) - leads.std(axis=0) / sqrt(len(leads))
    return moves[int(sure_leads.argmax()) if sure_leads.max() > 0 else usual]


def _to_win(view: View, seed: int, nodes: int) -> Move | None:
    guesser = Guesser(view, seed, to_win=True)
    if guesser.is_hopeless(guesser.standing_still):
        return None
    if move := guesser.finishing_pair():
        return move
    waiting = [plan for plan in _pairs_that_can_wait(view, guesser) if not guesser.is_hopeless(plan)]
    position = view.imagine()
    for plan in waiting:
        if is_forced(position, plan.move):
            return plan.move
    for plan in waiting:
        if _is_harmless(guesser, plan, nodes // 2):
            return plan.move
    plans = [*guesser.plans_for_the_waste(), guesser.plans[DRAW]]
    return _best_of(guesser, [plan for plan in plans if not guesser.is_hopeless(plan)], nodes)


def _pairs_that_can_wait(view: View, guesser: Guesser) -> list[Plan]:
    """Those that a draw leaves in place, and that score. The likeliest comes first."""
    position = view.imagine()
    plans = [
        plan
        for move, plan in guesser.plans.items()
        if (places := places_of(position, move)) & view.rules.goal and not places & position.waste
    ]
    return sorted(plans, key=lambda plan: worth(position, plan.move), reverse=True)


def _is_harmless(guesser: Guesser, plan: Plan, nodes: int) -> bool:
    """Waiting is never worse, but a player who leaves every pair lying is tiresome to watch or to follow."""
    wins = 0
    while wins < _WINS_TO_TRUST_A_PAIR:
        now, later = guesser.play([plan, guesser.standing_still], BATCH).T
        if (later > now).any() or not now.any() or guesser.nodes > nodes:
            return False
        wins += int(now.sum())
    return True


def _best_of(guesser: Guesser, plans: list[Plan], nodes: int) -> Move | None:
    """The first move of the plan that wins most guesses. A tie goes to the earlier plan."""
    wins = np.zeros((0, len(plans)), np.int64)
    batch = BATCH // 2
    while plans:
        before = guesser.nodes
        wins = np.vstack([wins, guesser.play(plans, batch)])
        guesses, totals = len(wins), wins.sum(axis=0)
        affordable = batch * (nodes - guesser.nodes) // max(guesser.nodes - before, 1)
        batch = min(max(BATCH, guesses // 2), affordable)
        leader = int(totals.argmax())
        if not totals[leader]:
            if batch < 1 or guesses >= _GUESSES_TO_GIVE_UP:
                break
            continue
        disputes = (wins != wins[:, [leader]]).sum(axis=0)
        kept = [
            at == leader or _regret(totals[leader] - totals[at], disputes[at]) > _REGRET * guesses
            for at in range(len(plans))
        ]
        move = plans[leader].move
        plans, wins = [plan for plan, keep in zip(plans, kept, strict=True) if keep], wins[:, kept]
        if batch < 1 or guesses >= _MOST_GUESSES or all(plan.move == move for plan in plans):
            return move
    return None


def _regret(lead: int, disputes: int) -> float:
    """The wins that dropping a plan should cost, given the guesses on which it and the leader differ."""
    spread = sqrt(disputes + 1)
    gap = lead / spread
    return spread * (exp(-gap * gap / 2) / sqrt(2 * pi) - gap * erfc(gap / sqrt(2)) / 2)


def _for_points(view: View, seed: int, effort: float) -> Move:
    guesser = Guesser(view, seed, to_win=False)
    plans = [*_pairs_that_can_wait(view, guesser), *guesser.plans_for_the_waste(), guesser.plans[DRAW]]
    if len(plans) == 1:
        return DRAW
    scores = guesser.play(plans, max(1, round(_GUESSES_FOR_POINTS * effort)), _GLANCE_FOR_POINTS)
    return plans[int(scores.sum(axis=0).argmax())].move
