"""Tells a card's corner from anything else, by the edges that lie round the ranks in this same picture."""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from PIL import Image

from khufu.pictures.blots import Floats
from khufu.pictures.lattice import Lattice
from khufu.pictures.network import cut

_PIXELS = 8
"""To a rank's height."""
_ABOVE, _BELOW = 2, 1.5
_PLAIN_EDGE = 10


class Corners:
    """Learns from ranks that are surely on cards."""

    def __init__(self, grey: Image.Image, lattice: Lattice, sure: Floats) -> None:
        self._grey = grey
        self._reach = max(2, 1.5 * float(lattice.step[0]) / lattice.height)
        shown = self._shown(sure)
        edges = _edges(shown)
        self._shared = np.quantile(edges, 0.25, axis=0)
        self._usual = max(0.1, float(np.median(self._match(edges))))
        self._papers = _papers(shown)

    def likeness(self, boxes: Floats) -> Floats:
        """About 1 where a box has the edges of a card round it, and about 0 on a table or inside a card."""
        if not len(boxes):
            return np.empty(0, np.float32)
        shown = self._shown(boxes)
        papers = _papers(shown)
        darker = np.maximum(0, np.quantile(self._papers, 0.1) - papers)
        return np.asarray(
            self._match(_edges(shown)) / self._usual * np.clip(1.3 - darker / 120, 0.5, 1), np.float32
        )

    def _shown(self, boxes: Floats) -> Floats:
        size = 2 * round(self._reach * _PIXELS), round((_ABOVE + _BELOW) * _PIXELS)
        areas = [
            (x - self._reach * h, y - _ABOVE * h, x + self._reach * h, y + _BELOW * h)
            for x, y, h in boxes.tolist()
        ]
        return np.array([cut(self._grey, area, size) for area in areas], np.float32).reshape(-1, *size[::-1])

    def _match(self, edges: Floats) -> Floats:
        """Correlation with the shared edges. Level and upright ones may each be a little out of place."""
        total = np.zeros(len(edges), np.float32)
        for kind, share in enumerate((0.65, 0.35)):
            shared, seen = _unit(self._shared[None, kind])[0], _unit(edges[:, kind])
            shifts = (-1, 0, 1) if kind == 0 else range(-3, 4)
            total += share * np.max(
                [(seen * np.roll(shared, by, kind)).sum(axis=(1, 2)) for by in shifts], axis=0
            )
        return total


def _edges(shown: Floats) -> Floats:
    """How plainly each pixel is on a level line, and on an upright one. Curves and print cancel out."""
    kinds = []
    for across, along in ((1, 2), (2, 1)):
        slope = np.abs(
            _run(np.diff(shown, axis=across, prepend=shown.take([0], across)), along, 11).mean(axis=-1)
        )
        kinds.append(_run(np.tanh(slope / _PLAIN_EDGE), across, 3).mean(axis=-1))
    edges = np.stack(kinds, axis=1)
    row, column = round(_ABOVE * _PIXELS), shown.shape[2] // 2
    edges[..., row - 4 : row + 5, column - 4 : column + 5] = 0
    return edges


def _run(values: Floats, axis: int, length: int) -> Floats:
    padding = [(length // 2,) * 2 if each == axis else (0, 0) for each in range(values.ndim)]
    return sliding_window_view(np.pad(values, padding, "edge"), length, axis)


def _unit(maps: Floats) -> Floats:
    centred = maps - maps.mean(axis=(1, 2), keepdims=True)
    return np.asarray(centred / (np.sqrt((centred**2).sum(axis=(1, 2), keepdims=True)) + 0.5), np.float32)


def _papers(shown: Floats) -> Floats:
    row, column = round(_ABOVE * _PIXELS), shown.shape[2] // 2
    return np.quantile(shown[:, row - 4 : row + 4, column - 5 : column + 5], 0.9, axis=(1, 2))
