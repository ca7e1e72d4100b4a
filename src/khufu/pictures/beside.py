"""Finds the face-up cards that lie beside the pyramid, and tells the waste, the stock and a reserve apart."""

from itertools import combinations
from typing import NamedTuple

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from khufu.engine import Rules
from khufu.pictures.blots import Floats
from khufu.pictures.marks import Marks, look_closely
from khufu.pictures.network import cut
from khufu.pictures.pyramid import Pyramid

_LONGEST_RESERVE = 7
_REACH = 5
"""How many half steps from the waste a face-down stock is looked for."""
_PLAIN_BACK = 30
"""How much a card's back differs from the table, in shades of grey."""


class Beside(NamedTuple):
    """`piles` has those of "waste", "stock" and "reserve" that show a card. `guessed` ones may be wrong."""

    piles: dict[str, Marks]
    guessed: set[str]
    has_columns: bool = False

    def reserve_slots(self, pyramid: Pyramid) -> list[int]:
        """Where the reserve's cards lie if they line up with the bottom row, and else left to right."""
        slots = (_spots(pyramid, self.piles["reserve"])[:, 0] + _LONGEST_RESERVE - 1) / 2
        nearest: list[int] = slots.round().astype(int).tolist()
        is_lined_up = np.abs(slots - nearest).max() < 0.25
        fits = len(set(nearest) & set(range(_LONGEST_RESERVE))) == len(nearest)
        return nearest if is_lined_up and fits else list(range(len(nearest)))


def find_beside(pyramid: Pyramid, rules: Rules | None) -> Beside:
    """No picture says which pile is which, so this goes by how games usually lay them out."""
    if rules and rules.layout.wastes != 1:
        return Beside({}, set())
    cards = _loose_cards(pyramid)
    spots = _spots(pyramid, cards)
    tops = _tops(spots)
    if not rules and len(tops) > _LONGEST_RESERVE + 3:
        return Beside({}, set(), has_columns=True)
    backs = {card: far for card in tops if (far := _distance_to_a_back(pyramid, cards.boxes, card))}
    is_whole_reserve = len(tops) == _LONGEST_RESERVE and np.ptp(spots[tops, 1]) < 0.5
    waste = [min(backs, key=backs.__getitem__)] if backs and not is_whole_reserve else []
    others = [card for card in tops if card not in waste]
    is_plain = len(backs) == 1 and len(tops) == len(spots)

    if rules.layout.reserve if rules else _is_a_reserve(spots[others], has_waste=bool(waste)):
        waste = waste or _lone(spots, others)
        reserve = [card for card in others if card not in waste][:_LONGEST_RESERVE]
        piles = {
            "waste": waste,
            "reserve": sorted(reserve, key=lambda card: (round(spots[card, 1]), spots[card, 0])),
        }
        guessed = set() if is_plain or not waste else {"waste", "reserve"}
        if pyramid.is_left.all() and len(reserve) < _LONGEST_RESERVE:
            guessed.add("reserve")
    elif pair := _stock_and_waste(spots, tops):
        is_open = not rules or rules.open_stock
        piles = {"waste": pair[1:], "stock": pair[:1]} if is_open else {"waste": waste or pair[1:]}
        guessed = {"waste", "stock"}
    elif rules.open_stock if rules else not waste and pyramid.is_left.all():
        piles, guessed = {"stock": tops[:1]}, {"stock"}
    else:
        piles, guessed = {"waste": waste or tops[:1]}, set() if is_plain and not others else {"waste"}
    return Beside({pile: cards.only(each) for pile, each in piles.items() if each}, guessed)


def _spots(pyramid: Pyramid, cards: Marks) -> Floats:
    """In half steps from the pyramid's middle."""
    spots: Floats = (cards.boxes[:, :2] - pyramid.fit.boxes[:, :2].mean(axis=0)) / pyramid.fit.lattice.step[0]
    return spots


def _loose_cards(pyramid: Pyramid) -> Marks:
    """One rank for each card that is not the pyramid's, the plainest first."""
    boxes, lattice = pyramid.marks.boxes, pyramid.fit.lattice
    size = boxes[:, 2] / lattice.height
    boxes = boxes[(size > 0.7) & (size < 1.5) & ~pyramid.holds(boxes)]
    cards = look_closely(pyramid.grey, boxes)
    # Most games draw every card at one size, and the pyramid's many ranks give it best.
    is_usual = np.abs(cards.boxes[:, 2] / lattice.height - 1) < 0.12
    cards.boxes[is_usual, 2] = lattice.height
    plainness = pyramid.corners.likeness(cards.boxes) * cards.sureness
    cards = cards.only(np.argsort(-plainness)[: (plainness > 0.55).sum()])

    apart = np.abs(cards.boxes[:, None, :2] - cards.boxes[:, :2]).max(axis=2)
    is_repeated = np.tril(apart < 0.8 * lattice.height, -1).any(axis=1)
    return cards.only(~is_repeated & ~pyramid.are_twins(cards.boxes, cards.boxes))


def _tops(spots: Floats) -> list[int]:
    """Of cards that are fanned out, only the one at the right."""
    across, down = (spots[:, axis] - spots[:, axis, None] for axis in (0, 1))
    is_covered = ((across > 0) & (across < 1.1) & (np.abs(down) < 0.3)).any(axis=1)
    return [int(card) for card in np.flatnonzero(~is_covered)]


def _distance_to_a_back(pyramid: Pyramid, boxes: Floats, card: int) -> float | None:
    """In half steps, to a card-wide patch in its row that has no rank and is unlike the table above."""
    x, y, height = boxes[card].tolist()
    half, top = float(pyramid.fit.lattice.step[0]), y - pyramid.corners.top * height
    left, right = max(0, x - _REACH * half), min(pyramid.grey.width, x + (_REACH + 1) * half)
    columns = np.linspace(left, right, 12 * _REACH)
    table = cut(pyramid.grey, (left, top - half / 6, right, top - half / 12), (len(columns), 1))
    row = cut(pyramid.grey, (left, top + half / 8, right, top + 1.4 * half), (len(columns), 16))
    unlike = np.abs(np.asarray(row, np.float32) - np.asarray(table)).mean(axis=0)

    face_up = np.vstack([boxes, pyramid.cards.boxes])
    in_row = face_up[np.abs(face_up[:, 1] - y) < 2.5 * half, 0] + pyramid.corners.middle * half
    unlike[(np.abs(columns[:, None] - in_row) < 1.1 * half).any(axis=1)] = 0
    width = round(1.1 * half / (columns[1] - columns[0]))
    is_back = sliding_window_view(unlike, min(width, len(unlike))).min(axis=1) > _PLAIN_BACK
    away = np.abs(columns[: len(is_back)][is_back] - x) / half
    return float(away.min()) if len(away) else None


def _is_a_reserve(spots: Floats, has_waste: bool) -> bool:
    """Three cards in a row can also be an open stock, the waste and the cards that have gone."""
    return len(spots) >= (2 if has_waste else 4)


def _lone(spots: Floats, cards: list[int]) -> list[int]:
    """The one card, if there is one, that has a row to itself while the others share theirs."""
    alone = [card for card in cards if (np.abs(spots[cards, 1] - spots[card, 1]) < 0.5).sum() == 1]
    return sorted(alone, key=lambda card: spots[card, 1])[:1] if len(cards) > 1 else []


def _stock_and_waste(spots: Floats, cards: list[int]) -> list[int]:
    """The two closest cards in one row. The stock is the farther from the middle, or else the left one."""
    pairs = [
        list(pair) for pair in combinations(cards, 2) if abs(spots[pair[0], 1] - spots[pair[1], 1]) < 0.5
    ]
    if not pairs:
        return []
    left, right = sorted(min(pairs, key=lambda pair: np.ptp(spots[pair, 0])), key=lambda card: spots[card, 0])
    return [right, left] if spots[left, 0] + spots[right, 0] > 1 else [left, right]
