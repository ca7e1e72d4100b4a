"""Weighs moves on samples of how the unknown cards lie, in any game. Every move is tried on the same ones."""

from collections.abc import Sequence
from math import sqrt

import numpy as np
from numpy.typing import NDArray

from khufu.coach.bots.card_orders import CardOrders
from khufu.coach.bots.stock_sampling import BUDGET, StockSampler, can_sample_stock
from khufu.coach.kernels.playouts import quick_scores
from khufu.coach.kernels.tableau import Table
from khufu.engine import Move, Position, View
from khufu.solver import can_win

_FEW_HIDDEN = 4
_NODES_A_SEARCH = 10_000
_NODES_TO_SET_OUT = 1_500
"""What starting the solver costs, in nodes of its search."""
_NODES_A_GAME = 250
_SAMPLES_FOR_A_SHARE = 300
_NODES_FOR_A_SHARE = 2_000_000


def sampled_wins(view: View, moves: Sequence[Move], samples: int, nodes: int, seed: int = 0) -> Table:
    """By sample and move, 1 where a win remains. There are fewer samples if the nodes run out."""
    if can_sample_stock(view):
        sampler = StockSampler(view, seed, to_win=True)
        return sampler.play_within([sampler.plans[move] for move in moves], samples, nodes)
    if is_mostly_hidden(view):
        return np.array(sampled_scores(view, moves, nodes, seed) == view.rules.winning_score, np.int64)
    return _solved(view, [view.imagine().play(move) for move in moves], samples, nodes, seed)


def winnable_share(view: View, seed: int, effort: float = 1) -> float:
    """The share of samples that a player who saw every card would win."""
    nodes = int(_NODES_FOR_A_SHARE * effort)
    return float(_solved(view, [view.imagine()], _SAMPLES_FOR_A_SHARE, nodes, seed, BUDGET).mean())


def _solved(
    view: View, starts: Sequence[Position], samples: int, nodes: int, seed: int, each: int = _NODES_A_SEARCH
) -> Table:
    orders, rows = CardOrders(view), []
    for order in orders.sample(samples, seed).tolist():
        deal = orders.imagine(order).deal
        found = [can_win(start._replace(deal=deal), each) for start in starts]
        rows.append([bool(outcome.won) for outcome in found])
        nodes -= sum(outcome.nodes + _NODES_TO_SET_OUT for outcome in found)
        if nodes < 0:
            break
    return np.array(rows, np.int64)


def is_mostly_hidden(view: View) -> bool:
    """A search sees what each pair would turn up, and so sees no point in turning cards up."""
    return (view.unknown & view.rules.layout.tableau).bit_count() > _FEW_HIDDEN


def sampled_scores(view: View, moves: Sequence[Move], nodes: int, seed: int = 0) -> Table:
    """By sample and move, what a quick player who does not see ahead goes on to score."""
    position, orders = view.imagine(), CardOrders(view)
    games = max(1, nodes // (_NODES_A_GAME * len(moves)))
    deals = np.tile(np.array(position.deal.ranks, np.int64), (games, 1))
    deals[:, orders.slots] = orders.sample(games, seed)
    seed += view.pass_number
    return np.array([quick_scores(position.play(m), deals, games, seed, keen=True) for m in moves]).T


def sure_leads(outcomes: Table, usual: int) -> NDArray[np.float64]:
    """By move, its mean lead over the `usual` one, less a standard error."""
    leads = outcomes - outcomes[:, [usual]]
    return np.asarray(leads.mean(axis=0) - leads.std(axis=0) / sqrt(len(leads)))
