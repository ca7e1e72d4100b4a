"""Finds the pyramid among the marks: ranks of one size, each half a step across from those a row above."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache

import numpy as np
from numpy.typing import NDArray

from khufu.engine.layouts import Layout
from khufu.pictures.blots import Floats, Whole
from khufu.pictures.marks import Marks

_STEPS_TRIED = 10
_ANCHORS_TRIED = 3
_MOST_LINKS = 1500
_MISSED = -0.6
"""What a card costs that must be there and has no mark, where a sure mark earns 1."""


@dataclass(frozen=True)
class Lattice:
    """Points at whole numbers of half steps across and rows down from `origin`, with ranks `height` high."""

    origin: Floats
    step: Floats
    height: float

    def boxes(self, points: Whole) -> Floats:
        heights = np.full((len(points), 1), self.height)
        return np.hstack([self.origin + points * self.step, heights]).astype(np.float32)

    def nearest(self, boxes: Floats) -> tuple[Whole, NDArray[np.bool_]]:
        """Each box's nearest point, and whether the box is on it."""
        points = np.round((boxes[:, :2] - self.origin) / self.step).astype(np.intp)
        slack = np.array([0.5, 0.25, 0.3]) * self.height + (*(0.03 * self.step), 0)
        is_on = (np.abs(boxes - self.boxes(points)) < slack).all(axis=1)
        return points, is_on & (points.sum(axis=1) % 2 == 0)

    def fitted(self, boxes: Floats, points: Whole) -> "Lattice":
        """The lattice that puts these points nearest to these boxes."""
        centred, middle = points - points.mean(axis=0), boxes[:, :2].mean(axis=0)
        step = ((centred * (boxes[:, :2] - middle)).sum(axis=0) + 0.1 * self.step) / (
            (centred**2).sum(axis=0) + 0.1
        )
        return Lattice(middle - points.mean(axis=0) * step, step, float(np.median(boxes[:, 2])))


@dataclass(frozen=True)
class Fit:
    """A layout placed with its first slot at a lattice's origin. `score` counts the ranks found."""

    layout: Layout
    lattice: Lattice
    score: float

    @property
    def boxes(self) -> Floats:
        return self.lattice.boxes(points_of(self.layout))


@cache
def points_of(layout: Layout) -> Whole:
    first = layout.slots[0]
    return np.array([(round(2 * (each.x - first.x)), each.row) for each in layout.slots])


@cache
def remainders(layout: Layout) -> Floats:
    """Every set of cards that can be left, a row of ones and zeros each. No card goes from under another."""
    sets = [0]
    for slot, under in enumerate(layout.buries):
        sets += [each | 1 << slot for each in sets if each & under == under]
    return np.asarray(np.array(sets, np.int64)[:, None] >> np.arange(len(layout.slots)) & 1, np.float32)


def find_fits(marks: Marks, layouts: tuple[Layout, ...]) -> list[Fit]:
    """The ways in which a layout could lie on the marks, the best first."""
    fits = [placed(layout, lattice, marks) for lattice in _lattices(marks.boxes) for layout in layouts]
    return sorted(fits, key=lambda fit: -fit.score)


def _lattices(boxes: Floats) -> Iterator[Lattice]:
    for step, members in _common_steps(boxes):
        height = float(np.median(boxes[members, 2]))
        tried = [Lattice(boxes[anchor, :2], step, height) for anchor in members[:40]]
        on = np.array([each.nearest(boxes)[1] for each in tried])
        # A card's other corners make lattices with the same step.
        for _ in range(_ANCHORS_TRIED):
            if (counts := on.sum(axis=1)).max() < 3:
                break
            lattice = tried[counts.argmax()]
            for _ in range(2):
                points, is_on = lattice.nearest(boxes)
                lattice = lattice.fitted(boxes[is_on], points[is_on]) if is_on.any() else lattice
            on &= ~(on[counts.argmax()] | lattice.nearest(boxes)[1])
            yield lattice


def _common_steps(boxes: Floats) -> Iterator[tuple[Floats, Whole]]:
    """The commonest ways from one mark to another that could be the card on it, and the marks so linked."""
    x, y, height = boxes.T
    across, down = np.abs(x - x[:, None]), y - y[:, None]
    could_cover = (np.abs(np.log(height / height[:, None])) < 0.3) & (down > height) & (down > 0.42 * across)
    could_cover &= (
        (across > 0.6 * height) & (across < 10 * height) & (down < 2.9 * across) & (down < 16 * height)
    )
    upper, lower = np.nonzero(could_cover)
    links = np.stack([across[upper, lower], down[upper, lower], (height[upper] + height[lower]) / 2], axis=1)
    shortest = np.argsort(np.hypot(links[:, 0], links[:, 1]) / links[:, 2])[:_MOST_LINKS]
    upper, lower, links = upper[shortest], lower[shortest], links[shortest]

    alike = np.ones((len(links), len(links)), bool)
    for measure, slack in zip(links.T, (0.5, 0.35, 0.25), strict=True):
        alike &= np.abs(measure - measure[:, None]) < slack * links[:, 2:] + 0.03 * measure
    votes = alike.sum(axis=1)
    for _ in range(_STEPS_TRIED):
        if not len(votes) or votes.max() < 2:
            return
        group = alike[votes.argmax()]
        yield links[group, :2].mean(axis=0), np.union1d(upper[group], lower[group])
        votes[alike[group].any(axis=0)] = 0


def placed(layout: Layout, lattice: Lattice, marks: Marks) -> Fit:
    """The layout, moved to where on the lattice it explains the most."""
    points, is_on = lattice.nearest(marks.boxes)
    points, marks, slots = points[is_on], marks.only(is_on), points_of(layout)
    if not len(points):
        return Fit(layout, lattice, 0)
    origins = np.unique((points[:, None] - slots).reshape(-1, 2) @ (1, 1j))
    matches = (origins[:, None] + slots @ (1, 1j))[..., None] == points @ (1, 1j)
    worth = np.where(matches, marks.sureness, _MISSED).max(axis=2).astype(np.float32)
    scores = worth @ remainders(layout).T
    best, left = np.unravel_index(scores.argmax(), scores.shape)
    origin = np.array([origins[best].real, origins[best].imag])
    moved = replace(lattice, origin=lattice.origin + origin * lattice.step)
    slot, mark = np.nonzero(matches[best] & (remainders(layout)[left, :, None] > 0))
    return Fit(
        layout, moved.fitted(marks.boxes[mark], slots[slot]) if len(slot) else moved, float(scores.max())
    )
