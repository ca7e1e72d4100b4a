"""Reads a screenshot, step by step."""

import numpy as np

from khufu.engine import DEFAULT_GAME, Rules
from khufu.engine.layouts import PYRAMID, PYRAMID_ON_ITS_TIP
from khufu.pictures.beside import Beside, find_beside
from khufu.pictures.decoding import decode
from khufu.pictures.marks import Marks
from khufu.pictures.pyramid import Pyramid, find_pyramid
from khufu.pictures.ranks import name_ranks
from khufu.pictures.reading import Reading

_GONE = "-"


def read(data: bytes, rules: Rules | None) -> Reading:
    shapes = (PYRAMID, PYRAMID_ON_ITS_TIP)
    if rules:
        shapes = tuple(shape for shape in shapes if shape.rows == rules.layout.rows)
    pyramid = find_pyramid(decode(data), shapes)
    beside = find_beside(pyramid, rules and bool(rules.layout.reserve), rules and rules.open_stock)

    slots = np.flatnonzero(pyramid.is_left).tolist()
    piles = {"waste": [beside.waste], "stock": [beside.stock], "reserve": beside.reserve}
    seen = [(pile, card) for pile, cards in piles.items() for card in cards if card is not None]
    others = beside.cards.only(np.array([card for _, card in seen], np.intp))
    named = name_ranks(Marks(*map(np.vstack, zip(pyramid.places.only(slots), others, strict=True))))
    in_slot = dict(zip(slots, named, strict=False))
    in_pile = {
        pile: [card for (its, _), card in zip(seen, named[len(slots) :], strict=True) if its == pile] for pile in piles
    }
    return Reading(
        game=rules.game if rules else _game_that_fits(pyramid, beside),
        pyramid=tuple(in_slot[slot].rank if slot in in_slot else _GONE for slot in range(len(pyramid.is_left))),
        doubtful=tuple(
            slot for slot, is_unclear in enumerate(pyramid.is_unclear) if is_unclear or (slot in in_slot and in_slot[slot].is_doubtful)
        ),
        waste=next((card.rank for card in in_pile["waste"]), None),
        stock=next((card.rank for card in in_pile["stock"]), None),
        reserve=tuple(card.rank for card in in_pile["reserve"]),
        doubtful_beside=tuple(
            pile for pile, cards in in_pile.items() if any(card.is_doubtful or pile in beside.guessed for card in cards)
        ),
    )


def _game_that_fits(pyramid: Pyramid, beside: Beside) -> str:
    if pyramid.fit.layout is PYRAMID_ON_ITS_TIP:
        return "triangle"
    if beside.reserve:
        return "pharaoh"
    return DEFAULT_GAME if beside.stock is None else "open-stock"
