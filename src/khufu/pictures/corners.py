"""Tells a card's corner from anything else, by the edges that lie round the ranks in this same picture."""

import numpy as np
from PIL import Image

from khufu.pictures.blots import Floats
from khufu.pictures.lattice import Lattice
from khufu.pictures.network import cut

# Lengths here are in pixels of a patch that is scaled to make a rank eight high.
_HEIGHT = 8
_MARGIN = 16
"""How far from a rank's middle its card's top and side are looked for."""


class Corners:
    """Learns where a card's top and side lie, from ranks that are surely on cards.

    `top` is how many heights of a rank the top is above the rank's middle, and `middle` about how many half
    steps the card's middle is to the right of it.
    """

    def __init__(self, grey: Image.Image, lattice: Lattice, sure: Floats) -> None:
        self._grey = grey
        half, down = lattice.step / lattice.height * _HEIGHT
        self._span = max(_HEIGHT + 1, round(1.15 * half))
        self._reach = max(_MARGIN, self._span)
        self._depth = max(_HEIGHT, round(min(down - _HEIGHT, half)))

        shown = self._shown(sure)
        self._way = self._way_of_the_top(shown, sure)
        self.middle = self._way * max(0.3, 0.9 - 0.6 * _HEIGHT / float(half))

        lines = self._lines(shown)
        self._places = [_outermost(each) for each in lines]
        self.top = (_MARGIN - self._places[0] - 1) / _HEIGHT
        self._papers = self._paper(shown)
        self._plain = np.clip(0.6 * np.quantile(self._edges(lines), 0.15, axis=1, keepdims=True), 1.5, 16)

    def likeness(self, boxes: Floats) -> Floats:
        """1 where a box has a card's top and side beside it, and 0 on a table or in the middle of a card."""
        if not len(boxes):
            return np.empty(0, np.float32)
        shown = self._shown(boxes)
        top, side = np.minimum(1, self._edges(self._lines(shown)) / self._plain)
        # The bottom of one card can lie just where the top of another would.
        papers = np.minimum(self._paper(shown), self._papers.max())
        is_paper = (np.abs(papers[:, None] - self._papers) < 15).any(axis=1)
        return np.asarray(top * (0.4 + 0.6 * side) * np.where(is_paper, 1, 0.7), np.float32)

    def _way_of_the_top(self, shown: Floats, boxes: Floats) -> int:
        """1 for ranks at the left of their cards, and -1 at the right. At a row's end, a top runs one way."""
        x, y = boxes[:, 0], boxes[:, 1]
        strengths = {}
        for way in (1, -1):
            is_last = ~((y == y[:, None]) & (way * (x - x[:, None]) > 0)).any(axis=1)
            lines = self._level(shown[is_last, :, ::way], start=round(0.55 * self._span))
            strengths[way] = np.tanh(lines / 12).mean(axis=0).max()
        return max(strengths, key=strengths.__getitem__)

    def _paper(self, shown: Floats) -> Floats:
        around = shown[:, _MARGIN - 4 : _MARGIN + 4, self._reach - 4 : self._reach + 4]
        return np.asarray(np.quantile(around, 0.95, axis=(1, 2)), np.float32)

    def _shown(self, boxes: Floats) -> Floats:
        size = 2 * self._reach, _MARGIN + self._depth
        around = np.array([-self._reach, -_MARGIN, self._reach, self._depth]) / _HEIGHT
        return np.array(
            [cut(self._grey, tuple((x, y, x, y) + h * around), size) for x, y, h in boxes.tolist()],
            np.float32,
        )

    def _level(self, shown: Floats, start: int) -> Floats:
        return _strengths(shown[:, : _MARGIN - 1, self._reach + start : self._reach + self._span])

    def _lines(self, shown: Floats) -> tuple[Floats, Floats]:
        """The strength of a level line in each row above the rank, and of an upright one beside it."""
        shown = shown[..., :: self._way]
        beside = shown[:, _MARGIN - 2 :, self._reach - _MARGIN : self._reach]
        return self._level(shown, start=0), _strengths(beside.transpose(0, 2, 1))

    def _edges(self, lines: tuple[Floats, Floats]) -> Floats:
        """A wide rank, such as a 10, has its middle farther from the side."""
        spans = zip(lines, self._places, (1, 3), strict=True)
        return np.array(
            [each[:, max(0, at - slack) : at + slack + 1].max(axis=1) for each, at, slack in spans]
        )


def _strengths(shown: Floats) -> Floats:
    """The step in shade at each row, where it runs along most of the row. Print and pips do not."""
    steps = np.maximum(*(np.abs(shown[:, 2:] - before) for before in (shown[:, :-2], shown[:, 1:-1])))
    return np.asarray(np.quantile(steps, 0.25, axis=2), np.float32)


def _outermost(lines: Floats) -> int:
    """Where most cards have a line. A frame lies farther in than the edge."""
    shared = np.tanh(lines / 12).mean(axis=0)
    first = int((shared >= 0.8 * shared.max()).argmax())
    return first + int(shared[first : first + 2].argmax())
