"""Which idea tells two moves apart. It does not judge: the caller knows already which move is the better."""

from collections.abc import Iterator
from typing import NamedTuple

from khufu.coach.counting import goal_in_sight, hidden, of_rank, partners_of, slots_taken, takes_in_sight
from khufu.coach.ideas.catalogue import Reason
from khufu.coach.ideas.ruin import ruin_by
from khufu.engine import KING, Message, Move, Position, slots_in
from khufu.engine.messages import Value
from khufu.engine.text import names

_MOST_PAIRS_FIRST = 5


def why_better(position: Position, better: Move, played: Move) -> Reason | None:
    """The idea that `played` goes against and `better` follows, if one does. `position` may be imagined."""
    if len(played.cards) == 1:
        return None
    choice = _Choice(position, better, slots_taken(position, better), slots_taken(position, played))
    if not played.cards:
        return next(choice.against_drawing(), None)
    return ruin_by(position, position.play(played)) or next(choice.against_the_pair(), None)


def is_cleared_for(position: Position, first: Move, last: Move) -> bool:
    """Whether `last` pairs the top of a waste with a goal card that lies under a card of `first`."""
    taken, over = slots_taken(position, last), position.rules.layout.buried_by
    under = any(
        over[slot] & slots_taken(position, first) for slot in slots_in(taken & goal_in_sight(position))
    )
    return under and bool(taken & position.free & position.waste)


def clearing_the_way(position: Position, last: Move) -> Reason:
    """`last` ends a few takes, and pairs the top of a waste."""
    top = slots_taken(position, last) & position.waste
    words = Message(
        "Clear the way to {mate}, so that it can pair with {card} before the next draw.",
        mate=names(position, slots_taken(position, last) ^ top),
        card=names(position, top),
    )
    return Reason("clear-the-way", words)


class _Choice(NamedTuple):
    """`wanted` and `spent` are the sets of slots that the better move and the worse one take."""

    position: Position
    better: Move
    wanted: int
    spent: int

    def against_drawing(self) -> Iterator[Reason]:
        position, wanted = self.position, self.wanted
        top, mate = wanted & position.waste, wanted & goal_in_sight(position)
        if top and mate:
            words = Message(
                "Use {card} while it is on top of the waste: it can take {mate}.",
                card=self._the(top),
                mate=self._the(mate),
            )
            yield Reason("use-the-draw", words)
        yield from self._digging()
        yield from self._clearing()

    def against_the_pair(self) -> Iterator[Reason]:
        position, wanted, spent = self.position, self.wanted, self.spent
        layout = position.rules.layout
        if spent & layout.reserve and not (wanted & layout.reserve and wanted & spent):
            yield from self._spending_the_reserve()
        if (wanted & spent).bit_count() == 1:
            yield from self._with_another_partner()
        if spent & layout.stock:
            yield from self._spending_a_drawn_card()
        elif not wanted and position.stock:
            yield from self._hurrying()
        yield from self._clearing()
        yield from self._digging()

    def _digging(self) -> Iterator[Reason]:
        """It names no partner, since which one the card should have is another question."""
        position, wanted = self.position, self.wanted
        dug = [waste for waste in position.piles.wastes if waste and wanted >> waste[-1] & 1]
        for slot in reversed(dug[0][:-1]) if dug and position.redeals == 0 else ():
            if self._partners(1 << slot) & goal_in_sight(position) & ~wanted:
                words = Message(
                    "Dig towards {card} in the waste: it can still score.", card=self._the(1 << slot)
                )
                yield Reason("dig-the-waste", words)

    def _clearing(self) -> Iterator[Reason]:
        """The better move frees, or begins to free, a goal card that the top of a waste can take."""
        position, wanted = self.position, self.wanted
        tops, layout = position.free & position.waste, position.rules.layout
        if not wanted or wanted & tops or not tops:
            return
        level = [position.play(self.better)]
        for _ in range(_MOST_PAIRS_FIRST):
            following: dict[int, Position] = {}
            for each in level:
                for move, taken, after in takes_in_sight(each, position.seen):
                    if is_cleared_for(position, self.better, move):
                        yield clearing_the_way(position, move)
                    elif not taken & layout.stock:
                        following[after.left] = after
            level = list(following.values())

    def _spending_the_reserve(self) -> Iterator[Reason]:
        position, spent = self.position, self.spent
        kept = _last(spent & position.rules.layout.reserve)
        other = spent ^ kept
        if not other & position.rules.goal:
            words = Message(
                "Taking {cards} would spend {kept} from the reserve, and clear nothing of the pyramid.",
                cards=self._the(spent),
                kept=self._the(kept),
            )
            yield Reason("reserve-last", words)
        elif self._partners(other) & ~position.rules.layout.reserve:
            words = Message(
                "There is another partner for {card}, so {kept} can stay in the reserve.",
                card=self._the(other),
                kept=self._the(kept),
            )
            yield Reason("reserve-last", words)

    def _with_another_partner(self) -> Iterator[Reason]:
        """The two moves share a card, and pair it with different cards of one rank."""
        position, shared = self.position, self.wanted & self.spent
        right, wrong = self.wanted ^ shared, self.spent ^ shared
        layout = position.rules.layout
        if right & position.waste and wrong & layout.tableau:
            words = Message(
                "Pairing {mate} with {card} from the waste keeps {kept} for later.",
                mate=self._the(shared),
                card=self._the(right),
                kept=self._the(wrong),
            )
            yield Reason("use-the-draw", words)
        elif right & goal_in_sight(position) and wrong & layout.tableau:
            yield from self._harder(right, wrong)

    def _spending_a_drawn_card(self) -> Iterator[Reason]:
        position, spent = self.position, self.spent
        drawn, card = spent & position.rules.layout.stock, spent & goal_in_sight(position)
        if not card:
            return
        rivals = (
            of_rank(position, position.deal.ranks[card.bit_length() - 1]) & goal_in_sight(position) ^ card
        )
        mates = self._partners(card) & position.rules.layout.pyramid & ~hidden(position)
        if mates and not self.wanted & drawn:
            words = Message(
                "There is a partner for {card} in the pyramid, {mate}, so {kept} can be saved.",
                card=self._the(card),
                mate=self._the(mates & self.wanted or _last(mates)),
                kept=self._the(drawn),
            )
            yield Reason("pyramid-first", words)
        yield from self._clearing()
        for slot in slots_in(rivals):
            yield from self._harder(1 << slot, card)

    def _harder(self, card: int, other: int) -> Iterator[Reason]:
        """Why `card` should have the partner, rather than `other` of the same rank."""
        position = self.position
        buries = position.rules.layout.buries
        covered, other_covered = (
            (buries[each.bit_length() - 1] & position.left).bit_count() for each in (card, other)
        )
        values = {"card": self._the(card), "other": self._the(other)}
        if self._partners(card).bit_count() < self._partners(other).bit_count():
            words = Message("There are fewer partners for {card} than for {other}.", **values)
            yield Reason("hardest-first", words)
        elif covered > other_covered:
            yield Reason(
                "hardest-first", Message("More cards lie under {card} than under {other}.", **values)
            )

    def _hurrying(self) -> Iterator[Reason]:
        position, spent = self.position, self.spent
        coming = position.stock | hidden(position)
        if any(self._partners(1 << slot) & coming for slot in slots_in(spent & position.rules.goal)):
            words = Message(
                "Let {cards} wait: a drawn card may take one of them, and save the other.",
                cards=self._the(spent),
            )
            yield Reason("let-it-wait", words)

    def _partners(self, card: int) -> int:
        slot = card.bit_length() - 1
        return 0 if self.position.deal.ranks[slot] == KING else partners_of(self.position, slot)

    def _the(self, slots: int) -> Value:
        return names(self.position, slots)


def _last(slots: int) -> int:
    """The one that was dealt last, and so lies nearest to the player."""
    return 1 << slots.bit_length() - 1
