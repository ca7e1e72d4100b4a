"""A position as an SVG picture that needs no other file, for notebooks."""

from collections.abc import Iterator, Sequence
from html import escape
from itertools import groupby
from typing import NamedTuple

from khufu.engine.cards import Card
from khufu.engine.position import Position
from khufu.engine.text import caption

_WIDTH, _HEIGHT = 44, 60
_ACROSS, _DOWN = 48, 28
_FAN = 34
_GAP = 14
_LINE = 20


class _Spot(NamedTuple):
    """Where a card lies, or with no slot an empty pile."""

    x: float
    y: float
    slot: int | None


def position_svg(position: Position, cards: Sequence[Card | None]) -> str:
    """`cards` are the ones to show, by slot."""
    spots = list(_tableau_spots(position))
    stock, wastes = position.piles
    lines = [caption(position)]
    if wastes:
        spots += _pile_spots(position, y=max(spot.y for spot in spots) + _HEIGHT + _GAP)
        lines.append(f"Pass {position.pass_number}, {len(stock)} in the stock")
    face_down = () if position.rules.open_stock else stock
    free = position.free
    parts = []
    for x, y, slot in spots:
        if slot is None:
            parts.append(_outline(x, y, "none"))
        elif position.left >> slot & 1:
            parts.append(_card(x, y, None if slot in face_down else cards[slot], bool(free >> slot & 1)))
    foot = max(spot.y for spot in spots) + _HEIGHT
    for number, line in enumerate(lines, 1):
        parts.append(f'<text y="{foot + number * _LINE:g}" font-size="13" fill="#fff">{escape(line)}</text>')
    width = max(7 * _ACROSS, *(spot.x + _WIDTH for spot in spots)) + 2 * _GAP
    height = foot + len(lines) * _LINE + 2 * _GAP
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width:g}" height="{height:g}" '
        f'viewBox="0 0 {width:g} {height:g}" font-family="sans-serif">'
        f'<title>{escape(lines[0])}</title><rect width="100%" height="100%" rx="8" fill="#1d5a48"/>'
        f'<g transform="translate({_GAP} {_GAP})">{"".join(parts)}</g></svg>'
    )


def _tableau_spots(position: Position) -> Iterator[_Spot]:
    """Each area is centred under the one before."""
    laid_out = position.rules.layout.slots
    widest, top = max(each.x for each in laid_out), 0
    for _, members in groupby(enumerate(laid_out), lambda pair: pair[1].area):
        area = dict(members)
        margin = (widest - max(each.x for each in area.values())) / 2
        for slot, each in area.items():
            yield _Spot((margin + each.x) * _ACROSS, top + each.row * _DOWN, slot)
        top += max(each.row for each in area.values()) * _DOWN + _HEIGHT + _GAP


def _pile_spots(position: Position, y: float) -> Iterator[_Spot]:
    """The stock, and then the wastes, each with a draw's worth of cards fanned out."""
    stock, wastes = position.piles
    draw = position.rules.draw
    yield _Spot(0, y, stock[0] if stock else None)
    for number, waste in enumerate(wastes):
        x = _ACROSS + _GAP + number * (_ACROSS + (draw - 1) * _FAN)
        for index, slot in enumerate(waste[-draw:] or [None]):
            yield _Spot(x + index * _FAN, y, slot)


def _card(x: float, y: float, card: Card | None, free: bool) -> str:
    if card is None:
        return _outline(x, y, "#34508c")
    ink = "#b3261e" if card.suit in "dh" else "#1b1b1b"
    label = f'<text x="{x + 3:g}" y="{y + 18:g}" font-size="14" fill="{ink}">{card.label}</text>'
    return _outline(x, y, "#fff" if free else "#d9d6cc") + label


def _outline(x: float, y: float, fill: str) -> str:
    return (
        f'<rect x="{x:g}" y="{y:g}" width="{_WIDTH}" height="{_HEIGHT}" rx="4" fill="{fill}" stroke="#123"/>'
    )
