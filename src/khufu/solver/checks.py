"""What the kernels assume of a position. Play keeps it true, but a position can be built by hand."""

from itertools import chain

from khufu.engine import KING, TARGET, Message, Position, PositionError, slots_in
from khufu.engine.layouts import ALL_SLOTS
from khufu.engine.names import rank_name


def check(position: Position) -> None:
    rules, deal, left, piles, pass_number = position
    layout, gone = rules.layout, slots_in(ALL_SLOTS & ~left)
    in_piles = sorted(chain(piles.stock, *piles.wastes))
    if len(piles.wastes) != layout.wastes or in_piles != slots_in(left & layout.stock) or left & ~ALL_SLOTS:
        raise PositionError(Message("The stock and the wastes do not hold the cards that are left for them."))
    if not 1 <= pass_number <= (rules.passes or pass_number):
        raise PositionError(Message("This game has no pass {number}.", number=pass_number))
    for place in gone:
        if place < len(layout.slots) and layout.covers[place] & left:
            raise PositionError(
                Message("The {card} cannot have gone: it is still covered.", card=deal.cards[place].label)
            )
    ranks = [deal.ranks[place] for place in gone]
    for rank in set(ranks) - {KING}:
        if ranks.count(rank) > ranks.count(TARGET - rank):
            raise PositionError(
                Message(
                    "Cards go only in pairs, but one {rank} has gone without its {partner}.",
                    rank=rank_name(rank),
                    partner=rank_name(TARGET - rank),
                )
            )
