"""Finds what looks like a rank: anywhere in a picture, or closely at one place."""

from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike
from PIL import Image

from khufu.pictures.blots import Floats, find_blots
from khufu.pictures.network import look

# These bound the time that a busy picture takes.
_MOST_BLOTS = 3000
_MOST_MARKS = 300

# Shifts of x and y in heights, and factors of the height.
_AROUND = np.array([(0, 0, 1), (-0.35, 0, 1), (0.35, 0, 1), (0, -0.15, 1), (0, 0.15, 1)], np.float32)
_NUDGES = np.array([(0, 0, 1), (-0.06, 0.03, 0.92), (0.06, -0.03, 1.08), (0.03, 0.04, 1)], np.float32)


class Marks(NamedTuple):
    """Boxes, and for each the chance of each of the network's classes."""

    boxes: Floats
    chances: Floats

    @property
    def sureness(self) -> Floats:
        """The chance that each is a rank at all."""
        return 1 - self.chances[:, -1]

    @staticmethod
    def joined(groups: list["Marks"]) -> "Marks":
        return Marks(np.vstack([each.boxes for each in groups]), np.vstack([each.chances for each in groups]))

    def surer_than(self, least: float) -> "Marks":
        return self.only(self.sureness > least)

    def only(self, chosen: ArrayLike) -> "Marks":
        return Marks(self.boxes[np.asarray(chosen)], self.chances[np.asarray(chosen)])


def find_marks(grey: Image.Image) -> Marks:
    """The likely ranks that are darker than their paper, the surest first."""
    chances, boxes = look(grey, find_blots(np.asarray(grey))[:_MOST_BLOTS])
    chances, boxes = look(grey, _distinct(Marks(boxes, chances), least=0.2).boxes)
    return _distinct(Marks(boxes, chances), least=0.5)


def look_closely(grey: Image.Image, expected: Floats) -> Marks:
    """What lies at each of these boxes, give or take a little. This finds a rank that touches other ink."""
    count = len(expected)
    chances, boxes = look(grey, _moved(expected, _AROUND))
    boxes = boxes.reshape(count, len(_AROUND), 3)
    off = (boxes - expected[:, None]) / expected[:, None, 2:]
    is_near = (np.abs(off) < (0.7, 0.35, 0.35)).all(axis=2)
    weights = (1 - chances[:, -1].reshape(is_near.shape)) ** 2 * is_near + 1e-9
    best = ((boxes * weights[..., None]).sum(axis=1) + 0.01 * expected) / (
        weights.sum(axis=1)[:, None] + 0.01
    )
    chances, _ = look(grey, _moved(best, _NUDGES))
    return Marks(best, chances.reshape(count, len(_NUDGES), chances.shape[1]).mean(axis=1))


def _moved(boxes: Floats, moves: Floats) -> Floats:
    moved = boxes[:, None] * (1, 1, 0) + boxes[:, None, 2:] * moves
    return np.asarray(moved, np.float32).reshape(-1, 3)


def _distinct(marks: Marks, least: float) -> Marks:
    """Of marks that lie on one another, only the surest."""
    order = np.argsort(-marks.sureness)[: (marks.sureness > least).sum()]
    kept: list[int] = []
    while len(order) and len(kept) < _MOST_MARKS:
        kept.append(order[0])
        one, others = marks.boxes[order[0]], marks.boxes[order]
        apart = np.abs(others[:, :2] - one[:2]).max(axis=1) > 0.6 * np.minimum(one[2], others[:, 2])
        order = order[apart | (np.abs(np.log(others[:, 2] / one[2])) > 0.5)]
    return marks.only(np.array(kept, np.intp))
