"""Draws the corners of made-up cards, and cuts them into examples for the network that reads ranks."""

import io
import math
import random
import string
from collections import defaultdict
from functools import cache
from pathlib import Path

import numpy as np
from PIL import Image, ImageDraw, ImageFilter, ImageFont, ImageOps

from khufu.pictures.blots import find_blots
from khufu.pictures.network import SIGNS, windows
from scripts.pictures.lettering import LETTERED, lettered

NOTHING = len(SIGNS)
TILE, TILES_ACROSS = 128, 6
CAP = 40
"""The height of a capital, as signs are first drawn."""

# Dingbats, chess men and foreign letters stand in for the drawings on court cards.
ORNAMENTS = [*range(0x2600, 0x2660), *range(0x2701, 0x2768), *range(0x0E01, 0x0E2F), *range(0x0627, 0x063A)]
OTHER_LETTERS = "CEFGHLMNOPSUWXYZ0acdefhmnprstuwxyz?+%#&"
SHARES = [{"Q": 1.6, "T": 1.5, "J": 1.3, **dict.fromkeys("1BDVR", 0.4)}.get(sign, 1) for sign in SIGNS]
"""Q, 10 and J vary the most from deck to deck. Few decks have the French and German signs."""
uniform, choice = random.uniform, random.choice


def chance(share):
    return random.random() < share


class Fonts:
    """The fonts under a folder. Each family is chosen as often as another, however many files it has."""

    def __init__(self, folder: Path):
        families, self.with_suits = defaultdict(list), []
        for file in sorted([*folder.rglob("*.[ot]tf"), *folder.rglob("*.woff")]):
            font = ImageFont.truetype(file, 100)
            family = font.getname()[0]
            if _has(font, "♠♥♦♣♤♡♢♧"):
                self.with_suits.append(font.font_variant(size=64))
            if _has(font, "AKQ27g") and not any(
                word in file.name for word in ("Symbol", "D05", "Math", "_K", "_I.")
            ):
                sized = font.font_variant(size=100 * CAP / -font.getbbox("K", anchor="ls")[1])
                slanted = any(word in font.getname()[1] for word in ("Ital", "Obli"))
                families[family] += [sized] * (1 if slanted else 6)
        self.families = list(families.values())
        self.ornaments = [
            _inked(font, chr(code))[0]
            for font in self.with_suits
            if font.getname() in (("DejaVu Sans", "Book"), ("FreeSerif", "Regular"))
            for code in ORNAMENTS
            if _has(font, chr(code))
        ]

    def any(self):
        return choice(choice(self.families))

    def pip(self):
        return _inked(choice(self.with_suits), choice("♠♥♦♣" * 5 + "♤♡♢♧"))[0]


def _has(font, characters):
    missing = bytes(font.getmask("\U0010fffd"))
    return all(any(mask := bytes(font.getmask(each))) and mask != missing for each in characters)


@cache
def _inked(font, text, bolder=0):
    """The text's mask, and how far down it the baseline is."""
    sheet = Image.new("L", (80 * len(text) + 60, 130))
    ImageDraw.Draw(sheet).text((30, 85), text, 255, font, "ls", stroke_width=bolder)
    box = sheet.getbbox()
    return sheet.crop(box), 85 - box[1]


@cache
def _lettered(sign, _which):
    return lettered(sign)


def warped(mask):
    """Its middle is pulled a little out of place, as by a designer's hand."""
    width, height = mask.size
    xs, ys = (0, width // 2, width), (0, height // 2, height)
    from_x, from_y = (0, width * uniform(0.4, 0.6), width), (0, height * uniform(0.39, 0.61), height)
    result = Image.new("L", mask.size)
    for i, j in np.ndindex(2, 2):
        part = (from_x[i], from_y[j], from_x[i + 1], from_y[j + 1])
        result.paste(
            mask.resize((max(1, xs[i + 1] - xs[i]), ys[j + 1] - ys[j]), Image.BILINEAR, part), (xs[i], ys[j])
        )
    return result


def sign_mask(font, sign):
    """A rank's mask, and the top and bottom of its body: the tails of Q and J do not count."""
    bolder = choice((0, 0, 0, 0, 1, 1, 2))
    if sign in LETTERED and chance(0.2):
        mask = _lettered(sign, random.randrange(300))
        bottom = mask.height
    elif sign == "T":
        one, zero = _inked(font, choice("111Il"), bolder)[0], _inked(font, choice("000O"), bolder)[0]
        one = one.resize((max(2, round(one.width * uniform(0.6, 1))), zero.height))
        zero = zero.resize((round(zero.width * uniform(0.55, 1)), zero.height))
        mask = Image.new("L", (one.width + zero.width + random.randint(-1, 9), zero.height))
        mask.paste(one)
        mask.paste(255, (mask.width - zero.width, 0), zero)
        bottom = mask.height
    else:
        mask, baseline = _inked(font, sign, bolder)
        bottom = min(mask.height, baseline + bolder + 1) if sign in "QJ" else mask.height
    if chance(0.03):
        mask = ImageOps.expand(mask, 1).filter(ImageFilter.FIND_EDGES).filter(ImageFilter.MaxFilter(3))
    return warped(mask) if chance(0.35) else mask, bottom


def stamp(tile, mask, shade, x, y, width, height):
    """Prints a mask with its middle at x and y."""
    size = max(1, round(width)), max(1, round(height))
    tile.paste(shade, (round(x - size[0] / 2), round(y - size[1] / 2)), mask.resize(size, Image.BILINEAR))


def scribble(tile, fonts, area, count):
    """Lines, shapes and ornaments, as dense as on a court card."""
    part = tile.crop(area)
    pen = ImageDraw.Draw(part)
    for _ in range(count):
        x, y, size = uniform(0, part.width), uniform(0, part.height), uniform(6, 45)
        shade = choice((0, 30, 80, 250, random.randrange(256)))
        points = [(x + uniform(-size, size), y + uniform(-size, size)) for _ in range(random.randint(2, 5))]
        kind, thickness = random.random(), random.randint(1, 4)
        if kind < 0.25:
            pen.line(points, shade, thickness)
        elif kind < 0.45:
            pen.polygon(points, shade, choice((0, None)))
        elif kind < 0.7:
            start = uniform(0, 360)
            pen.arc((x, y, x + size, y + uniform(6, 45)), start, start + uniform(60, 360), shade, thickness)
        else:
            ornament = choice(fonts.ornaments).rotate(choice((0, 90, 180, uniform(0, 360))), expand=True)
            stamp(part, ornament, shade, x, y, size, size * uniform(0.7, 1.5))
    tile.paste(part, area[:2])


def blank_card(fonts, paper, ink, left, top, right):
    """The top left of a card, on a table or on other cards, with a frame and a drawing clear of the rank."""
    tile = Image.new("L", (TILE, TILE), paper if chance(0.4) else random.randrange(256))
    if chance(0.35):
        scribble(tile, fonts, (0, 0, TILE, 60), 8)
    pen = ImageDraw.Draw(tile)
    edge_x, edge_y = (
        left - choice((1, 3, 5, 9, 18)) * uniform(0.7, 1.4),
        top - uniform(1, choice((6, 12, 22))),
    )
    outline = choice((0, paper, random.randrange(paper)))
    pen.rounded_rectangle((edge_x, edge_y, 200, 200), uniform(1, 12), paper, outline, random.randint(1, 3))
    if chance(0.2):
        inner = uniform(edge_x, left + 1), uniform(edge_y, top + 1)
        pen.rounded_rectangle((*inner, 200, 200), 4, None, choice((0, ink)), random.randint(1, 2))
    frame = round(min(TILE - 8, right + uniform(-2, 10))), round(max(0, top + uniform(-4, 22)))
    if chance(0.45):
        scribble(tile, fonts, (*frame, TILE, TILE), random.randint(3, 16))
    if chance(0.35):
        pen.rectangle((*frame, 200, 200), None, random.randrange(paper), random.randint(1, 2))
    if chance(0.15):
        behind = Image.new("L", tile.size, paper)
        scribble(behind, fonts, (20, 20, 90, 90), 10)
        tile = Image.blend(tile, behind, uniform(0.1, 0.35))
    return tile


def corner(fonts):
    """One tile, the class that it shows, and that sign's box."""
    label = random.choices(range(NOTHING), SHARES)[0]
    font, kind = fonts.any(), random.random()
    mask, body = sign_mask(font, SIGNS[label])
    if kind < 0.06 and SIGNS[label] in "A23457JQRVT":
        mask, label = mask.rotate(180), NOTHING
    elif kind < 0.1:
        text = "".join(random.choices(string.ascii_letters + string.digits * 4, k=random.randint(3, 5)))
        mask, label = _inked(font, text if chance(0.5) else choice(OTHER_LETTERS))[0], NOTHING
    elif kind < 0.15:
        mask, label = fonts.pip().rotate(choice((0, 180))), NOTHING
    if label == NOTHING:
        body = mask.height

    height, x, y = uniform(22, 34), 52, 48
    scale = height / body
    width = mask.width * scale * choice((1, 1, uniform(0.55, 1), uniform(0.75, 1.3)))
    paper = random.randint(225, 255) if chance(0.7) else random.randint(140, 255)
    ink = round(paper * choice((0, 0.1, 0.3, uniform(0, 0.78))))
    tile = blank_card(fonts, paper, ink, x - width / 2, y - height / 2, x + width / 2)

    pip, size = fonts.pip(), height * uniform(0.5, 1.1)
    if chance(0.7):
        stamp(tile, pip, ink, x + uniform(-3, 3), y + (height + size) / 2 + uniform(0, 9), size * 0.85, size)
    if chance(0.55):
        size = height * uniform(0.6, 1.7)
        beside = x + (width + size * 0.9) / 2 + uniform(-1, 14)
        stamp(tile, pip, ink, beside, y + choice((0, uniform(0, 25))), size * 0.9, size)
    if chance(0.4):
        size = uniform(15, 40)
        stamp(tile, pip.rotate(choice((0, 180))), ink, uniform(60, 105), uniform(95, 105), size * 0.9, size)
    if chance(0.15):
        cover = (choice((-9, x + width / 2 + 3)), y + height / 2 + uniform(1, 12), 200, 200)
        ImageDraw.Draw(tile).rounded_rectangle(cover, 6, random.randint(150, 255), random.randrange(200), 2)
    if chance(0.25):  # Some decks have the rank at the right.
        tile, x = ImageOps.mirror(tile), TILE - x
    if chance(0.08):
        mask = mask.rotate(uniform(-6, 6), Image.BILINEAR)
    stamp(tile, mask, ink, x, y + (mask.height - body) * scale / 2, width, mask.height * scale)
    if chance(0.25):
        tile = Image.blend(tile, Image.new("L", tile.size, choice((0, 0, 90))), uniform(0.1, 0.6))
    if chance(0.03):  # Light print is read from the picture's negative.
        tile, label = ImageOps.invert(tile), NOTHING
    elif chance(0.025):
        grain = Image.frombytes("L", (64, 64), random.randbytes(64 * 64)).crop(
            (0, 0, choice((6, 24, 64)), choice((24, 64)))
        )
        tile, label = (
            Image.blend(Image.new("L", tile.size, paper), grain.resize(tile.size), uniform(0.05, 0.6)),
            NOTHING,
        )
    return tile, label, (x, y, height)


def as_screenshot(sheet):
    """Shrunk, blurred and compressed, until the smallest ranks are seven pixels high."""
    side = round(sheet.width * math.exp(uniform(math.log(0.29), -0.2)))
    sheet = sheet.resize((side, side), choice((Image.LANCZOS, Image.BICUBIC, Image.BILINEAR, Image.BOX)))
    if chance(0.2):
        sheet = sheet.filter(ImageFilter.GaussianBlur(uniform(0.3, 0.4 + side / 900)))
    if chance(0.5):
        sheet.save(saved := io.BytesIO(), "JPEG", quality=random.randint(35, 90))
        sheet = Image.open(saved)
    return sheet


def examples(fonts, generator):
    """From one sheet of corners: windows, their classes, and the shifts that would centre their signs."""
    sheet, labels, signs = Image.new("L", (TILE * TILES_ACROSS,) * 2), [], []
    for row, column in np.ndindex(TILES_ACROSS, TILES_ACROSS):
        tile, label, (x, y, height) = corner(fonts)
        sheet.paste(tile, (column * TILE, row * TILE))
        labels.append(label)
        signs.append((column * TILE + x, row * TILE + y, height))
    sheet = as_screenshot(sheet)
    signs = np.array(signs) * sheet.width / (TILE * TILES_ACROSS)

    near = np.tile(signs, (3, 1))
    spread = np.repeat([(0.06, 0.04, 0.06), (0.2, 0.1, 0.14), (0.55, 0.35, 0.3)], len(signs), axis=0)
    off = generator.normal(0, spread)
    near = np.hstack([near[:, :2] + off[:, :2] * near[:, 2:], near[:, 2:] * np.exp(off[:, 2:])])
    blots = generator.permutation(find_blots(np.asarray(sheet)))[: 2 * len(signs)]
    boxes = np.vstack([near, blots]).astype(np.float32)

    nearest = np.linalg.norm(boxes[:, None, :2] - signs[:, :2], axis=2).argmin(axis=1)
    heights = boxes[:, 2:]
    shifts = np.hstack([(signs[nearest, :2] - boxes[:, :2]) / heights, np.log(signs[nearest, 2:] / heights)])
    miss = (np.abs(shifts) / (0.55, 0.28, 0.36)).max(axis=1)
    clear = (miss < 1) | (miss > 1.4)
    classes = np.where(miss < 1, np.array(labels)[nearest], NOTHING)
    return windows(sheet, boxes[clear]), classes[clear], shifts[clear].astype(np.float32)
