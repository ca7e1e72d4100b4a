"""A position as text, and its cards as a message names them. The board's labels are notation, in English."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from khufu.engine.cards import Card
from khufu.engine.layouts import ALL_SLOTS, slots_in
from khufu.engine.messages import Message
from khufu.engine.notation import Blank, Uncounted
from khufu.engine.position import Position

GONE = "--"
UNSEEN = "??"

_CELL = 4
_CARDS_A_LINE = 12
_LABELS = {"reserve": "Reserve:", "column": "Columns:"}
_LABEL_WIDTH = len("Reserve:")
_RANK_NAMES = {
    # Translators: the rank A as a {rank} in many sentences. If no one form suits them all, write A.
    1: Message("ace"),
    # Translators: the rank J as a {rank} in many sentences. If no one form suits them all, write J.
    11: Message("jack"),
    # Translators: the rank Q as a {rank} in many sentences. If no one form suits them all, write Q.
    12: Message("queen"),
}


def position_text(
    position: Position, cards: Sequence[Card | None], uncounted: Uncounted | None = None
) -> str:
    """`cards` are the ones to show, by slot. The text reads back as the same position."""
    return "\n".join([f"# {caption(position)}", *board_lines(position, cards, uncounted)])


def caption(position: Position) -> str:
    rules = position.rules
    return f"{rules.name}: score {position.score} of {rules.winning_score}, {position.points:,} points"


def board_lines(
    position: Position, cards: Sequence[Card | None], uncounted: Uncounted | None = None
) -> Iterator[str]:
    cells = [
        ((card.label if card else UNSEEN) if position.left >> slot & 1 else GONE).rjust(_CELL)
        for slot, card in enumerate(cards)
    ]
    laid_out = position.rules.layout.slots
    for (area, row), slots in groupby(range(len(laid_out)), lambda at: (laid_out[at].area, laid_out[at].row)):
        line = ""
        for slot in slots:
            line = line.ljust(round(laid_out[slot].x * _CELL)) + cells[slot]
        label = _LABELS.get(area, "") if row == 0 else ""
        if label:
            yield ""
        yield label.ljust(_LABEL_WIDTH) + line
    piles = [[cells[slot] for slot in pile] for pile in (*position.piles.wastes, position.piles.stock)]
    if uncounted:
        for pile, start, size in zip(piles, uncounted.starts, uncounted.counts[-1], strict=True):
            if start is not None:
                pile[start : start + size] = [Blank.UNCOUNTED.rjust(_CELL)]
    *wastes, stock = piles
    if wastes:
        yield ""
        for waste in wastes if any(wastes) else ():
            yield from _pile_lines("Waste:", waste)
        yield from _pile_lines("Stock:", stock)
    if position.pass_number > 1:
        yield f"Pass: {position.pass_number}"
    # With every card known, those that are not listed have gone.
    gone = sorted(filter(None, (cards[slot] for slot in slots_in(ALL_SLOTS & ~position.left))))
    if gone and not all(cards):
        yield from _pile_lines("Gone:", [card.label.rjust(_CELL) for card in gone])


def _pile_lines(label: str, cells: Sequence[str]) -> Iterator[str]:
    for start in range(0, len(cells) or 1, _CARDS_A_LINE):
        heading = "" if start else label
        yield (heading.ljust(_LABEL_WIDTH) + "".join(cells[start : start + _CARDS_A_LINE])).rstrip()


def rank_name(rank: int) -> Message | str:
    """For a rank that pairs, so not the king."""
    return _RANK_NAMES.get(rank, str(rank))


def labels(position: Position, slots: int) -> list[str]:
    return [position.deal.cards[slot].label for slot in slots_in(slots)]


def names(position: Position, slots: int) -> tuple[Message, ...]:
    """Said as "the 6♦ and the 7♠"."""
    # Translators: a card such as 6♦, in many sentences. If no one article suits them all, leave it out.
    return tuple(Message("the {card}", card=label) for label in labels(position, slots))
