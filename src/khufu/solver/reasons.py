"""The simple reasons for which a position is lost, in a player's words.

Each is a clause that is true by itself, such as "the 9♦ lies under three 4s and over the fourth".
"""

from collections.abc import Iterable, Iterator
from functools import cache
from itertools import combinations

from khufu.engine import KING, TARGET, Position, Rules, places_in
from khufu.engine.cards import rank_label

_RANK_NAMES = {1: "ace", 11: "jack", 12: "queen"}
_NUMBERS = ("no", "one", "two", "three", "four")


def why_lost(position: Position) -> str | None:
    """A reason that a player can check by eye, if there is one."""
    if position.won:
        return None
    return _Partners(position).shortage() or ("no move is left" if position.over else None)


@cache
def _in_the_way(rules: Rules) -> tuple[list[int], list[int]]:
    """For each place, the cards over it and the cards under it that it can never pair with."""
    covers = rules.layout.covers
    over = [*covers, *[0] * rules.layout.stock.bit_count()]
    for place in reversed(range(len(covers))):
        for cover in places_in(covers[place]):
            over[place] |= over[cover]
    for place in places_in(rules.layout.pyramid if rules.covered_partner else 0):
        over[place] ^= covers[place]
    under = [
        sum(1 << low for low, cards in enumerate(over) if cards >> high & 1) for high in range(len(over))
    ]
    return over, under


class _Partners:
    """Which cards each card could ever be paired with."""

    def __init__(self, position: Position) -> None:
        self.position = position
        self.over, self.under = _in_the_way(position.rules)
        self.of_rank = [0] * (KING + 1)
        for place, rank in enumerate(position.deal.ranks):
            self.of_rank[rank] |= position.left & 1 << place
        self.closed_stock = 0 if position.rules.open_stock else position.rules.layout.stock
        self.stuck = self._stuck_in_waste()

    def shortage(self) -> str | None:
        """The smallest group of goal cards that has too few partners to go round."""
        goal = self.position.rules.goal
        if self.stuck & goal:
            card = self._names(1 << self.stuck.bit_length() - 1)
            return f"{card} is stuck in the waste: no pass is left, and nothing on the table pairs with it"
        groups = (group for rank in range(1, KING) for group in self._short_groups(self.of_rank[rank] & goal))
        group = min(groups, key=len, default=None)
        return self._explain(group) if group else None

    def _short_groups(self, cards: int) -> Iterator[tuple[int, ...]]:
        # A card with as many partners as there are cards that need one is in no group that is short.
        needy = [card for card in places_in(cards) if self._mates(card).bit_count() < cards.bit_count()]
        for size in range(1, len(needy) + 1):
            for group in combinations(needy, size):
                if _union(map(self._mates, group)).bit_count() < size:
                    yield group

    def _partners(self, card: int) -> int:
        return self.of_rank[TARGET - self.position.deal.ranks[card]]

    def _mates(self, card: int) -> int:
        drawn_too = self.closed_stock if self.closed_stock >> card & 1 else 0
        return self._partners(card) & ~(self.over[card] | self.under[card] | drawn_too | self.stuck)

    def _stuck_in_waste(self) -> int:
        """On the last pass, the highest waste card that nothing can take, and all that lie under it."""
        position = self.position
        if position.pass_number != position.rules.passes:
            return 0
        hopeless = [
            card
            for card in places_in(position.waste)
            if position.deal.ranks[card] != KING and not self._partners(card) & ~self.closed_stock
        ]
        return position.waste & (2 << hopeless[-1]) - 1 if hopeless else 0

    def _explain(self, group: tuple[int, ...]) -> str:
        cards = _union(1 << card for card in group)
        rank = TARGET - self.position.deal.ranks[group[0]]
        name = _RANK_NAMES.get(rank) or rank_label(rank)
        partners, mates = self._partners(group[0]), _union(map(self._mates, group))
        others = partners & ~mates
        if len(group) == 1 and not others & self.position.rules.layout.stock:
            return f"{self._names(cards)} lies {_between(others & self.over[group[0]], others, name)}"
        if not mates:
            claim = f"{self._names(cards)} has no {name} to pair with"
        else:
            claim = f"{self._names(cards)} can pair only with {self._names(mates)}"
        return f"{claim}: {', and '.join(self._obstacles(group, others, name))}"

    def _obstacles(self, group: tuple[int, ...], others: int, name: str) -> Iterator[str]:
        stock = self.position.rules.layout.stock
        if on_table := others & ~stock:
            sides = [
                side
                for side, cards in (("over", self.over), ("under", self.under))
                if any(cards[card] & on_table for card in group)
            ]
            verb = "lies" if on_table.bit_count() == 1 else "lie"
            yield f"{self._names(on_table)} {verb} {' or '.join(sides)} {'them' if group[1:] else 'it'}"
        if stuck := others & self.stuck:
            verb = "is" if stuck.bit_count() == 1 else "are"
            yield f"{self._names(stuck)} {verb} stuck in the waste with no pass left"
        if others & stock & ~self.stuck:
            yield f"a card from the stock cannot pair with {_a(name)} from the stock"

    def _names(self, cards: int) -> str:
        *first, last = (f"the {self.position.deal.cards[card].label}" for card in places_in(cards))
        return f"{', '.join(first)} and {last}" if first else last


def _between(covering: int, partners: int, name: str) -> str:
    """Where a card lies among all its partners, such as "under three 4s and over the fourth"."""
    total, above = partners.bit_count(), covering.bit_count()
    if above in (0, total):
        every = (
            f"the last {name}",
            f"both remaining {name}s",
            f"all three remaining {name}s",
            f"all four {name}s",
        )
        return f"{'under' if above else 'over'} {every[total - 1]}"
    if total == 4:
        rest = "the fourth" if above == 3 else f"the other {_NUMBERS[total - above]}"
        return f"under {_NUMBERS[above]} {name}{'s' if above > 1 else ''} and over {rest}"
    rest = "the other" if total - above == 1 else "the other two"
    return f"under {_NUMBERS[above]} of the {_NUMBERS[total]} remaining {name}s and over {rest}"


def _a(name: str) -> str:
    return f"an {name}" if name in ("ace", "8") else f"a {name}"


def _union(sets: Iterable[int]) -> int:
    union = 0
    for places in sets:
        union |= places
    return union
