"""Lays out the pictures on a rules page, from real positions, so that they cannot disagree with the game."""

from dataclasses import dataclass
from functools import partial
from itertools import groupby
from typing import Literal, NamedTuple

from khufu.engine import DRAW, Deal, Move, Position, Rules
from khufu.engine.layouts import slots_in
from khufu.engine.messages import Message

# Winnable in every game, as the caption says, and with a pair to show in each.
EXAMPLE_DEAL = 227

_CARD_WIDTH = 100
_CARD_HEIGHT = 140
_ACROSS = 112
_DOWN = 74
_COLUMN_DOWN = 52
_FAN = 56
_WASTE_SHOWN = 3
_LEAST_WIDTH = 660
_BETWEEN_AREAS = 60
_LABEL_HEIGHT = 16
_LABEL_GAP = 14
_AREA_NAMES = {"reserve": Message("Reserve"), "column": Message("Columns")}

State = Literal["free", "covered", "selected", "partner", "better", "worse"]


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
class Picture:
    cards: list[DrawnCard]
    labels: list[Label]
    width: int
    height: int


@dataclass(frozen=True)
class Diagram(Picture):
    deal: int
    pair: tuple[str, ...]


def draw(rules: Rules) -> Diagram:
    """The example deal after one draw, if there is a stock, with a pair about to be taken."""
    deal = Deal.numbered(EXAMPLE_DEAL)
    position = Position.start(rules, deal)
    if position.stock:
        position = position.play(DRAW)
    pair = next(move.cards for move in position.legal_moves if len(move.cards) == 2)
    rings: dict[int, State] = {deal.slots[pair[0]]: "selected", deal.slots[pair[1]]: "partner"}

    card = partial(_card, position, rings)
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
        labels += _pile_labels(position, top)
    return Diagram(cards, labels, _right(cards), _foot(cards), EXAMPLE_DEAL, tuple(map(str, pair)))


def draw_choice(position: Position, better: Move, worse: Move) -> Picture:
    """The cards that are left, with rings on two moves. What lies beside the pyramid goes below it."""
    rings: dict[int, State] = {}
    moves: dict[State, Move] = {"worse": worse, "better": better}
    for ring, move in moves.items():
        slots = [position.deal.slots[card] for card in move.cards]
        # A ring on an open stock would seem to mean its card.
        stock = () if position.rules.open_stock else position.piles.stock[:1]
        rings |= dict.fromkeys(slots or stock, ring)
    card = partial(_card, position, rings)
    layout = position.rules.layout
    left = [(index, layout.slots[index]) for index in slots_in(position.left) if index < len(layout.slots)]
    pyramid = [
        card(i, round(slot.x * _ACROSS), slot.row * _DOWN) for i, slot in left if slot.area == "pyramid"
    ]
    top = _foot(pyramid) + _BETWEEN_AREAS
    beside = [card(index, x, top) for index, x in _across_in_piles(position).items()]
    labels = _pile_labels(position, top)
    x = _right(beside) + _LABEL_GAP * 2 if beside else 0
    others = [(index, slot) for index, slot in left if slot.area != "pyramid"]
    places = sorted({slot.x for _, slot in others})
    beside += [
        card(i, x + places.index(slot.x) * _ACROSS, top + slot.row * _COLUMN_DOWN) for i, slot in others
    ]
    labels += [Label(x, top - _LABEL_GAP, _AREA_NAMES[slot.area]) for _, slot in others[:1]]

    start, above = min(each.x for each in pyramid), min(each.y for each in pyramid)
    width = max(_right(pyramid) - start, _right(beside), _LEAST_WIDTH)
    shift, shift_below = (width - _right(pyramid) - start) // 2, (width - _right(beside)) // 2
    cards = [each._replace(x=each.x + shift, y=each.y - above) for each in pyramid]
    cards += [each._replace(x=each.x + shift_below, y=each.y - above) for each in beside]
    labels = [each._replace(x=each.x + shift_below, y=each.y - above) for each in labels]
    return Picture(cards, labels, width, _foot(cards))


def _card(position: Position, rings: dict[int, State], index: int, x: int, y: int) -> DrawnCard:
    is_on_stock = (position.stock & ~position.free) >> index & 1
    if is_on_stock or not position.seen >> index & 1:
        return DrawnCard(x, y, None, rings.get(index, "free"))
    state: State = "free" if position.free >> index & 1 else "covered"
    return DrawnCard(x, y, position.deal.codes[index], rings.get(index, state))


def _pile_labels(position: Position, top: int) -> list[Label]:
    stock, wastes = position.piles
    waste = Message("Waste") if len(wastes) == 1 else Message("Wastes")
    names = [Message("Stock")] * bool(stock) + [waste] * any(wastes)
    return [Label(at * _ACROSS, top - _LABEL_GAP, name) for at, name in enumerate(names)]


def _across_in_piles(position: Position) -> dict[int, int]:
    """How far across each card lies: the stock's top, and then each waste fanned out."""
    stock, wastes = position.piles
    across, x = dict.fromkeys(stock[:1], 0), _ACROSS if stock else 0
    for waste in filter(None, wastes):
        across |= {index: x + depth * _FAN for depth, index in enumerate(waste[-_WASTE_SHOWN:])}
        x = max(across.values()) + _ACROSS
    return across


def _top_of_piles(laid: list[DrawnCard], width: int) -> int:
    """The piles go in the top corner if there is room, and otherwise underneath."""
    top = _LABEL_HEIGHT + _LABEL_GAP
    in_the_way = any(card.x < width and card.y < top + _CARD_HEIGHT for card in laid)
    return _foot(laid) + _BETWEEN_AREAS if in_the_way else top


def _right(cards: list[DrawnCard]) -> int:
    return max((card.x + _CARD_WIDTH for card in cards), default=0)


def _foot(cards: list[DrawnCard]) -> int:
    return max(card.y for card in cards) + _CARD_HEIGHT
