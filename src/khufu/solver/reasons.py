"""The simple reasons for which a position is lost, such as "The 9♦ lies under all four 4s"."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import combinations

from khufu.engine import KING, TARGET, Message, Plural, Position, set_of, slots_in
from khufu.engine.messages import Value, both
from khufu.engine.pairing import apart, closed_stock, in_the_way
from khufu.engine.text import labels, names, rank_name


def why_lost(position: Position) -> Message | None:
    """A reason that a player can check by eye, if there is one."""
    if position.won:
        return None
    return _Partners(position).shortage() or (Message("No move is left.") if position.over else None)


def stuck_in_waste(position: Position) -> tuple[int, ...]:
    """On the last pass, the highest waste card that nothing can take, and all that lie under it."""
    if position.redeals != 0 or not (closed := closed_stock(position.rules)):
        return ()
    [waste], ranks, laid_out = position.piles.wastes, position.deal.ranks, position.left & ~closed
    while waste and (ranks[waste[-1]] == KING or position.deal.of_rank[TARGET - ranks[waste[-1]]] & laid_out):
        waste = waste[:-1]
    return waste


class _Partners:
    """Which cards each card could ever be paired with."""

    def __init__(self, position: Position) -> None:
        self.position = position
        self.over, self.under = in_the_way(position.rules)
        self.of_rank = [slots & position.left for slots in position.deal.of_rank]
        self.stuck_pile = stuck_in_waste(position)
        self.stuck = set_of(self.stuck_pile)
        self.mates = {card: self._mates(card) for card in slots_in(position.left & position.rules.goal)}

    def shortage(self) -> Message | None:
        """The smallest group of goal cards that has too few partners to go round."""
        goal, ranks = self.position.rules.goal, self.position.deal.ranks
        if self.stuck & goal:
            return Message(
                "The {card} is stuck in the waste: no pass is left, and nothing on the table pairs with it.",
                card=self.position.deal.cards[self.stuck_pile[-1]].label,
            )
        # A card with as many partners as there are cards that need one is in no group that is short.
        needy = defaultdict(list)
        for card, mates in self.mates.items():
            if ranks[card] != KING and mates.bit_count() < (self.of_rank[ranks[card]] & goal).bit_count():
                needy[ranks[card]].append(card)
        groups = (group for rank in sorted(needy) for group in self._short_groups(needy[rank]))
        group = min(groups, key=len, default=None)
        return self._explain(group) if group else None

    def _short_groups(self, needy: list[int]) -> Iterator[tuple[int, ...]]:
        for size in range(1, len(needy) + 1):
            for group in combinations(needy, size):
                if _union(self.mates[card] for card in group).bit_count() < size:
                    yield group

    def _partners(self, card: int) -> int:
        return self.of_rank[TARGET - self.position.deal.ranks[card]]

    def _mates(self, card: int) -> int:
        return self._partners(card) & ~(apart(self.position.rules)[card] | self.stuck)

    def _explain(self, group: tuple[int, ...]) -> Message:
        first, *rest = labels(self.position, set_of(group))
        rank = TARGET - self.position.deal.ranks[group[0]]
        mates = _union(self.mates[card] for card in group)
        others = self._partners(group[0]) & ~mates
        if not rest and not others & self.position.rules.layout.stock:
            above = (others & self.over[group[0]]).bit_count()
            return _between(above, others.bit_count() - above, card=first, rank=rank_name(rank))
        cause = both(*self._obstacles(group, others, rank))
        if not rest:
            # Translators: {cause} is a whole clause, such as "the 8♣ lies under it".
            return Message(
                "The {card} has no {rank} to pair with: {cause}.",
                card=first,
                rank=rank_name(rank),
                cause=cause,
            )
        # Translators: a card such as 6♦ that begins a sentence, as the first of a list.
        cards = (
            Message("The {card}", card=first),
            *names(self.position, set_of(group[1:])),
        )
        # Translators: {cards} are two or more. {cause} is a whole clause, such as "the 8♣ lies under them".
        return Message(
            "{cards} can pair only with {mates}: {cause}.",
            cards=cards,
            mates=names(self.position, mates),
            cause=cause,
        )

    def _obstacles(self, group: tuple[int, ...], others: int, rank: int) -> Iterator[Message]:
        stock = self.position.rules.layout.stock
        if on_table := others & ~stock:
            over, under = (any(side[card] & on_table for card in group) for side in (self.over, self.under))
            yield _lying(names(self.position, on_table), over, under, alone=len(group) == 1)
        if stuck := names(self.position, others & self.stuck):
            yield Plural(
                "{cards} is stuck in the waste with no pass left",
                "{cards} are stuck in the waste with no pass left",
                len(stuck),
                cards=stuck,
            )
        if others & stock & ~self.stuck:
            name = rank_name(rank)
            yield (
                Message("a card from the stock cannot pair with an {rank} from the stock", rank=name)
                if rank in (1, 8)
                else Message("a card from the stock cannot pair with a {rank} from the stock", rank=name)
            )


def _between(above: int, below: int, **values: Value) -> Message:
    """Where a card lies among all its partners, by how many are above it and how many below."""
    return {
        (0, 0): Message("There is no {rank} left for the {card}.", **values),
        (1, 0): Message("The {card} lies under the last {rank}.", **values),
        (2, 0): Message("The {card} lies under both remaining {rank}s.", **values),
        (3, 0): Message("The {card} lies under all three remaining {rank}s.", **values),
        (4, 0): Message("The {card} lies under all four {rank}s.", **values),
        (0, 1): Message("The {card} lies over the last {rank}.", **values),
        (0, 2): Message("The {card} lies over both remaining {rank}s.", **values),
        (0, 3): Message("The {card} lies over all three remaining {rank}s.", **values),
        (0, 4): Message("The {card} lies over all four {rank}s.", **values),
        (1, 1): Message(
            "The {card} lies under one of the two remaining {rank}s and over the other.", **values
        ),
        (1, 2): Message(
            "The {card} lies under one of the three remaining {rank}s and over the other two.", **values
        ),
        (2, 1): Message(
            "The {card} lies under two of the three remaining {rank}s and over the other.", **values
        ),
        (1, 3): Message("The {card} lies under one {rank} and over the other three.", **values),
        (2, 2): Message("The {card} lies under two {rank}s and over the other two.", **values),
        (3, 1): Message("The {card} lies under three {rank}s and over the fourth.", **values),
    }[above, below]


def _lying(cards: tuple[Message, ...], over: bool, under: bool, alone: bool) -> Message:
    """Where `cards` lie from the card that needs them, if it is `alone`, or else from the cards that do."""
    count = len(cards)
    it, them = {
        (True, False): (
            Plural("{cards} lies over it", "{cards} lie over it", count, cards=cards),
            Plural("{cards} lies over them", "{cards} lie over them", count, cards=cards),
        ),
        (False, True): (
            Plural("{cards} lies under it", "{cards} lie under it", count, cards=cards),
            Plural("{cards} lies under them", "{cards} lie under them", count, cards=cards),
        ),
        (True, True): (
            Plural("{cards} lies over or under it", "{cards} lie over or under it", count, cards=cards),
            Plural("{cards} lies over or under them", "{cards} lie over or under them", count, cards=cards),
        ),
    }[over, under]
    return it if alone else them


def _union(sets: Iterable[int]) -> int:
    union = 0
    for slots in sets:
        union |= slots
    return union
