"""Trying moves on guesses at the unknown cards, in any game. Every move is tried on the same guesses."""

from collections.abc import Sequence

import numpy as np

from khufu.coach.bots.card_orders import Orders
from khufu.coach.bots.stock_sampling import BUDGET, Guesser, suits_guesser
from khufu.coach.bots.unseen import unknown_in
from khufu.coach.kernels.playouts import quick_scores
from khufu.coach.kernels.tableau import Table
from khufu.engine import Move, Position, View
from khufu.solver import can_win

_FEW_HIDDEN = 4
_NODES_A_SEARCH = 10_000
_NODES_TO_SET_OUT = 1_500
"""What starting the solver costs, in nodes of its search."""
_NODES_A_GAME = 250
_GUESSES_FOR_A_SHARE = 300
_NODES_FOR_A_SHARE = 2_000_000


def survey(view: View, moves: Sequence[Move], guesses: int, nodes: int, seed: int = 0) -> Table:
    """By guess and move, 1 where a win remains. There are fewer guesses if the nodes run out."""
    if suits_guesser(view):
        guesser = Guesser(view, seed, to_win=True)
        return guesser.survey([guesser.plans[move] for move in moves], guesses, nodes)
    if is_mostly_hidden(view):
        return np.array(scores_of(view, moves, nodes, seed) == view.rules.winning_score, np.int64)
    return _solved(view, [view.imagine().play(move) for move in moves], guesses, nodes, seed)


def winnable_share(view: View, seed: int) -> float:
    """The share of guesses that a player who saw every card would win."""
    return float(
        _solved(view, [view.imagine()], _GUESSES_FOR_A_SHARE, _NODES_FOR_A_SHARE, seed, BUDGET).mean()
    )


def _solved(
    view: View, starts: Sequence[Position], guesses: int, nodes: int, seed: int, each: int = _NODES_A_SEARCH
) -> Table:
    orders, rows = Orders(view), []
    for order in orders.guess(guesses, seed).tolist():
        deal = orders.imagine(order).deal
        found = [can_win(start._replace(deal=deal), each) for start in starts]
        rows.append([bool(outcome.won) for outcome in found])
        nodes -= sum(outcome.nodes + _NODES_TO_SET_OUT for outcome in found)
        if nodes < 0:
            break
    return np.array(rows, np.int64)


def is_mostly_hidden(view: View) -> bool:
    """A search sees what each pair would turn up, and so sees no point in turning cards up."""
    return (unknown_in(view) & view.rules.layout.tableau).bit_count() > _FEW_HIDDEN


def scores_of(view: View, moves: Sequence[Move], nodes: int, seed: int = 0) -> Table:
    """By guess and move, what a quick player who does not see ahead goes on to score."""
    position, orders = view.imagine(), Orders(view)
    games = max(1, nodes // (_NODES_A_GAME * len(moves)))
    deals = np.tile(np.array(position.deal.ranks, np.int64), (games, 1))
    deals[:, orders.places] = orders.guess(games, seed)
    seed += view.pass_number
    return np.array([quick_scores(position.play(m), deals, games, seed, keen=True) for m in moves]).T
