"""Screenshots of made-up Pyramid games, with what each shows. The tests draw their own deck for them."""

import io
import random
from dataclasses import dataclass
from functools import cache, reduce

import numpy as np
from PIL import Image, ImageDraw, ImageEnhance, ImageFilter, ImageFont

from khufu.engine import Deal, Position, Rules

RANKS = "A23456789TJQK"
CODES = [rank + suit for rank in RANKS for suit in "cdhs"]
PHONE, DESKTOP = (1080, 2400), (1920, 1080)


@cache
def drawn_deck(paper="white", inks=("black", "#c01020"), signs=RANKS, rank_size=64, outline="#707070"):
    """An image for each card's code, and one for "back". The font comes with Pillow."""
    deck = {}
    for code in [*CODES, "back"]:
        card = deck[code] = Image.new("RGBA", (200, 280))
        pen = ImageDraw.Draw(card)
        pen.rounded_rectangle((0, 0, 199, 279), 14, "#7898e0" if code == "back" else paper, outline, 3)
        if code != "back":
            ink, sign = inks[code[1] in "dh"], signs[RANKS.index(code[0])].replace("T", "10")
            pen.text((14, 14), sign, ink, ImageFont.load_default(rank_size), "lt", stroke_width=1)
            for x, y, size in ((160, 40, 22), (100, 170, 55)):
                pen.regular_polygon((x, y, size), 3 + "cdhs".index(code[1]), 45 * (code[1] == "d"), ink)
    return deck


@dataclass(frozen=True)
class Look:
    """`across` and `down` are the steps between cards, as shares of a card. `shade` dims covered cards."""

    size: tuple[int, int] = (700, 800)
    card_width: int = 80
    across: float = 1.08
    down: float = 0.45
    shade: float = 1
    table: tuple[int, int, int] = (20, 110, 60)
    texture: str = "plain"
    shadows: bool = False
    piles_above: bool = False


def moves_into(deal, game, count):
    """At most `count` moves that take whatever they can, and stop short of the pyramid's last three cards."""
    position, chooser, moves = Position.start(Rules.named(game), Deal.numbered(deal)), random.Random(deal), []
    while len(moves) < count and (legal := position.legal_moves):
        position = position.play(move := chooser.choice([move for move in legal if move.cards] or legal))
        if (position.left & position.rules.layout.pyramid).bit_count() < 3:
            break
        moves.append(move)
    return moves


def played(deal, game="pyramid", moves=0):
    return reduce(
        Position.play, moves_into(deal, game, moves), Position.start(Rules.named(game), Deal.numbered(deal))
    )


def ranks_in(position, slots):
    return tuple(position.deal.codes[slot][0] if position.left >> slot & 1 else "-" for slot in slots)


def shown_by(position):
    """The pyramid, the waste, the stock and the reserve, as a `Reading` has them."""
    waste, stock = (code and code[0] for code in _tops(position))
    reserve = ranks_in(position, range(28, 28 + position.rules.layout.reserve.bit_count()))
    return ranks_in(position, range(28)), waste, stock, reserve


def _tops(position):
    waste, stock, codes = position.piles.wastes[0], position.piles.stock, position.deal.codes
    return codes[waste[-1]] if waste else None, codes[
        stock[0]
    ] if stock and position.rules.open_stock else None


def screenshot(position, look=Look(), deck=None):  # A Look is frozen.
    deck, layout, width = deck or drawn_deck(), position.rules.layout, look.card_width
    height = width * deck["As"].height / deck["As"].width
    across, down = look.across * width, look.down * height
    has_own_row = bool(layout.reserve) or not look.piles_above
    left = (look.size[0] - 6 * across - width) / 2
    top = (look.size[1] - 6 * down - height * (2.2 if has_own_row else 1)) / 2
    below = top + 6 * down + 1.2 * height

    cards = []
    for slot, each in enumerate(layout.slots):
        if position.left >> slot & 1:
            y = top + each.row * down if each.area == "pyramid" else below
            is_covered = position.left & layout.covers[slot]
            cards.append(
                (position.deal.codes[slot], left + each.x * across, y, look.shade if is_covered else 1)
            )
    waste, stock = _tops(position)
    x, y = (left, top) if look.piles_above or layout.reserve else (left + 2.3 * across, below)
    if position.piles.stock:
        cards.append((stock or "back", x, y, 1))
    if waste:
        cards.append((waste, x + (1.1 * width if y == top else 1.4 * across), y, 1))
    return laid_out(cards, look, deck)


def laid_out(cards, look, deck):
    """A table with a line of scores, and on it each card's code at its x and y, with its brightness."""
    picture = _table(look)
    font = ImageFont.load_default(max(12, look.card_width // 4))
    ImageDraw.Draw(picture).text((12, 6), "9:41   Score 275   Time 2:48   Moves 36   Deal A7", "white", font)
    ImageDraw.Draw(picture).text((12, look.size[1] - 6), "Undo   Hint 3   Quit", "black", font, "ld")
    size = look.card_width, round(look.card_width * deck["As"].height / deck["As"].width)
    for code, x, y, brightness in cards:
        card, x, y = deck[code].resize(size, Image.Resampling.LANCZOS), round(x), round(y)
        if look.shadows:
            shadow = Image.new("L", (size[0] + 20, size[1] + 20))
            shadow.paste(110, (10, 11), card)
            picture.paste("black", (x - 10, y - 10), shadow.filter(ImageFilter.BoxBlur(size[0] / 40)))
        picture.paste(ImageEnhance.Brightness(card.convert("RGB")).enhance(brightness), (x, y), card)
    return picture


def _table(look):
    width, height = look.size
    grains = {
        "plain": (1, 1),
        "gradient": (2, 1),
        "felt": (height // 2, width // 2),
        "wood": (height // 5, 6),
    }
    rows, columns = grains.get(look.texture, (height // 40, width // 40))
    channels = 3 if look.texture == "scenery" else 1
    spread = {"plain": 0, "felt": 9, "wood": 18}.get(look.texture, 45)
    colours = np.random.default_rng(width).normal(0, spread, (rows, columns, channels)) + look.table
    return Image.fromarray(colours.clip(0, 255).astype(np.uint8)).resize(look.size, Image.Resampling.BILINEAR)


def saved(picture, kind="PNG", **options):
    picture.save(file := io.BytesIO(), kind, **({"compress_level": 1} if kind == "PNG" else {}) | options)
    return file.getvalue()


def other_game(name, look=Look(size=(1100, 800)), deck=None, seed=1):  # A Look is frozen.
    """A screenshot of Klondike, FreeCell, Golf or TriPeaks, the last with its cards face up or face down."""
    deck, chooser = deck or drawn_deck(), random.Random(seed)
    if "tripeaks" in name:
        rows = [(1.5, 4.5, 7.5), (1, 2, 4, 5, 7, 8), [at + 0.5 for at in range(9)], range(10)]
        spots = [(x, y, y == 3 or name == "open-tripeaks") for y, row in enumerate(rows) for x in row]
    elif name == "klondike":
        hidden = [chooser.randint(0, x) if seed % 2 else x for x in range(7)]
        runs = [hidden[x] + 1 + seed % 2 * chooser.randrange(3) for x in range(7)]
        spots = [(x, y, y >= hidden[x]) for x in range(7) for y in range(runs[x])]
    else:
        columns, depth = {"freecell": (8, 6), "golf": (7, 5)}[name]
        spots = [(x, y, True) for x in range(columns) for y in range(depth - seed % 2 * chooser.randrange(4))]
    across, down = look.across * look.card_width, look.down * look.card_width * (1.4 if "tri" in name else 1)
    codes = chooser.sample(CODES, 52)
    cards = [(codes.pop() if is_up else "back", 30 + x * across, 60 + y * down, 1) for x, y, is_up in spots]
    below = max(y for _, _, y, _ in cards) + 1.7 * look.card_width
    return laid_out(
        [*cards, ("back", 30 + 2 * across, below, 1), (codes.pop(), 30 + 3 * across, below, 1)], look, deck
    )
