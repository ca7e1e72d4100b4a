"""Boards and moves, written out for people."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from khufu.cli.options import rules_title
from khufu.engine import Card, Deal, Move, Position, Rules
from khufu.engine.messages import ENGLISH


def deal_title(rules: Rules, deal: Deal) -> str:
    """Such as `Pharaoh, deal 2`."""
    return f"{rules_title(rules)}, deal {deal.number}" if deal.number else rules_title(rules)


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


def _describe(step: Sequence[Move], before: Position, after: Position) -> str:
    if step[0].kind == "redeal":
        return "Turn the waste over"
    if step[0].kind == "draw":
        return _describe_draws(len(step), before, after)
    cards = before.in_dealing_order(step[0]).cards
    return "Take " + " and ".join(f"the {card.label} ({_whereabouts(card, before)})" for card in cards)


def _describe_draws(draws: int, before: Position, after: Position) -> str:
    turned = len(before.piles.stock) - len(after.piles.stock)
    tops = ENGLISH.listed(
        [f"the {after.deal.cards[waste[-1]].label}" for waste in after.piles.wastes if waste]
    )
    if turned == draws:
        return f"Draw {tops}" if draws == 1 else f"Draw {draws} cards, ending on {tops}"
    return f"Draw once, showing {tops}" if draws == 1 else f"Draw {draws} times, ending on {tops}"


def _whereabouts(card: Card, position: Position) -> str:
    # A deal typed without suits has made-up ones, so the place is what tells two 6s apart.
    place, slots = position.deal.places[card], position.rules.layout.slots
    if place >= len(slots):
        wastes = position.piles.wastes
        for number, waste in enumerate(wastes, 1):
            if place in waste:
                return f"waste {number}" if len(wastes) > 1 else "waste"
        return "stock"
    slot = slots[place]
    if slot.area == "pyramid":
        is_apex = position.rules.layout.rows[-1] == 1 << place
        return "top" if is_apex else f"row {slot.row + 1}, card {slot.column + 1}"
    return f"{slot.area} {slot.column + 1}"
