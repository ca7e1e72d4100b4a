"""Reads a screenshot, step by step."""

from collections.abc import Callable

import numpy as np

from khufu.engine import DEFAULT_GAME, GAMES, Rules
from khufu.pictures.beside import Beside, find_beside
from khufu.pictures.decoding import decode
from khufu.pictures.errors import PictureError
from khufu.pictures.marks import Marks
from khufu.pictures.pyramid import Pyramid, find_pyramid
from khufu.pictures.ranks import Named, name_ranks
from khufu.pictures.reading import Reading

_GONE = Named("-", is_doubtful=False)


def read(data: bytes, rules: Rules | None) -> Reading:
    pyramid = find_pyramid(decode(data))
    if rules and rules.layout.rows != pyramid.fit.layout.rows:
        raise PictureError("no_pyramid")
    if not rules and pyramid.is_on_its_tip:
        rules = _first_game(lambda each: each.layout.rows == pyramid.fit.layout.rows)
    beside = find_beside(pyramid, rules)

    groups = [pyramid.cards, *beside.piles.values()]
    named = iter(name_ranks(pyramid.grey, Marks.joined(groups)))
    places = [next(named) if is_left else _GONE for is_left in pyramid.is_left]
    piles = {pile: [next(named) for _ in cards.boxes] for pile, cards in beside.piles.items()}

    is_doubtful = pyramid.is_unclear | [place.is_doubtful for place in places]
    rules = rules or _game_that_fits(beside)
    reserve = (
        dict(zip(beside.reserve_slots(pyramid), piles["reserve"], strict=True)) if "reserve" in piles else {}
    )
    return Reading(
        game=rules.game,
        pyramid=tuple(place.rank for place in places),
        doubtful=tuple(np.flatnonzero(is_doubtful).tolist()),
        waste=piles["waste"][0].rank if "waste" in piles else None,
        stock=piles["stock"][0].rank if "stock" in piles else None,
        reserve=tuple(reserve.get(slot, _GONE).rank for slot in range(rules.layout.reserve.bit_count())),
        doubtful_beside=tuple(
            pile
            for pile, cards in piles.items()
            if pile in beside.guessed or any(card.is_doubtful for card in cards)
        ),
        frame=_frame(pyramid, Marks.joined(groups)),
    )


def _frame(pyramid: Pyramid, marks: Marks) -> tuple[float, ...]:
    """A rank may be in either corner, so there is a card's width to each side."""
    centres, lattice = marks.boxes[:, :2], pyramid.fit.lattice
    margin = np.array([2 * lattice.step[0], 1.5 * lattice.height])
    corners = np.array([centres.min(axis=0) - margin, centres.max(axis=0) + margin]) / pyramid.grey.size
    return tuple(corners.clip(0, 1).round(3).ravel().tolist())


def _game_that_fits(beside: Beside) -> Rules:
    if beside.has_columns:
        return _first_game(lambda rules: not rules.layout.stock)
    if "reserve" in beside.piles:
        return _first_game(lambda rules: rules.layout.reserve)
    return _first_game(lambda rules: rules.open_stock) if "stock" in beside.piles else GAMES[DEFAULT_GAME]


def _first_game(fits: Callable[[Rules], object]) -> Rules:
    return next(filter(fits, GAMES.values()))
