"""Boards and moves, written out for people."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby

from khufu.cli.options import rules_title
from khufu.engine import Card, Deal, Move, Position, Rules

_CELL = 4
_STOCK_CARDS_A_LINE = 12
_LABEL_WIDTH = len("Reserve:")


def deal_title(rules: Rules, deal: Deal) -> str:
    """Such as `Pharaoh, deal 2`."""
    return f"{rules_title(rules)}, deal {deal.number}" if deal.number else rules_title(rules)


def board_lines(rules: Rules, deal: Deal) -> Iterator[str]:
    """The deal as it lies on the table, in a form that reads back as the same deal."""
    slots = rules.layout.slots
    widest = max(slot.column for slot in slots if slot.area == "pyramid")
    for (area, row), placed in groupby(zip(slots, deal.cards, strict=False), lambda p: (p[0].area, p[0].row)):
        cards = _in_cells(card for _, card in placed)
        if area == "pyramid":
            yield " " * (_LABEL_WIDTH + (widest - row) * _CELL // 2) + cards
        else:
            yield from _section("Columns:" if area == "column" else "Reserve:", cards, first=row == 0)
    stock = deal.cards[len(slots) :]
    for start in range(0, len(stock), _STOCK_CARDS_A_LINE):
        yield from _section("Stock:", _in_cells(stock[start : start + _STOCK_CARDS_A_LINE]), first=start == 0)


def step_lines(position: Position, moves: Sequence[Move]) -> Iterator[str]:
    """Numbered moves from a position on, with where each card lies. Draws in a row share a line."""
    number = 1
    for kind, run in groupby(moves, lambda move: move.kind):
        for step in [list(run)] if kind == "draw" else [[move] for move in run]:
            before = position
            for move in step:
                position = position.play(move)
            numbers = f"{number}-{number + len(step) - 1}" if len(step) > 1 else str(number)
            yield f"{numbers:>7}  {_describe(step, before, position)}"
            number += len(step)


def _section(label: str, cards: str, first: bool) -> list[str]:
    return ["", label.ljust(_LABEL_WIDTH) + cards] if first else [" " * _LABEL_WIDTH + cards]


def _in_cells(cards: Iterable[Card]) -> str:
    return "".join(card.label.rjust(_CELL) for card in cards)


def _describe(step: Sequence[Move], before: Position, after: Position) -> str:
    if step[0].kind == "redeal":
        return "Turn the waste over"
    if step[0].kind == "draw":
        top = after.deal.cards[after.waste.bit_length() - 1].label
        return f"Draw the {top}" if len(step) == 1 else f"Draw {len(step)} cards, ending on the {top}"
    cards = before.in_dealing_order(step[0]).cards
    return "Take " + " and ".join(f"the {card.label} ({_whereabouts(card, before)})" for card in cards)


def _whereabouts(card: Card, position: Position) -> str:
    # A deal typed without suits has made-up ones, so the place is what tells two 6s apart.
    place, slots = position.deal.places[card], position.rules.layout.slots
    if place >= len(slots):
        return "waste" if place < position.cursor else "stock"
    slot = slots[place]
    if slot.area == "pyramid":
        return f"row {slot.row + 1}, card {slot.column + 1}" if slot.row else "top"
    return f"{slot.area} {slot.column + 1}"
