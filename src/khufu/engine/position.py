"""A position, and the rules of play."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

from khufu.engine.cards import KING, TARGET
from khufu.engine.deals import Deal
from khufu.engine.errors import IllegalMoveError
from khufu.engine.layouts import ALL_SLOTS, set_of, slots_in
from khufu.engine.messages import Message
from khufu.engine.moves import DRAW, REDEAL, Move
from khufu.engine.piles import Piles
from khufu.engine.points import points_for
from khufu.engine.rules import Rules


class Position(NamedTuple):
    """An immutable moment of a game. `left` is the set of slots not yet taken, those in `piles` too."""

    rules: Rules
    deal: Deal
    left: int
    piles: Piles
    pass_number: int

    @staticmethod
    def start(rules: Rules, deal: Deal) -> "Position":
        return Position(rules, deal, ALL_SLOTS, Piles.start(rules.layout), 1)

    @property
    def stock(self) -> int:
        """The set of slots still to be drawn."""
        return set_of(self.piles.stock)

    @property
    def waste(self) -> int:
        """The set of slots drawn and not taken, in any waste."""
        return self.left & self.rules.layout.stock & ~self.stock

    @property
    def free(self) -> int:
        """The set of slots whose cards can be taken."""
        return self._uncovered() | set_of(self.piles.tops(self.rules))

    @property
    def seen(self) -> int:
        """The set of slots that have shown their cards."""
        rules = self.rules
        unseen = set_of(self.piles.stock[rules.open_stock :]) if self.pass_number == 1 else 0
        if rules.face_down:
            unseen |= self.left & rules.layout.pyramid & ~self._uncovered()
        return ALL_SLOTS ^ unseen

    @property
    def redeals(self) -> int | None:
        """How many are left, or None if they are unlimited."""
        return self.rules.passes and self.rules.passes - self.pass_number

    @property
    def score(self) -> int:
        return (self.rules.goal & ~self.left).bit_count()

    @property
    def points(self) -> int:
        return points_for(self.rules.layout, self.deal, self.left)

    @property
    def won(self) -> bool:
        return not self.rules.goal & self.left

    @property
    def over(self) -> bool:
        if self.won or (self.rules.passes is None and self.stuck):
            return True
        return not (self.piles.stock or self._can_redeal() or any(self._takes()))

    @property
    def stuck(self) -> bool:
        """The whole stock has been seen, and no drawing or redealing can bring a pair or a king."""
        if (self.pass_number == 1 and self.piles.stock) or self.won or any(self._takes()):
            return False
        ranks = self.deal.ranks
        wanted = {TARGET - ranks[slot] for slot in slots_in(self._uncovered())} | {KING}
        for piles in self.piles.turning(self.rules, self.redeals):
            showing = [ranks[slot] for slot in piles.tops(self.rules)]
            if any(rank in wanted or TARGET - rank in showing for rank in showing):
                return False
        return True

    @property
    def legal_moves(self) -> tuple[Move, ...]:
        if self.over:
            return ()
        cards = self.deal.cards
        moves = [Move.take(*(cards[slot] for slot in slots)) for slots in sorted(self._takes())]
        if self.piles.stock:
            moves.append(DRAW)
        elif self._can_redeal():
            moves.append(REDEAL)
        return tuple(moves)

    def play(self, move: Move) -> "Position":
        """The position after a move, or `IllegalMoveError` with the reason."""
        if self.over:
            raise IllegalMoveError(Message("The game is over."))
        rules, deal, left, piles, pass_number = self
        if move.kind == "take":
            taken = self._taken_by(move)
            rest = piles.without(taken) if taken & rules.layout.stock else piles
            return Position(rules, deal, left ^ taken, rest, pass_number)
        if move.kind == "draw":
            if not piles.stock:
                raise IllegalMoveError(
                    Message("The stock is empty.") if rules.layout.stock else Message("There is no stock.")
                )
            return Position(rules, deal, left, piles.drawn(rules), pass_number)
        if piles.stock:
            raise IllegalMoveError(Message("The waste turns over only when the stock is empty."))
        if not self._can_redeal():
            raise IllegalMoveError(
                Message("No pass is left.") if self.waste else Message("There is no waste to turn over.")
            )
        return Position(rules, deal, left, piles.redealt(), pass_number + 1)

    def in_dealing_order(self, move: Move) -> Move:
        """The same move, as it is printed."""
        return Move.take(*sorted(move.cards, key=self.deal.slots.__getitem__)) if move.cards else move

    def _can_redeal(self) -> bool:
        return not self.piles.stock and any(self.piles.wastes) and self.redeals != 0

    def _uncovered(self) -> int:
        layout = self.rules.layout
        return _uncovered_of(self.left & layout.tableau, layout.covers)

    def _takes(self) -> Iterator[tuple[int, ...]]:
        ranks = self.deal.ranks
        free = slots_in(self.free)
        yield from ((slot,) for slot in free if ranks[slot] == KING)
        yield from ((a, b) for a, b in combinations(free, 2) if ranks[a] + ranks[b] == TARGET)
        if self.rules.covered_partner:
            for under in slots_in(self.left & self.rules.layout.pyramid):
                for top in self.rules.layout.slots[under].covered_by:
                    if top in free and ranks[under] + ranks[top] == TARGET and self._alone_covers(top, under):
                        yield (under, top)

    def _alone_covers(self, top: int, under: int) -> bool:
        layout = self.rules.layout
        return bool(layout.pyramid >> under & 1) and layout.covers[under] & self.left == 1 << top

    def _taken_by(self, move: Move) -> int:
        # No message may depend on where an unseen card lies: refusals reach players.
        cards = move.cards
        if len(cards) > 2 or sum(card.rank for card in cards) != TARGET:
            raise IllegalMoveError(_no_pair(*(card.label for card in cards)))
        slots = [self.deal.slots[card] for card in cards]
        taken = sum(1 << slot for slot in slots)
        for slot in slots:
            self._check_free(slot, partner=taken ^ (1 << slot))
        return taken

    def _check_free(self, slot: int, partner: int) -> None:
        layout, cards = self.rules.layout, self.deal.cards
        if not self.left >> slot & 1:
            raise IllegalMoveError(Message("The {card} is already gone.", card=cards[slot].label))
        if self.rules.face_down and not self.seen >> slot & 1:
            raise IllegalMoveError(Message("The {card} has not been turned up yet.", card=cards[slot].label))
        if slot >= len(layout.slots):
            if slot not in self.piles.tops(self.rules):
                raise IllegalMoveError(
                    Message("The {card} is still in the stock.", card=cards[slot].label)
                    if slot in self.piles.stock
                    else Message("The {card} is under the top of the waste.", card=cards[slot].label)
                )
        elif covers := layout.covers[slot] & self.left:
            if self.rules.covered_partner and partner and self._alone_covers(partner.bit_length() - 1, slot):
                return
            raise IllegalMoveError(_covered(*(cards[each].label for each in (slot, *slots_in(covers)))))


@lru_cache(maxsize=1024)
def _uncovered_of(left: int, covers: tuple[int, ...]) -> int:
    """A move asks several times, and most moves leave the layout as it was."""
    return left & sum(1 << slot for slot, cover in enumerate(covers) if not cover & left)


def _no_pair(*cards: str) -> Message:
    if len(cards) == 1:
        return Message("The {card} needs a partner: only a king goes alone.", card=cards[0])
    if len(cards) == 2:
        return Message(
            "The {one} and the {other} are not a pair that adds up to 13.", one=cards[0], other=cards[1]
        )
    return Message("These cards are not a pair that adds up to 13.")


def _covered(card: str, one: str, other: str | None = None) -> Message:
    if other:
        return Message("The {card} is covered by the {one} and the {other}.", card=card, one=one, other=other)
    return Message("The {card} is covered by the {cover}.", card=card, cover=one)
