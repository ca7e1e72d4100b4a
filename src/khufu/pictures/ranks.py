"""Names each card's rank, by what the network saw, the deck's language and the four cards of a rank."""

from collections import Counter
from typing import NamedTuple

import numpy as np

from khufu.pictures.blots import Floats
from khufu.pictures.marks import Marks
from khufu.pictures.network import SIGNS

UNREAD = "?"
_RANKS = "A23456789TJQK"
# Each deck's signs from ace to king, and how common such a deck is: English, French and German.
_ALPHABETS = {
    "A23456789TJQK": 1,
    "123456789TJQK": 0.02,
    "123456789TVDR": 0.01,
    "A23456789TVDR": 0.003,
    "A23456789TBDK": 0.01,
}
_SURE = 0.9
_READABLE = 0.2


class Named(NamedTuple):
    rank: str
    is_doubtful: bool


def name_ranks(cards: Marks) -> list[Named]:
    chances = _chances_of_ranks(cards.chances)
    best, sureness = chances.argmax(axis=1), chances.max(axis=1)
    counts = Counter(best[sureness > _READABLE].tolist())
    named = []
    for card, rank in enumerate(best):
        surer = ((best == rank) & (sureness > sureness[card])).sum()
        if sureness[card] <= _READABLE or surer >= 4:
            named.append(Named(UNREAD, True))
        else:
            named.append(Named(_RANKS[rank], bool(sureness[card] < _SURE or counts[rank] > 4)))
    return named


def _chances_of_ranks(of_signs: Floats) -> Floats:
    """Weighs each alphabet by how well it explains all the cards."""
    each = np.array([of_signs[:, [SIGNS.index(sign) for sign in signs]] for signs in _ALPHABETS])
    weights = np.log(each.sum(axis=2) + 0.003).sum(axis=1) + np.log(list(_ALPHABETS.values()))
    weights = np.exp(weights - weights.max())
    chances = np.tensordot(weights / weights.sum(), each, 1)
    return np.asarray(chances / (chances.sum(axis=1, keepdims=True) ** 0.7 + 1e-6), np.float32)
