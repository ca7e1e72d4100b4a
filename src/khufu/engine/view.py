"""What a player may know of a position."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import count, islice
from os import PathLike

from khufu.engine.cards import DECK, KING, Card
from khufu.engine.deals import Deal
from khufu.engine.layouts import ALL_SLOTS, set_of, slots_in
from khufu.engine.moves import Move
from khufu.engine.notation import Counts, Reading, Uncounted, read
from khufu.engine.picture import position_svg
from khufu.engine.piles import Piles
from khufu.engine.position import Position
from khufu.engine.rules import DEFAULT_GAME, Rules
from khufu.engine.text import position_text


@dataclass(frozen=True)
class View:
    """A position without its unseen cards. Bots and browsers are given nothing else.

    `cards` has all 52 slots, with None for a card that has not been seen. In a typed position, such a
    card may be free, or may have gone.
    """

    rules: Rules
    cards: tuple[Card | None, ...]
    left: int
    piles: Piles
    pass_number: int
    uncounted: Uncounted | None = None
    """Where a typed pile has `?*`, the numbers that it can stand for. The fields above hold the greatest."""

    @staticmethod
    def of(position: Position, seen_before: int = 0) -> "View":
        """`seen_before` is the set of slots that the player saw before an undo or a restart."""
        rules, deal, left, piles, pass_number = position
        cards: list[Card | None] = list(deal.cards)
        for slot in slots_in(ALL_SLOTS & ~(position.seen | seen_before)):
            cards[slot] = None
        return View(rules, tuple(cards), left, piles, pass_number)

    @staticmethod
    def parse(text: str | bytes, rules: Rules | str = DEFAULT_GAME) -> "View":
        """Read a typed position or deal, which may have unknown cards. `DealError` names a fault."""
        rules = Rules.named(rules) if isinstance(rules, str) else rules
        return View.from_reading(read(text, rules), rules)

    @staticmethod
    def from_picture(picture: str | PathLike[str] | bytes, rules: Rules | str | None = None) -> "View":
        """Read a screenshot, from its path or its bytes. Without rules, the game that fits it is chosen."""
        from khufu.pictures import view_of

        return view_of(picture, rules)

    @staticmethod
    def from_reading(reading: Reading, rules: Rules) -> "View":
        reading.check()
        return View(rules, reading.cards, reading.left, reading.piles, reading.pass_number, reading.uncounted)

    @property
    def seen(self) -> int:
        """The set of slots whose cards are known."""
        return set_of(slot for slot, card in enumerate(self.cards) if card)

    @property
    def unknown(self) -> int:
        """The set of slots that still hold a card, and have not shown it."""
        return self.left & ~self.seen

    @property
    def unseen(self) -> tuple[Card, ...]:
        """The other cards, in the order of a new deck."""
        seen = set(self.cards)
        return tuple(card for card in DECK if card not in seen)

    @property
    def legal_moves(self) -> tuple[Move, ...]:
        moves, cards = self._any_order.legal_moves, self.cards
        return tuple(move for move in moves if all(card in cards for card in move.cards))

    @property
    def free_cards(self) -> tuple[Card, ...]:
        """The cards that nothing covers, in dealing order."""
        return tuple(filter(None, (self.cards[slot] for slot in slots_in(self._any_order.free))))

    @property
    def score(self) -> int:
        return self._any_order.score

    @property
    def points(self) -> int:
        """If it is not known which cards have gone, the fewest that they can have earned."""
        return self._any_order.points

    @property
    def gone_range(self) -> tuple[int, int]:
        """The fewest and the most cards that have gone. They differ only where a pile was not counted."""
        fewest, counts = len(DECK) - self.left.bit_count(), self.uncounted.counts if self.uncounted else [()]
        return fewest, fewest + sum(counts[-1]) - sum(counts[0])

    def counted(self, counts: Counts) -> "View":
        """The view in which each `?*` stands for so many cards."""
        assert self.uncounted
        starts, (*_, laid_out) = self.uncounted
        piles = [[self.cards[slot] for slot in pile] for pile in (*self.piles.wastes, self.piles.stock)]
        for pile, start, before, now in zip(piles, starts, laid_out, counts, strict=True):
            if start is not None:
                pile[start : start + before] = [None] * now
        piled = [card for pile in piles for card in pile]
        first, first_before = len(DECK) - len(piled), len(DECK) - len(piled) + sum(counts) - sum(laid_out)
        cards = (*self.cards[:first_before], *[None] * (first - first_before), *piled)
        slots = count(first)
        *wastes, stock = (tuple(islice(slots, len(pile))) for pile in piles)
        left = self.left & self.rules.layout.tableau | set_of(range(first, len(DECK)))
        return View(self.rules, cards, left, Piles(stock, tuple(wastes)), self.pass_number)

    def after(self, moves: Iterable[Move]) -> "View":
        """Where legal moves lead. A card that they turn up stays unknown, and each `?*` at its greatest."""
        rules, left, piles, pass_number = self.rules, self.left, self.piles, self.pass_number
        for move in moves:
            if move.cards:
                taken = set_of(map(self.cards.index, move.cards))
                left, piles = left ^ taken, piles.without(taken)
            elif move.kind == "draw":
                piles = piles.drawn(rules)
            else:
                piles, pass_number = piles.redealt(), pass_number + 1
        return View(rules, self.cards, left, piles, pass_number)

    def imagine(self, unseen: Sequence[Card] | None = None) -> Position:
        """The position if the unseen cards lay in this order. Its legal moves are the same in any order."""
        imagined = iter(self.unseen if unseen is None else unseen)
        deal = Deal(tuple(filter(None, (card or next(imagined, None) for card in self.cards))))
        return Position(self.rules, deal, self.left, self.piles, self.pass_number)

    @cached_property
    def _any_order(self) -> Position:
        """Where unseen cards have gone, it has as few kings among them as leaves the rest in pairs."""
        unseen, slots = list(self.unseen), slots_in(ALL_SLOTS & ~self.seen)
        gone = [self.cards[slot] for slot in slots_in(ALL_SLOTS & ~self.left)]
        if None in gone and sum(not card or card.rank != KING for card in gone) % 2:
            unseen.insert(0, unseen.pop())
        imagined = dict(zip(sorted(slots, key=lambda slot: self.left >> slot & 1), unseen, strict=True))
        return self.imagine([imagined[slot] for slot in slots])

    def __str__(self) -> str:
        return position_text(self._any_order, self.cards, self.uncounted)

    def _repr_svg_(self) -> str:
        return position_svg(self._any_order, self.cards)

    def __repr__(self) -> str:
        return (
            f"<View of {self.rules.game} with {self.left.bit_count()} cards left, {len(self.unseen)} unseen>"
        )
