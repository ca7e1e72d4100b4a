"""Boards and moves, written out for people."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from khufu.cli.options import rules_title
from khufu.cli.output import counted
from khufu.engine import Deal, Move, Position, Rules, View
from khufu.engine.layouts import ALL_SLOTS
from khufu.engine.messages import ENGLISH
from khufu.engine.text import board_lines


def deal_title(rules: Rules, deal: Deal) -> str:
    """Such as `Pharaoh, deal 2`."""
    return f"{rules_title(rules)}, deal {deal.number}" if deal.number else rules_title(rules)


def layout_lines(view: View) -> Iterator[str]:
    """What was understood of a typed text. A stock typed backwards shows only in its first card."""
    yield from board_lines(view.imagine(), view.cards, view.uncounted)
    if view.piles.stock and (first := view.cards[view.piles.stock[0]]):
        yield f"The first card to be drawn is the {first.label}."
    fewest, most = view.gone_range
    if fewest < most:
        yield f"This takes {fewest} to {most} cards to have gone."
    elif most:
        yield f"This takes {counted(most, 'card')} to have gone. Write ?* in a pile that you did not count."


def step_lines(start: Position | View, moves: Sequence[Move]) -> Iterator[str]:
    """Numbered moves from a position on, with where each card lies. Draws in a row share a line."""
    view, number = start if isinstance(start, View) else View.of(start, ALL_SLOTS), 1
    for kind, run in groupby(moves, lambda move: move.kind):
        for step in [list(run)] if kind == "draw" else [[move] for move in run]:
            before, view = view, view.after(step)
            numbers = f"{number}-{number + len(step) - 1}" if len(step) > 1 else str(number)
            yield f"{numbers:>7}  {_describe(step, before, view)}"
            number += len(step)


def _describe(step: Sequence[Move], before: View, after: View) -> str:
    if step[0].kind == "redeal":
        return "Turn the waste over"
    if step[0].kind == "draw":
        return _describe_draws(len(step), before, after)
    taken = sorted((before.cards.index(card), card) for card in step[0].cards)
    return "Take " + " and ".join(f"the {card.label} ({whereabouts(at, before)})" for at, card in taken)


def _describe_draws(draws: int, before: View, after: View) -> str:
    turned = len(before.piles.stock) - len(after.piles.stock)
    showing = [after.cards[waste[-1]] for waste in after.piles.wastes if waste]
    tops = ENGLISH.listed([f"the {card.label}" if card else "an unknown card" for card in showing])
    if turned == draws:
        return f"Draw {tops}" if draws == 1 else f"Draw {draws} cards, ending on {tops}"
    return f"Draw once, showing {tops}" if draws == 1 else f"Draw {draws} times, ending on {tops}"


def whereabouts(index: int, view: View) -> str:
    # A deal typed without suits has made-up ones, so where it lies is what tells two 6s apart.
    slots = view.rules.layout.slots
    if index >= len(slots):
        wastes = view.piles.wastes
        for number, waste in enumerate(wastes, 1):
            if index in waste:
                return f"waste {number}" if len(wastes) > 1 else "waste"
        return "stock"
    slot = slots[index]
    if slot.area == "pyramid":
        is_apex = view.rules.layout.rows[-1] == 1 << index
        return "top" if is_apex else f"row {slot.row + 1}, card {slot.column + 1}"
    return f"{slot.area} {slot.column + 1}"
