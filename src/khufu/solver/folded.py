"""The questions, where a draw turns one card onto one waste. The search folds the draws into its pairs."""

from functools import cache

from khufu.engine import DRAW, REDEAL, Card, Move, Position, slots_in
from khufu.solver.runner import Outcome, search

_LARGEST_STOCK = 31


def can_take(position: Position) -> bool:
    layout, (stock, wastes) = position.rules.layout, position.piles
    if len(wastes) > 1 or position.rules.draw > 1 or layout.stock.bit_count() > _LARGEST_STOCK:
        return False
    cards = [*wastes[0], *stock] if wastes else []
    return cards == sorted(cards)


def find_win(position: Position, budget: int) -> Outcome:
    return search("find_win", position, budget)


def find_best(position: Position, budget: int) -> Outcome:
    return search("find_best", position, budget)


def find_shortest(position: Position, budget: int, to_beat: int) -> Outcome:
    return search("find_shortest", position, budget, to_beat)


def spell_out(position: Position, found: Outcome, prompt: int) -> tuple[tuple[Move, ...], int]:
    """The moves, with their draws, redeals and kings, and the set of slots that they leave.

    The kings in `prompt` are taken as they come free.
    """
    speller = _Speller(position, prompt)
    speller.take_kings()
    for slots in found.line:
        speller.take(slots)
    speller.fetch_last_kings()
    return tuple(speller.moves), speller.left


class _Speller:
    """Plays on bare sets of slots: `Position.play` would cost more than most searches."""

    def __init__(self, position: Position, prompt: int) -> None:
        self.rules, deal, self.left, _, self.pass_number = position
        layout = self.rules.layout
        self.cards, self.goal = deal.cards, self.rules.goal
        self.stock = position.stock
        self.waste = self.left & layout.stock ^ self.stock
        self.tops = self._pile_tops()
        self.moves: list[Move] = []
        kings = deal.kings & prompt & self.left
        self.tableau_kings = [(1 << at, layout.covers[at]) for at in slots_in(kings & layout.tableau)[::-1]]
        self.stock_kings = kings & layout.stock

    def take(self, slots: int) -> None:
        while slots & (self.stock | self.waste) & ~self.tops:
            self._turn()
        if slots & self.left and self.goal & self.left:
            self._remove(slots)
            self.take_kings()

    def take_kings(self) -> None:
        for king, covers in self.tableau_kings:
            if king & self.left and not covers & self.left and self.goal & self.left:
                self._remove(king)
        if self.stock_kings & self.tops:
            self._take_stock_kings()

    def fetch_last_kings(self) -> None:
        """Where they score, draw on for the kings that the line did not pass."""
        while kings := self.stock_kings & self.goal & self.left:
            if not kings & self.stock and self.pass_number == self.rules.passes:
                return
            self._turn()

    def _pile_tops(self) -> int:
        top = 1 << self.waste.bit_length() >> 1
        return top | self.stock & -self.stock if self.rules.open_stock else top

    def _take_stock_kings(self) -> None:
        while (kings := self.stock_kings & self.tops) and self.goal & self.left:
            self._remove(kings & -kings)

    def _turn(self) -> None:
        if self.stock:
            top = self.stock & -self.stock
            self.stock ^= top
            self.waste |= top
            self.moves.append(DRAW)
        else:
            self.stock, self.waste = self.waste, 0
            self.pass_number += 1
            self.moves.append(REDEAL)
        self.tops = self._pile_tops()
        if self.stock_kings & self.tops:
            self._take_stock_kings()

    def _remove(self, slots: int) -> None:
        self.left ^= slots
        if slots & self.tops:
            self.stock &= ~slots
            self.waste &= ~slots
            self.tops = self._pile_tops()
        first, last = self.cards[(slots & -slots).bit_length() - 1], self.cards[slots.bit_length() - 1]
        self.moves.append(_take(first, last))


@cache
def _take(first: Card, last: Card) -> Move:
    return Move.take(first) if first == last else Move.take(first, last)
