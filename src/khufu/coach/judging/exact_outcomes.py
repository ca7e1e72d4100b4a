"""What can be worked out exactly although some cards are unknown.

`is_surely_lost` and `sure_win` hold however the cards lie, but do not find every such case. With few unknown
cards, an `Ending` finds the best play for someone who learns each of them only when it shows.
"""

from collections import defaultdict
from typing import NamedTuple

from khufu.coach.bots.card_orders import CardOrders
from khufu.coach.bots.simple import likeliest_first
from khufu.coach.bots.unseen import is_safe_king, shown
from khufu.coach.counting import slots_taken, stranded
from khufu.engine import TARGET, Deal, Move, Piles, Position, Rules, View, slots_in
from khufu.solver import can_win

_MOST_POSITIONS = 1_500
_NODES = 200_000
_NODES_TO_SET_OUT = 500
"""What starting the solver costs, in nodes of its search."""


def is_surely_lost(view: View, orders: CardOrders) -> bool:
    """Whether it is lost even with the stock and the waste laid out face up, so that no order matters."""
    rules, layout = view.rules, view.rules.layout
    if view.unknown & layout.tableau:
        return False
    laid_out = layout.with_reserve(layout.stock.bit_count())
    easier = Rules("", "", laid_out, 1, covered_partner=rules.covered_partner, clear_all=rules.clear_all)
    positions = (
        Position(easier, orders.imagine(pool).deal, view.left, Piles((), ()), 1) for pool in orders.pools
    )
    return all(can_win(position, _NODES).won is False for position in positions)


def sure_win(view: View) -> tuple[Move, ...] | None:
    """A win that takes only known cards. It may draw past the others."""
    start, unknown = view.imagine(), view.unknown
    ranks = range(1, TARGET // 2 + 1)
    if unknown & view.rules.goal or any(stranded(start, rank, without=unknown) for rank in ranks):
        return None
    to_try: list[tuple[Position, tuple[Move, ...]]] = [(start, ())]
    reached: set[object] = set()
    while to_try and len(reached) < _MOST_POSITIONS:
        position, line = to_try.pop()
        if position.won:
            return line
        if (key := _key(position)) in reached:
            continue
        reached.add(key)
        for move in reversed(_worth_trying(position, without=unknown)):
            after = position.play(move)
            if not (move.cards and stranded(after, move.cards[0].rank, without=unknown)):
                to_try.append((after, (*line, move)))
    return None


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

    def __init__(self, orders: CardOrders, nodes: int) -> None:
        self._every = [
            _Order(at, weight, orders.imagine(each).deal) for at, (each, weight) in enumerate(orders.every())
        ]
        self._nodes = nodes
        self._verdicts: dict[object, dict[int, bool]] = {}
        self._wins: dict[object, int] = {}

    def win_chance(self, position: Position, first: Move | None = None) -> float:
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


def _worth_trying(position: Position, without: int = 0) -> list[Move]:
    moves = [move for move in likeliest_first(position) if not slots_taken(position, move) & without]
    return [move for move in moves if is_safe_king(position, move)][:1] or moves


def _told_apart(before: Position, after: Position, orders: list[_Order]) -> list[list[_Order]]:
    cases, slots = defaultdict(list), slots_in(shown(before, after))
    for order in orders:
        cases[tuple(map(order.deal.ranks.__getitem__, slots))].append(order)
    return list(cases.values())


def _key(position: Position) -> object:
    return position.left, position.piles, position.redeals


def _weight(orders: list[_Order]) -> int:
    return sum(order.weight for order in orders)
