"""Ranks in the narrow, even strokes of traditional playing cards, which few fonts have."""

import random

import numpy as np
from PIL import Image, ImageDraw

# A sign has several forms, and a form has strokes between its bars. A stroke is a list of points, each two
# digits for x and y. `~` before a point rounds the corner there, and `*` starts a stroke that is a serif.
_RING = "05 ~00 40 ~80 85 ~89 49 ~09 05"
_FORMS = {
    "A": (
        "09 40 89 | 26 66 | * 09 29 | * 69 89",
        "19 40 79 | 26 66 | * 09 29 | * 69 89",
        "09 04 ~00 40 ~80 84 89 | 06 86",
    ),
    "2": ("02 ~00 40 ~80 82 ~84 45 ~06 09 89 | * 89 87", "02 ~00 40 ~80 82 ~84 56 09 89 | * 89 87"),
    "3": ("00 80 34 ~84 86 ~89 49 ~09 07 | * 00 02", "02 ~00 40 ~80 82 ~84 34 ~84 87 ~89 49 ~09 07"),
    "4": ("69 60 06 86 | * 49 89", "69 60 07 87 | * 49 89", "20 06 86 | 63 69"),
    "5": ("80 10 04 ~13 43 ~83 86 ~89 49 ~09 07", "80 00 04 44 ~84 86 ~89 49 ~09 08 | * 80 81"),
    "6": ("71 ~70 40 ~00 05 ~09 49 ~89 86 ~84 44 ~04 06", "60 ~00 06 ~09 49 ~89 86 ~83 43 ~03 06"),
    "7": ("00 80 39 | * 00 02", "00 80 ~34 39 | * 00 02"),
    "8": ("44 ~14 12 ~10 40 ~70 72 ~74 44 ~04 07 ~09 49 ~89 87 ~84 44",),
    "9": ("18 ~19 49 ~89 84 ~80 40 ~00 03 ~05 45 ~85 83", "29 ~89 83 ~80 40 ~00 03 ~06 46 ~86 83"),
    "T": ("00 09 | 35 ~30 60 ~90 95 ~99 69 ~39 35", "01 10 19 | 45 ~40 60 ~90 95 ~99 69 ~49 45"),
    "J": ("60 66 ~69 39 ~09 06 | * 40 80", "70 77 ~79 49 ~19 17 | * 30 90"),
    "Q": (f"{_RING} | 46 99", f"{_RING} | 06 ~46 58 ~69 99", f"{_RING} | 48 ~59 99", f"{_RING} | 57 89"),
    "K": ("10 19 | 70 16 | 34 79 | * 00 30 | * 09 39 | * 50 90 | * 59 99", "00 09 | 80 05 89"),
}
LETTERED = "".join(_FORMS)
_DRAWN_HEIGHT = 80


def lettered(sign):
    """A mask of the sign, with proportions, weight and roundness chosen by chance."""
    size = np.array([random.uniform(0.4, 0.8) * (1.3 if sign == "T" else 1), 1]) * _DRAWN_HEIGHT / 9
    weight, radius = random.randint(6, 16), random.uniform(0.2, 0.5) * _DRAWN_HEIGHT
    has_serifs, waist = random.random() < 0.7, random.uniform(0.85, 1.15)
    mask = Image.new("L", (2 * _DRAWN_HEIGHT,) * 2)
    for stroke in random.choice(_FORMS[sign]).split("|"):
        if "*" in stroke and not has_serifs:
            continue
        words = stroke.replace("*", "").split()
        points = np.array([(int(word[-2]), 9 * (int(word[-1]) / 9) ** waist) for word in words]) * size + 20
        line = [
            tuple(point)
            for at, word in enumerate(words)
            for point in (_rounded(*points[at - 1 : at + 2], radius) if "~" in word else points[at : at + 1])
        ]
        ImageDraw.Draw(mask).line(line, 255, weight * 3 // 4 if "*" in stroke else weight, "curve")
    return mask.crop(mask.getbbox()).reduce(2)


def _rounded(before, corner, after, radius):
    start, end = (
        corner + (each - corner) * min(1, radius / np.hypot(*(each - corner))) for each in (before, after)
    )
    along = np.linspace(0, 1, 6)[:, None]
    return (1 - along) ** 2 * start + 2 * along * (1 - along) * corner + along**2 * end
