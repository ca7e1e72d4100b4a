"""Turns a kernel's line of takes into the moves that a player makes."""

from collections.abc import Iterable

from khufu.engine import DRAW, KING, REDEAL, Move, Position


def spell_out(position: Position, line: Iterable[int], *, every_king: bool) -> tuple[tuple[Move, ...], int]:
    """The moves, with their draws, redeals and kings, and the score that they reach.

    Kings are taken as they come free: `every_king`, or only those of the goal that lie in the tableau.
    """
    speller = _Speller(position, every_king)
    speller.take_kings()
    for places in line:
        speller.take(places)
    speller.fetch_last_kings()
    return tuple(speller.moves), (speller.goal & ~speller.left).bit_count()


class _Speller:
    """Plays on bare sets of places: `Position.play` would cost more than most searches."""

    def __init__(self, position: Position, every_king: bool) -> None:
        self.rules, deal, self.left, _, self.pass_number = position
        self.cards, self.goal = deal.cards, self.rules.goal
        self.stock, self.waste = position.stock, position.waste
        self.moves: list[Move] = []
        covers = self.rules.layout.covers
        prompt = self.left if every_king else self.left & self.goal & self.rules.layout.tableau
        kings = [place for place, rank in enumerate(deal.ranks) if rank == KING and prompt >> place & 1]
        self.tableau_kings = [(1 << king, covers[king]) for king in reversed(kings) if king < len(covers)]
        self.stock_kings = sum(1 << king for king in kings if king >= len(covers))

    def take(self, places: int) -> None:
        while places & (self.stock | self.waste) & ~self._pile_tops():
            self._turn()
        if places & self.left and self.goal & self.left:
            self._remove(places)
            self.take_kings()

    def take_kings(self) -> None:
        for king, covers in self.tableau_kings:
            if king & self.left and not covers & self.left and self.goal & self.left:
                self._remove(king)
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
        while (kings := self.stock_kings & self._pile_tops()) and self.goal & self.left:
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
        self._take_stock_kings()

    def _remove(self, places: int) -> None:
        self.left ^= places
        self.stock &= ~places
        self.waste &= ~places
        first, last = self.cards[(places & -places).bit_length() - 1], self.cards[places.bit_length() - 1]
        self.moves.append(Move("take", (first,) if first is last else (first, last)))
