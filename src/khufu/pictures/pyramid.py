"""Decides where the pyramid is, and which of its cards are left."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageOps

from khufu.engine.layouts import PYRAMID, PYRAMID_ON_ITS_TIP
from khufu.pictures.blots import Floats
from khufu.pictures.corners import Corners
from khufu.pictures.errors import PictureError
from khufu.pictures.lattice import Fit, find_fits, placed, points_of, remainders
from khufu.pictures.marks import Marks, find_marks, look_closely

_FITS_TRIED = 3
_FEWEST_CARDS = 3
_CONVINCING = 6
"""With this many cards read, ranks of the opposite shade are not looked for."""
_ONE_PLACE_ROUND = np.array([(0, 0), (-1, -1), (1, -1), (0, -2)])


@dataclass(frozen=True)
class Pyramid:
    """`grey` has dark ranks on light paper, and `marks` are all that were found in it.

    `places` has a mark for each slot. `evidence`, from -1 to 1, is above 0 for a card.
    """

    grey: Image.Image
    marks: Marks
    fit: Fit
    corners: Corners
    places: Marks
    evidence: Floats

    @cached_property
    def is_left(self) -> NDArray[np.bool_]:
        return _likeliest(self.fit, self.evidence)

    @cached_property
    def cards(self) -> Marks:
        return self.places.only(self.is_left)

    @property
    def score(self) -> float:
        return float(self.evidence[self.is_left].sum())

    @property
    def is_on_its_tip(self) -> bool:
        return self.fit.layout is PYRAMID_ON_ITS_TIP

    @property
    def is_unclear(self) -> NDArray[np.bool_]:
        """The slots that might as well have gone as not, and those that look empty under a card."""
        return np.where(self.is_left, self.evidence < 0.4, self.evidence > -0.3)

    def holds(self, boxes: Floats) -> NDArray[np.bool_]:
        """Which of these boxes lie on one of its cards."""
        apart = (boxes[:, None, :2] - self.cards.boxes[:, :2]) / self.fit.lattice.step[0]
        across, down = apart[..., 0] - self.corners.middle, apart[..., 1]
        return np.asarray(((np.abs(across) < 1) & (down > -0.4) & (down < 1.7)).any(axis=1))

    def are_twins(self, boxes: Floats, of: Floats) -> NDArray[np.bool_]:
        """Some decks have the rank in both top corners. Which of `boxes` are the second of one of `of`?"""
        lattice, way = self.fit.lattice, np.sign(self.corners.middle)

        def across(others: Floats, ones: Floats) -> Floats:
            apart = (others[:, None, :2] - ones[:, :2]) / lattice.height
            return np.where(np.abs(apart[..., 1]) < 0.4, apart[..., 0] * way, 0)

        known = across(self.marks.boxes, self.cards.boxes)
        is_same = self.marks.chances @ self.cards.chances.T > 0.5
        known = known[is_same & (known > 1) & (known < 2 * lattice.step[0] / lattice.height - 0.5)]
        if len(known) < max(2, len(self.cards.boxes) / 2):
            return np.zeros(len(boxes), bool)
        return np.asarray((np.abs(across(boxes, of) - np.median(known)) < 0.7).any(axis=1))


def find_pyramid(grey: Image.Image) -> Pyramid:
    found = _pyramids(grey)
    if not any(each.score >= _CONVINCING for each in found):
        found += _pyramids(ImageOps.invert(grey))
    best = max(found, key=lambda each: each.score - each.is_on_its_tip, default=None)
    if best is None or _is_another_game(best):
        raise PictureError("no_pyramid")
    return best


def _pyramids(grey: Image.Image) -> list[Pyramid]:
    marks = find_marks(grey)
    fits = find_fits(marks, (PYRAMID, PYRAMID_ON_ITS_TIP))[:_FITS_TRIED]
    examined = (_examined(grey, marks, fit) for fit in fits if fit.score > max(1.5, 0.7 * fits[0].score))
    return [each for each in examined if each]


def _examined(grey: Image.Image, marks: Marks, fit: Fit) -> Pyramid | None:
    # Where a whole side was missed, the pyramid begins one place higher than it seemed to.
    around = np.unique((points_of(fit.layout)[:, None] + _ONE_PLACE_ROUND).reshape(-1, 2), axis=0)
    fit = placed(fit.layout, fit.lattice, look_closely(grey, fit.lattice.boxes(around)).surer_than(0.5))
    places = look_closely(grey, fit.boxes)
    is_sure = (places.sureness > 0.7) & _likeliest(fit, places.sureness - 0.5)
    if is_sure.sum() < _FEWEST_CARDS:
        return None
    corners = Corners(grey, fit.lattice, fit.boxes[is_sure])
    likeness = corners.likeness(fit.boxes)
    # Cards with no outline and no shadow show no edge where they lie on each other.
    weight = 0.9 if (likeness[is_sure] > 0.6).mean() > 0.85 else 0.3
    evidence = (2 - weight) * places.sureness + weight * likeness - 1
    return Pyramid(grey, marks, fit, corners, places, evidence)


def _likeliest(fit: Fit, evidence: Floats) -> NDArray[np.bool_]:
    sets = remainders(fit.layout)
    return np.asarray(sets[(sets @ evidence).argmax()] > 0)


def _is_another_game(pyramid: Pyramid) -> bool:
    cards, lattice = pyramid.cards, pyramid.fit.lattice
    count, (across, down) = len(cards.boxes), points_of(pyramid.fit.layout)[pyramid.is_left].T
    if (cards.sureness > 0.5).sum() < max(_FEWEST_CARDS, 0.7 * count):
        return True
    if pyramid.score < min(_CONVINCING, 0.75 * count):
        return True
    # Klondike's face-up cards lie on one gentle slope, and TriPeaks has one long row of them.
    if (
        (np.abs(across) == down).all()
        and np.ptp(across) == down.max()
        and lattice.step[1] < 0.6 * lattice.step[0]
    ):
        return True
    if pyramid.is_on_its_tip and (down > 0).sum() < _FEWEST_CARDS:
        return True

    # FreeCell, Golf and the rest have ranks on such a lattice, but also where a pyramid has none.
    others = pyramid.marks.surer_than(0.8).boxes
    others = others[
        (np.abs(np.log(others[:, 2] / lattice.height)) < 0.25) & ~pyramid.are_twins(others, cards.boxes)
    ]
    apart = np.abs(others[:, None, :2] - cards.boxes[:, :2])
    is_stray = (apart.max(axis=2) > lattice.height).all(axis=1) & (pyramid.corners.likeness(others) > 0.25)
    in_a_column = ((apart[..., 0] < lattice.height / 2) & (apart[..., 1] < 1.6 * lattice.step[1])).any(axis=1)
    in_a_row = (apart[..., 1] < lattice.height / 4).any(axis=1) & lattice.nearest(others)[1]
    return bool((is_stray & in_a_column).sum() > count / 4 or (is_stray & in_a_row).sum() >= 4)
