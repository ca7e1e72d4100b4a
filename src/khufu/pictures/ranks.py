"""Names each card's rank, by what the network saw, the deck's language and the other cards in the picture."""

from typing import NamedTuple

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from PIL import Image

from khufu.pictures.blots import Floats
from khufu.pictures.marks import Marks
from khufu.pictures.network import SIGNS, windows

_RANKS = "A23456789TJQK"
_SUITS = 4
# Each deck's signs from ace to king, and how common such a deck is: English, French and German.
_ALPHABETS = {
    "A23456789TJQK": 1,
    "123456789TJQK": 0.02,
    "123456789TVDR": 0.01,
    "A23456789TVDR": 0.003,
    "A23456789TBDK": 0.01,
}
_SURE = 0.9
_READABLE = 0.25
_ALIKE = 0.93
_UNLIKE = 0.6


class Named(NamedTuple):
    rank: str
    is_doubtful: bool


def name_ranks(grey: Image.Image, cards: Marks) -> list[Named]:
    own, resemblance = _chances_of_ranks(cards.chances), _resemblance(grey, cards.boxes)
    # In one picture, the cards of a rank look the same, so a plain one speaks for a smudged one.
    is_alike = (resemblance > _ALIKE) | np.eye(len(own), dtype=bool)
    chances = is_alike @ own / is_alike.sum(axis=1, keepdims=True)
    best, sureness = chances.argmax(axis=1), chances.max(axis=1)

    is_same = (best == best[:, None]) & (sureness > _READABLE)
    is_doubtful = (
        (sureness < _SURE) | (is_same.sum(axis=1) > _SUITS) | (is_same & (resemblance < _UNLIKE)).any(axis=1)
    )
    surer = np.argsort(np.argsort(sureness))
    is_unread = (sureness <= _READABLE) | ((is_same & (surer > surer[:, None])).sum(axis=1) >= _SUITS)
    return [
        Named("?" if unread else _RANKS[rank], bool(doubtful))
        for rank, unread, doubtful in zip(best, is_unread, is_doubtful, strict=True)
    ]


def _chances_of_ranks(of_signs: Floats) -> Floats:
    """Weighs each alphabet by how well it explains all the cards."""
    each = np.array([of_signs[:, [SIGNS.index(sign) for sign in signs]] for signs in _ALPHABETS])
    weights = np.log(each.sum(axis=2) + 0.003).sum(axis=1) + np.log(list(_ALPHABETS.values()))
    weights = np.exp(weights - weights.max())
    chances = np.tensordot(weights / weights.sum(), each, 1)
    # It is known to be a card, so most of the chance that it is no rank goes to the ranks.
    return np.asarray(chances / (chances.sum(axis=1, keepdims=True) ** 0.7 + 1e-6), np.float32)


def _resemblance(grey: Image.Image, boxes: Floats) -> Floats:
    """The correlation of each rank's pixels with each other's, at the best of nine small shifts."""
    shifted = sliding_window_view(windows(grey, boxes)[:, 3:-3, 9:-9], (16, 12), axis=(1, 2))
    pixels = shifted.reshape(len(boxes), 9, -1).astype(np.float32)
    pixels -= pixels.mean(axis=2, keepdims=True)
    pixels /= np.linalg.norm(pixels, axis=2, keepdims=True) + 1e-6
    best = (pixels @ pixels[:, 4].T).max(axis=1)
    return np.asarray(np.maximum(best, best.T), np.float32)
