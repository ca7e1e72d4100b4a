"""Decides where the pyramid is, and which of its cards are left."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageOps

from khufu.engine.layouts import Layout
from khufu.pictures.blots import Floats
from khufu.pictures.corners import Corners
from khufu.pictures.errors import PictureError
from khufu.pictures.lattice import Fit, find_fits, points_of, remainders
from khufu.pictures.marks import Marks, find_marks, look_closely

_FITS_TRIED = 3
_FEWEST_CARDS = 3
_CONVINCING = 8
"""With this many cards read, ranks of the opposite shade are not looked for."""


@dataclass(frozen=True)
class Pyramid:
    """`grey` has dark ranks on light paper, and `marks` are all that were found in it.

    `places` has a mark for each slot. `evidence` is above zero where that mark seems to be on a card.
    """

    grey: Image.Image
    marks: Marks
    fit: Fit
    corners: Corners
    places: Marks
    evidence: Floats
    is_left: NDArray[np.bool_]

    @property
    def score(self) -> float:
        return float(self.evidence[self.is_left].sum())

    @property
    def is_unclear(self) -> NDArray[np.bool_]:
        """The slots that might as well have gone as not, and those that look empty under a card."""
        return np.where(self.is_left, self.evidence < 0.25, self.evidence > -0.25)


def find_pyramid(grey: Image.Image, layouts: tuple[Layout, ...]) -> Pyramid:
    found = _pyramids(grey, layouts)
    if not any(each.score >= _CONVINCING for each in found):
        found += _pyramids(ImageOps.invert(grey), layouts)
    best = max(found, key=lambda each: each.score, default=None)
    if best is None or not _is_a_pyramid(best):
        raise PictureError("no_pyramid")
    return best


def _pyramids(grey: Image.Image, layouts: tuple[Layout, ...]) -> list[Pyramid]:
    marks = find_marks(grey)
    fits = find_fits(marks, layouts)[:_FITS_TRIED]
    examined = (_examined(grey, marks, fit) for fit in fits if fit.score > max(1.5, 0.6 * fits[0].score))
    return [each for each in examined if each]


def _examined(grey: Image.Image, marks: Marks, fit: Fit) -> Pyramid | None:
    places, sets = look_closely(grey, fit.boxes), remainders(fit.layout)
    is_sure = (places.sureness > 0.8) & (sets[(sets @ (places.sureness - 0.5)).argmax()] > 0)
    if is_sure.sum() < _FEWEST_CARDS:
        return None
    lattice = fit.lattice.fitted(places.boxes[is_sure], points_of(fit.layout)[is_sure])
    fit = Fit(fit.layout, lattice, fit.score)
    corners = Corners(grey, lattice, fit.boxes[is_sure])
    evidence = 0.8 * (places.sureness - 0.35) + 1.3 * (corners.likeness(fit.boxes).clip(0.1, 1) - 0.62)
    return Pyramid(grey, marks, fit, corners, places, evidence, sets[(sets @ evidence).argmax()] > 0)


def _is_a_pyramid(pyramid: Pyramid) -> bool:
    """Other games have ranks on such a lattice too, but they also have ranks where a pyramid has none."""
    cards, lattice = pyramid.places.only(pyramid.is_left), pyramid.fit.lattice
    count = len(cards.boxes)
    if (cards.sureness > 0.5).sum() < max(_FEWEST_CARDS, 0.7 * count):
        return False
    others = pyramid.marks.only(pyramid.marks.sureness > 0.8).boxes
    others = others[np.abs(np.log(others[:, 2] / lattice.height)) < 0.25]
    apart = np.abs(others[:, None, :2] - cards.boxes[:, :2])
    is_stray = (apart.max(axis=2) > lattice.height).all(axis=1) & (pyramid.corners.likeness(others) > 0.6)

    in_a_column = (apart[..., 0] < lattice.height / 2) & (apart[..., 1] < 1.6 * lattice.step[1])
    in_a_row = (apart[..., 1] < lattice.height / 4).any(axis=1) & lattice.nearest(others)[1]
    return bool((is_stray & in_a_column.any(axis=1)).sum() <= count / 4 and (is_stray & in_a_row).sum() < 4)
