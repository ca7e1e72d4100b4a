"""Finds the face-up cards that lie beside the pyramid, and tells the waste, the stock and a reserve apart."""

from typing import NamedTuple

import numpy as np

from khufu.engine import Rules
from khufu.pictures.blots import Floats
from khufu.pictures.marks import Marks, look_closely
from khufu.pictures.pyramid import Pyramid

_LONGEST_RESERVE = 7


class Beside(NamedTuple):
    """`piles` has those of "waste", "stock" and "reserve" that show a card. `guessed` ones may be wrong."""

    piles: dict[str, Marks]
    guessed: set[str]


def find_beside(pyramid: Pyramid, rules: Rules | None) -> Beside:
    cards, half_step = _cards(pyramid), float(pyramid.fit.lattice.step[0])
    x = cards.boxes[:, 0]
    tops = _tops(cards.boxes, half_step)
    reserve = [] if rules and not rules.layout.reserve else _reserve(cards.boxes, tops, 1 if rules else 4)
    loose = [card for card in tops if card not in reserve]
    is_open = rules.open_stock if rules else len(loose) > 1 and not reserve
    piles = {"reserve": reserve}
    if pairs := [(one, other) for one in loose for other in loose if x[one] < x[other]]:
        stock, waste = min(
            pairs, key=lambda pair: float(np.abs(np.diff(cards.boxes[list(pair)], axis=0)).sum())
        )
        middle = pyramid.fit.boxes[:, 0].mean()
        if abs(x[waste] - middle) > abs(x[stock] - middle) + half_step:
            stock, waste = waste, stock
        piles |= {"waste": [waste], "stock": [stock] if is_open else []}
    else:
        piles["stock" if is_open else "waste"] = loose[:1]
    guessed = {"waste", "stock"} if is_open or len(loose) > 1 else set()
    return Beside({pile: cards.only(each) for pile, each in piles.items() if each}, guessed)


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


def _reserve(boxes: Floats, tops: list[int], fewest: int) -> list[int]:
    """The longest row of cards, from the left."""
    rows = [
        [card for card in tops if abs(boxes[card, 1] - boxes[one, 1]) < boxes[one, 2] / 2] for one in tops
    ]
    longest = max(rows, key=len) if rows else []
    row = sorted(longest, key=lambda card: boxes[card, 0])
    return row[:_LONGEST_RESERVE] if len(row) >= fewest else []
