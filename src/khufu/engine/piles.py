"""The stock and the wastes, and how cards go round between them."""

from collections.abc import Iterator
from itertools import chain
from typing import NamedTuple

from khufu.engine.layouts import Layout, slots_in
from khufu.engine.rules import Rules


class Piles(NamedTuple):
    """Slots: the stock from its top, and the wastes from left to right, each from its bottom."""

    stock: tuple[int, ...]
    wastes: tuple[tuple[int, ...], ...]

    @staticmethod
    def start(layout: Layout) -> "Piles":
        return Piles(tuple(slots_in(layout.stock)), ((),) * layout.wastes)

    def tops(self, rules: Rules) -> list[int]:
        """The slots that are free."""
        tops = [waste[-1] for waste in self.wastes if waste]
        return [*tops, self.stock[0]] if rules.open_stock and self.stock else tops

    def drawn(self, rules: Rules) -> "Piles":
        stock, wastes = self.stock, []
        for waste in self.wastes:
            wastes.append(waste + stock[: rules.draw])
            stock = stock[rules.draw :]
        return Piles(stock, tuple(wastes))

    def redealt(self) -> "Piles":
        return Piles(tuple(chain(*reversed(self.wastes))), ((),) * len(self.wastes))

    def without(self, taken: int) -> "Piles":
        """After a set of free slots has been taken."""
        stock, wastes = self
        return Piles(
            stock[1:] if stock and taken >> stock[0] & 1 else stock,
            tuple(waste[:-1] if waste and taken >> waste[-1] & 1 else waste for waste in wastes),
        )

    def turning(self, rules: Rules, redeals: int | None) -> Iterator["Piles"]:
        """What each draw and redeal brings if nothing is taken, until they run out or repeat themselves."""
        piles, passes = self, set[Piles]()
        while True:
            while piles.stock:
                yield (piles := piles.drawn(rules))
            piles = piles.redealt()
            if len(passes) == redeals or piles in passes or not piles.stock:
                return
            passes.add(piles)
            yield piles
