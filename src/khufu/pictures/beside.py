"""Finds the face-up cards that lie beside the pyramid, and tells the waste, the stock and a reserve apart."""

from typing import NamedTuple

import numpy as np

from khufu.pictures.blots import Floats
from khufu.pictures.marks import Marks, look_closely
from khufu.pictures.pyramid import Pyramid

_LONGEST_RESERVE = 7


class Beside(NamedTuple):
    """`waste`, `stock` and `reserve` are indexes into `cards`. `guessed` names the piles that may be others."""

    cards: Marks
    waste: int | None
    stock: int | None
    reserve: list[int]
    guessed: set[str]


def find_beside(pyramid: Pyramid, has_reserve: bool | None, has_open_stock: bool | None) -> Beside:
    """None is for what the game leaves open, because the game is not known."""
    cards, lattice = _cards(pyramid), pyramid.fit.lattice
    x, half_step = cards.boxes[:, 0], float(lattice.step[0])
    tops = _tops(cards.boxes, half_step)
    reserve = [] if has_reserve is False else _reserve(cards.boxes, tops, 1 if has_reserve else 4, pyramid)
    piles = [card for card in tops if card not in reserve]
    guessed = {"reserve"} if 0 < len(reserve) < 3 else set()
    if len(piles) > 1 or (piles and len(tops) < len(x)):
        guessed |= {"waste", "stock"}
    if has_open_stock is None:
        has_open_stock = len(piles) > 1 and not reserve

    if not piles:
        return Beside(cards, None, None, reserve, guessed)
    if has_open_stock and len(piles) == 1:
        return Beside(cards, None, piles[0], reserve, guessed | {"stock"})
    # Of three piles, the one that lies apart holds the cards that have gone.
    pairs = [(one, other) for one in piles for other in piles if x[one] < x[other]]
    if not pairs:
        return Beside(cards, piles[0], None, reserve, guessed)
    stock, waste = min(pairs, key=lambda pair: float(np.abs(np.diff(cards.boxes[list(pair)], axis=0)).sum()))
    # The waste is the nearer to the middle, or else the one on the right.
    middle = pyramid.fit.boxes[:, 0].mean()
    if abs(x[waste] - middle) > abs(x[stock] - middle) + half_step:
        stock, waste = waste, stock
    return Beside(cards, waste, stock if has_open_stock else None, reserve, guessed)


def _cards(pyramid: Pyramid) -> Marks:
    """The ranks in the corner of a card that is not the pyramid's, the plainest first."""
    boxes, lattice = pyramid.marks.boxes, pyramid.fit.lattice
    size = boxes[:, 2] / lattice.height
    from_cards = (boxes[:, None, :2] - pyramid.places.boxes[pyramid.is_left, :2]) / lattice.step[0]
    across, down = from_cards[..., 0], from_cards[..., 1]
    is_on_the_pyramid = ((np.abs(across) < 1.6) & (down > -0.5) & (down < 1.9)).any(axis=1)
    boxes = boxes[(size > 0.7) & (size < 1.6) & ~is_on_the_pyramid]
    cards = look_closely(pyramid.grey, boxes[pyramid.corners.likeness(boxes) > 0.4])
    likeness = pyramid.corners.likeness(cards.boxes)
    order = np.argsort(-likeness * cards.sureness)
    return cards.only(order[((likeness > 0.55) & (cards.sureness > 0.5))[order]])


def _tops(boxes: Floats, half_step: float) -> list[int]:
    """Of cards that are fanned out, only the one at the right."""
    across, down = (boxes[:, axis] - boxes[:, axis, None] for axis in (0, 1))
    is_covered = ((across > 0) & (across < 1.2 * half_step) & (np.abs(down) < boxes[:, 2:])).any(axis=1)
    return [int(card) for card in np.flatnonzero(~is_covered)]


def _reserve(boxes: Floats, tops: list[int], fewest: int, pyramid: Pyramid) -> list[int]:
    """The longest row of cards, from the left."""
    rows = [[card for card in tops if abs(boxes[card, 1] - boxes[one, 1]) < boxes[one, 2] / 2] for one in tops]
    row = sorted(max(rows, key=len, default=[]), key=lambda card: boxes[card, 0])
    return row[:_LONGEST_RESERVE] if len(row) >= fewest else []
