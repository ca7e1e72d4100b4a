"""Lays out the picture on a rules page, from a real position, so that it cannot disagree with the game."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from khufu.engine import DRAW, Deal, Position, Rules, Slot, places_in
from khufu.engine.messages import Message

# Winnable in every game, as the caption says, and with a pair in the bottom row.
EXAMPLE_DEAL = 222

_CARD_WIDTH = 100
_CARD_HEIGHT = 140
_ACROSS = 112
_DOWN = 74
_COLUMN_DOWN = 52
_UNDER_PYRAMID = 6 * _DOWN + _CARD_HEIGHT + 60
_LABEL_HEIGHT = 16
_LABEL_GAP = 14

State = Literal["free", "covered", "selected", "partner"]


class DrawnCard(NamedTuple):
    x: int
    y: int
    code: str | None
    """None for a card that lies face down."""
    state: State


class Label(NamedTuple):
    x: int
    y: int
    text: Message


@dataclass(frozen=True)
class Diagram:
    deal: int
    cards: list[DrawnCard]
    labels: list[Label]
    pair: tuple[str, ...]
    width: int
    height: int


def draw(rules: Rules) -> Diagram:
    """The example deal with one card turned, if there is a stock, and a pair about to be taken."""
    deal = Deal.numbered(EXAMPLE_DEAL)
    position = Position.start(rules, deal)
    if position.stock:
        position = position.play(DRAW)
    pair = next(move.cards for move in position.legal_moves if len(move.cards) == 2)
    rings: dict[int, State] = {deal.places[pair[0]]: "selected", deal.places[pair[1]]: "partner"}
    slots = rules.layout.slots
    columns = max(slot.column for slot in slots) + 1

    def card(place: int, x: int, y: int) -> DrawnCard:
        state: State = "free" if position.free >> place & 1 else "covered"
        return DrawnCard(x, y, deal.codes[place], rings.get(place, state))

    cards = [card(place, *_corner(slot)) for place, slot in enumerate(slots)]
    labels = [
        Label(0, _UNDER_PYRAMID - _LABEL_GAP, text)
        for area, text in (("reserve", Message("Reserve")), ("column", Message("Columns")))
        if any(slot.area == area for slot in slots)
    ]
    if position.stock:
        waste, stock = places_in(position.waste)[0], places_in(position.stock)[0]
        top = _LABEL_HEIGHT + _LABEL_GAP
        cards.append(card(stock, 0, top) if rules.open_stock else DrawnCard(0, top, None, "free"))
        cards.append(card(waste, _ACROSS, top))
        labels += [Label(0, _LABEL_HEIGHT, Message("Stock")), Label(_ACROSS, _LABEL_HEIGHT, Message("Waste"))]
    return Diagram(
        EXAMPLE_DEAL,
        cards,
        labels,
        tuple(map(str, pair)),
        width=(columns - 1) * _ACROSS + _CARD_WIDTH,
        height=max(drawn.y for drawn in cards) + _CARD_HEIGHT,
    )


def _corner(slot: Slot) -> tuple[int, int]:
    if slot.area == "pyramid":
        return round(slot.x * _ACROSS), slot.row * _DOWN
    return slot.column * _ACROSS, _UNDER_PYRAMID + slot.row * _COLUMN_DOWN
