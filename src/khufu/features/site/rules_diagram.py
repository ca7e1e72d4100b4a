"""Lays out the picture on a rules page, from a real position, so that it cannot disagree with the game."""

from dataclasses import dataclass
from itertools import groupby
from typing import Literal, NamedTuple

from khufu.engine import DRAW, Deal, Position, Rules
from khufu.engine.messages import Message

# Winnable in every game, as the caption says, and with a pair to show in each.
EXAMPLE_DEAL = 227

_CARD_WIDTH = 100
_CARD_HEIGHT = 140
_ACROSS = 112
_DOWN = 74
_COLUMN_DOWN = 52
_FAN = 56
_BETWEEN_AREAS = 60
_LABEL_HEIGHT = 16
_LABEL_GAP = 14
_AREA_NAMES = {"reserve": Message("Reserve"), "column": Message("Columns")}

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
    """The example deal after one draw, if there is a stock, with a pair about to be taken."""
    deal = Deal.numbered(EXAMPLE_DEAL)
    position = Position.start(rules, deal)
    if position.stock:
        position = position.play(DRAW)
    pair = next(move.cards for move in position.legal_moves if len(move.cards) == 2)
    rings: dict[int, State] = {deal.slots[pair[0]]: "selected", deal.slots[pair[1]]: "partner"}

    def card(index: int, x: int, y: int) -> DrawnCard:
        if not position.seen >> index & 1:
            return DrawnCard(x, y, None, "free")
        state: State = "free" if position.free >> index & 1 else "covered"
        return DrawnCard(x, y, deal.codes[index], rings.get(index, state))

    cards: list[DrawnCard] = []
    labels: list[Label] = []
    for area, slots in groupby(enumerate(rules.layout.slots), lambda indexed: indexed[1].area):
        top = _foot(cards) + _BETWEEN_AREAS if cards else 0
        down = _COLUMN_DOWN if area == "column" else _DOWN
        cards += [card(index, round(slot.x * _ACROSS), top + slot.row * down) for index, slot in slots]
        if area in _AREA_NAMES:
            labels.append(Label(0, top - _LABEL_GAP, _AREA_NAMES[area]))
    if position.stock:
        piles = _across_in_piles(position)
        top = _top_of_piles(cards, width=max(piles.values()) + _CARD_WIDTH)
        cards += [card(index, x, top) for index, x in piles.items()]
        waste = Message("Waste") if rules.layout.wastes == 1 else Message("Wastes")
        labels += [Label(0, top - _LABEL_GAP, Message("Stock")), Label(_ACROSS, top - _LABEL_GAP, waste)]
    width = max(drawn.x for drawn in cards) + _CARD_WIDTH
    return Diagram(EXAMPLE_DEAL, cards, labels, tuple(map(str, pair)), width, _foot(cards))


def _across_in_piles(position: Position) -> dict[int, int]:
    """How far across each card lies: the stock's top, and then each waste fanned out."""
    stock, wastes = position.piles
    across, x = {stock[0]: 0}, _ACROSS
    for waste in wastes:
        across |= {index: x + depth * _FAN for depth, index in enumerate(waste)}
        x = max(across.values()) + _ACROSS
    return across


def _top_of_piles(laid: list[DrawnCard], width: int) -> int:
    """The piles go in the top corner if there is room, and otherwise underneath."""
    top = _LABEL_HEIGHT + _LABEL_GAP
    in_the_way = any(card.x < width and card.y < top + _CARD_HEIGHT for card in laid)
    return _foot(laid) + _BETWEEN_AREAS if in_the_way else top


def _foot(cards: list[DrawnCard]) -> int:
    return max(card.y for card in cards) + _CARD_HEIGHT
