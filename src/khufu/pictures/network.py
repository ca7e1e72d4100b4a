"""The small network that says which sign a window of a picture shows, and exactly where.

A *box* is a row of three numbers: the x and y of a sign's middle, and its height. The weights come from
`scripts/pictures/train.py`.
"""

from functools import cache
from pathlib import Path

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray
from PIL import Image

from khufu.pictures.blots import Floats

WEIGHTS = Path(__file__).with_name("weights.npz")
SIGNS = "A23456789TJQK1BDVR"
"""What the network tells apart. Its last class, after these, is anything else."""

WINDOW_WIDTH, WINDOW_HEIGHT, SIGN_HEIGHT = 32, 24, 16
STRIDES = (2, 1, 2, 1, 2)
"""One for each 3×3 convolution. Two dense layers follow them."""

_BATCH = 64


def cut(grey: Image.Image, area: tuple[float, float, float, float], size: tuple[int, int]) -> Image.Image:
    """An area of the picture, scaled to `size`. What lies outside the picture is black."""
    left, top, right, bottom = area
    x, y = int(left) - 2, int(top) - 2
    around = grey.crop((x, y, int(right) + 3, int(bottom) + 3))
    return around.resize(size, Image.Resampling.BILINEAR, (left - x, top - y, right - x, bottom - y))


def windows(grey: Image.Image, boxes: Floats) -> NDArray[np.uint8]:
    """What the network is shown of each box."""
    wide, high, size = (
        WINDOW_WIDTH / SIGN_HEIGHT / 2,
        WINDOW_HEIGHT / SIGN_HEIGHT / 2,
        (WINDOW_WIDTH, WINDOW_HEIGHT),
    )
    pixels = b"".join(
        cut(grey, (x - wide * h, y - high * h, x + wide * h, y + high * h), size).tobytes()
        for x, y, h in boxes.tolist()
    )
    return np.frombuffer(pixels, np.uint8).reshape(-1, WINDOW_HEIGHT, WINDOW_WIDTH)


def levelled(shown: NDArray[np.uint8]) -> Floats:
    """Windows without their brightness and contrast."""
    values = shown.astype(np.float32)
    values -= values.mean(axis=(1, 2), keepdims=True)
    values /= values.std(axis=(1, 2), keepdims=True) + 4
    return values


def look(grey: Image.Image, boxes: Floats) -> tuple[Floats, Floats]:
    """For each box, the chance of each class, and a box that fits the sign better."""
    batches = [_run(levelled(windows(grey, boxes[at : at + _BATCH]))) for at in range(0, len(boxes), _BATCH)]
    answers = np.concatenate([np.empty((0, len(SIGNS) + 4), np.float32), *batches])
    scores, shifts = answers[:, :-3], answers[:, -3:].clip(-0.6, 0.6)
    chances = np.exp(scores - scores.max(axis=1, keepdims=True))
    heights = boxes[:, 2:]
    better = np.hstack([boxes[:, :2] + shifts[:, :2] * heights, heights * np.exp(shifts[:, 2:])])
    return chances / chances.sum(axis=1, keepdims=True), better


def _run(shown: Floats) -> Floats:
    *convolutions, hidden, last = _layers()
    values = shown[..., None]
    for (weights, bias), stride in zip(convolutions, STRIDES, strict=True):
        padded = np.pad(values, ((0, 0), (1, 1), (1, 1), (0, 0)))
        patches = sliding_window_view(padded, (3, 3), axis=(1, 2))[:, ::stride, ::stride]
        flat = patches.transpose(0, 1, 2, 4, 5, 3).reshape(-1, len(weights))
        values = np.maximum(flat @ weights + bias, 0).reshape(*patches.shape[:3], -1)
    values = np.maximum(values.reshape(len(shown), -1) @ hidden[0] + hidden[1], 0)
    return values @ last[0] + last[1]


@cache
def _layers() -> list[tuple[Floats, Floats]]:
    with np.load(WEIGHTS) as stored:
        arrays = [stored[name].astype(np.float32) for name in stored.files]
    return list(zip(arrays[::2], arrays[1::2], strict=True))
