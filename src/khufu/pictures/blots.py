"""Finds the patches of ink that have the size and shape of a printed character."""

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float32]
Whole = NDArray[np.intp]

SMALLEST = 6
_THRESHOLDS = (35, 60, 85, 110, 135, 160, 185, 210)
_MOST_RUNS = 500_000
"""With more runs of ink than this, a threshold has met a fine grain. It is passed over, to bound the time."""


def find_blots(grey: NDArray[np.uint8]) -> Floats:
    """A row for each blot: the x and y of its middle, and its height. The steadiest come first.

    Shaded cards and thin strokes need thresholds of their own, so several are tried. Print keeps its
    outline from one threshold to the next, where a photograph's blots do not.
    """
    left, top, right, bottom, area = np.concatenate([_components(grey < each) for each in _THRESHOLDS]).T
    width, height = right - left, bottom - top
    fits = (height >= SMALLEST) & (height <= max(grey.shape) / 8) & (width <= 2 * height)
    fits &= (width >= 0.15 * height) & (area >= 0.12 * width * height) & (area <= 0.9 * width * height)
    blots = np.stack([(left + right) / 2, (top + bottom) / 2, height], axis=1)[fits]

    size = np.round(np.log(blots[:, 2]) * 5)
    cell = np.exp(size / 5) / 4
    alike = (size * 2**16 + blots[:, 0] // cell) * 2**16 + blots[:, 1] // cell
    _, first, count = np.unique(alike, return_index=True, return_counts=True)
    steadiest: Floats = blots[first[np.argsort(-count, kind="stable")]].astype(np.float32)
    return steadiest


def _components(ink: NDArray[np.bool_]) -> Whole:
    """The left, top, right, bottom and area of each connected patch, found from the runs of ink in a row."""
    stride = ink.shape[1] + 2
    flat = np.pad(ink, ((0, 0), (1, 1))).ravel()
    changes = np.flatnonzero(flat[1:] != flat[:-1])
    if len(changes) > 2 * _MOST_RUNS:
        return np.empty((0, 5), np.intp)
    starts, ends = changes[::2], changes[1::2]

    # Each run touches a range of the runs in the next row.
    first = np.searchsorted(ends, starts + stride)
    count = np.searchsorted(starts, ends + stride, side="right") - first
    upper = np.repeat(np.arange(len(starts)), count)
    lower = np.arange(len(upper)) + np.repeat(first - np.cumsum(count) + count, count)
    root = _roots(len(starts), upper, lower)

    row, left = np.divmod(starts, stride)
    right, bottom = left + ends - starts, row + 1
    np.minimum.at(left, root, left.copy())
    np.maximum.at(right, root, right.copy())
    np.maximum.at(bottom, root, row + 1)
    area = np.bincount(root, ends - starts, len(starts)).astype(np.intp)
    tall_enough = (area > 0) & (bottom - row >= SMALLEST)
    return np.stack([each[tall_enough] for each in (left, row, right, bottom, area)], axis=1)


def _roots(count: int, ones: Whole, others: Whole) -> Whole:
    """For each of `count` things, the first of all those that the pairs join it to."""
    root = np.arange(count)
    while len(ones):
        np.minimum.at(root, np.maximum(ones, others), np.minimum(ones, others))
        while not np.array_equal(above := root[root], root):
            root = above
        ones, others = root[ones], root[others]
        ones, others = ones[ones != others], others[ones != others]
    return root
