"""Exact play with a few unknown cards, by a player who learns each of them only when it shows."""

from collections import defaultdict
from typing import NamedTuple

from khufu.coach.bots.card_orders import Orders
from khufu.coach.bots.steady import likeliest_first
from khufu.coach.bots.unseen import is_safe_king, shown
from khufu.engine import Deal, Move, Position, slots_in
from khufu.solver import can_win

_NODES_TO_SET_OUT = 500
"""What starting the solver costs, in nodes of its search."""


class OutOfNodesError(Exception):
    """The ending is too large to work out."""


class _Order(NamedTuple):
    number: int
    weight: int
    deal: Deal


class _Choice(NamedTuple):
    wins: int
    """The weight of the orders that it goes on to win."""
    move: Move | None


class Ending:
    """Tries every move on every order. One that even the solver loses sways no choice, and is dropped."""

    def __init__(self, orders: Orders, nodes: int) -> None:
        self._every = [
            _Order(at, weight, orders.imagine(each).deal) for at, (each, weight) in enumerate(orders.every())
        ]
        self._nodes = nodes
        self._verdicts: dict[object, dict[int, bool]] = {}
        self._wins: dict[object, int] = {}

    def chance(self, position: Position, first: Move | None = None) -> float:
        """Of a win with the best play, from the start or after a first move."""
        after = position.play(first) if first else position
        return self._look(position, after, self._every) / _weight(self._every)

    def best_move(self, position: Position) -> Move | None:
        """None if no order can be won. No unknown card may have shown on the way to `position`."""
        return self._choose(position, self._every).move

    def _look(self, before: Position, after: Position, orders: list[_Order]) -> int:
        """See what a move has turned up, and play on in each case."""
        return sum(self._play_on(after, case) for case in _told_apart(before, after, orders))

    def _play_on(self, position: Position, orders: list[_Order]) -> int:
        if position.won or len(orders) == 1:
            return _weight(self._winnable(position, orders))
        key = _key(position), tuple(order.number for order in orders)
        if key not in self._wins:
            self._wins[key] = self._choose(position, orders).wins
        return self._wins[key]

    def _choose(self, position: Position, orders: list[_Order]) -> _Choice:
        """Draws that tell nothing are played in this loop, which ends when the piles come round again."""
        best, first_turn, passed = _Choice(0, None), None, set()
        while position.piles not in passed:
            passed.add(position.piles)
            orders = self._winnable(position, orders)
            if _weight(orders) <= best.wins:
                break
            position = position._replace(deal=orders[0].deal)
            for move in _worth_trying(position):
                after = position.play(move)
                if not move.cards and len(_told_apart(position, after, orders)) == 1:
                    position, first_turn = after, first_turn or move
                    break
                hopeful = self._winnable(after, orders) if _weight(orders) > best.wins else []
                if (
                    _weight(hopeful) > best.wins
                    and (wins := self._look(position, after, hopeful)) > best.wins
                ):
                    best = _Choice(wins, first_turn or move)
        return best

    def _winnable(self, position: Position, orders: list[_Order]) -> list[_Order]:
        verdicts = self._verdicts.setdefault(_key(position), {})
        for number, _, deal in orders:
            if number not in verdicts:
                found = can_win(position._replace(deal=deal), self._nodes)
                self._nodes -= found.nodes + _NODES_TO_SET_OUT
                if self._nodes <= 0:
                    raise OutOfNodesError
                verdicts[number] = bool(found.won)
        return [order for order in orders if verdicts[order.number]]


def _worth_trying(position: Position) -> list[Move]:
    moves = likeliest_first(position)
    return [move for move in moves if is_safe_king(position, move)][:1] or moves


def _told_apart(before: Position, after: Position, orders: list[_Order]) -> list[list[_Order]]:
    cases, places = defaultdict(list), slots_in(shown(before, after))
    for order in orders:
        cases[tuple(map(order.deal.ranks.__getitem__, places))].append(order)
    return list(cases.values())


def _key(position: Position) -> object:
    return position.left, position.piles, position.redeals


def _weight(orders: list[_Order]) -> int:
    return sum(order.weight for order in orders)
