"""A position as text, laid out as it lies on the table. The labels are notation, and stay English."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from khufu.engine.cards import Card
from khufu.engine.layouts import ALL_SLOTS, slots_in
from khufu.engine.position import Position

GONE = "--"
UNSEEN = "??"

_CELL = 4
_CARDS_A_LINE = 12
_LABELS = {"reserve": "Reserve:", "column": "Columns:"}
_LABEL_WIDTH = len("Reserve:")


def position_text(position: Position, cards: Sequence[Card | None]) -> str:
    """`cards` are the ones to show, by place. The text reads back as the same position."""
    return "\n".join([f"# {caption(position)}", *board_lines(position, cards)])


def caption(position: Position) -> str:
    rules = position.rules
    return f"{rules.name}: score {position.score} of {rules.winning_score}, {position.points:,} points"


def board_lines(position: Position, cards: Sequence[Card | None]) -> Iterator[str]:
    cells = [
        ((card.label if card else UNSEEN) if position.left >> place & 1 else GONE).rjust(_CELL)
        for place, card in enumerate(cards)
    ]
    slots = position.rules.layout.slots
    for (area, row), places in groupby(range(len(slots)), lambda at: (slots[at].area, slots[at].row)):
        line = ""
        for place in places:
            line = line.ljust(round(slots[place].x * _CELL)) + cells[place]
        label = _LABELS.get(area, "") if row == 0 else ""
        if label:
            yield ""
        yield label.ljust(_LABEL_WIDTH) + line
    stock, wastes = position.piles
    if wastes:
        yield ""
        for waste in wastes if any(wastes) else ():
            yield from _pile_lines("Waste:", [cells[place] for place in waste])
        yield from _pile_lines("Stock:", [cells[place] for place in stock])
    if position.pass_number > 1:
        yield f"Pass: {position.pass_number}"
    # With every card known, those that are not listed have gone.
    gone = sorted(filter(None, (cards[place] for place in slots_in(ALL_SLOTS & ~position.left))))
    if gone and not all(cards):
        yield from _pile_lines("Gone:", [card.label.rjust(_CELL) for card in gone])


def _pile_lines(label: str, cells: Sequence[str]) -> Iterator[str]:
    for start in range(0, len(cells) or 1, _CARDS_A_LINE):
        heading = "" if start else label
        yield (heading.ljust(_LABEL_WIDTH) + "".join(cells[start : start + _CARDS_A_LINE])).rstrip()
