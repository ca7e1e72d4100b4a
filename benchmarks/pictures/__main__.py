"""How well screenshots are read, and at what cost.

    python -m benchmarks.pictures [--decks FOLDER] [--screens FOLDER]... [--each 20]

`--decks` has a folder for each deck, with `As.png`, `Td.png` and so on, and `back.png`. Pictures of games are
composed from them. `--screens` has real screenshots, each beside a `.txt` with its position. One with no
`.txt` must be refused.
"""

import argparse
import random
import re
import statistics
import subprocess
import sys
import time
from collections import Counter
from pathlib import Path

from PIL import Image

from khufu.pictures import PictureError, read_picture
from khufu.pictures.marks import find_marks
from tests.support.screenshots import (
    CODES,
    DESKTOP,
    PHONE,
    RANKS,
    Look,
    drawn_deck,
    other_game,
    played,
    saved,
    screenshot,
    shown_by,
)

SIZES = (PHONE, (750, 1334), (1170, 2532), (2400, 1080), DESKTOP, (1366, 768), (1280, 800), (2560, 1440))
GAMES = ("pyramid", "pyramid", "open-stock", "pharaoh")
TEXTURES = ("plain", "gradient", "felt", "wood", "scenery")
OTHER_GAMES = ("klondike", "freecell", "golf", "tripeaks", "open-tripeaks")
SMALLEST_RANK = 10
MEASURE = """
import sys, time
from khufu.pictures import read_picture
data = sys.stdin.buffer.read()
for name in ("first", "second"):
    start = time.process_time()
    read_picture(data)
    print(f"{name} reading {time.process_time() - start:.2f} s of CPU,", end=" ")
print("peak memory", next(line for line in open("/proc/self/status") if "VmHWM" in line).split()[1], "kB")
"""


def rank_share(deck):
    """The height of a deck's ranks, as a share of a card's width."""
    shares = []
    for code in CODES[7:36:4]:
        card = Image.new("L", (1200, 400), 128)
        card.paste(
            deck[code].resize((200, 200 * deck[code].height // deck[code].width)).convert("L"), (50, 50)
        )
        both = [find_marks(each) for each in (card, card.point(lambda value: 255 - value))]
        marks = [each for marks in both for each in zip(marks.sureness, marks.boxes[:, 2], strict=True)]
        shares += [max(marks)[1] / 200] if marks else []
    return statistics.median(shares)


def composed(deck, count, seed):
    """Files, each with its position. A fifth have the smallest ranks, and none has smaller."""
    chooser, share, shape = random.Random(seed), rank_share(deck), deck["As"].height / deck["As"].width
    smallest = round(SMALLEST_RANK / share + 0.5)
    for number in range(count):
        position = played(
            chooser.randint(1, 10**6), chooser.choice(GAMES), number % 2 * chooser.randint(5, 70)
        )
        for size in chooser.sample(SIZES, len(SIZES)):
            across, down = chooser.uniform(1, 1.15 if size[0] < size[1] else 1.5), chooser.uniform(0.3, 0.6)
            down = max(down, 1.9 * share / shape)
            widest = int(min(size[0] / (6 * across + 1.2), (size[1] - 90) / shape / (6 * down + 2.2)))
            if widest >= smallest:
                break
        width = smallest if number % 5 == 4 else max(smallest, round(widest * chooser.uniform(0.8, 1)))
        look = Look(
            size=size,
            card_width=width,
            across=across,
            down=down,
            shade=chooser.choice((1, 1, 0.85, 0.7, 0.55)),
            table=tuple(chooser.randrange(220) for _ in "RGB"),
            texture=chooser.choice(TEXTURES),
            shadows=chooser.random() < 0.5,
            piles_above=chooser.random() < 0.4,
        )
        picture = screenshot(position, look, deck)
        data = saved(picture) if number % 4 < 2 else saved(picture, "JPEG", quality=chooser.randint(60, 92))
        yield data, position


def ranks_of(reserve):
    return sorted(rank for rank in reserve if rank != "-")


def tally(data, pyramid, waste, stock, reserve):
    """A refused picture counts as 28 wrong places, and as no error that could have been marked."""
    counts = Counter(pictures=1, places=28)
    try:
        reading = read_picture(data)
    except PictureError:
        return counts + Counter(refused=1)
    wrong = {slot for slot in range(28) if reading.pyramid[slot] != pyramid[slot]}
    has_piles = (reading.waste, reading.stock, ranks_of(reading.reserve)) == (waste, stock, ranks_of(reserve))
    return counts + Counter(
        right=28 - len(wrong),
        whole=not wrong,
        errors=len(wrong),
        marked=len(wrong & set(reading.doubtful)),
        needless=len(set(reading.doubtful) - wrong),
        beside=has_piles,
        piles_unmarked=not has_piles and not reading.doubtful_beside,
    )


def is_refused(data):
    return bool(tally(data, "-" * 28, None, None, ())["refused"])


def report(name, counts):
    pictures = counts["pictures"]
    print(
        f"| {name} | {pictures} | {counts['right'] / counts['places']:.2%} | {counts['whole']} |"
        f" {counts['refused']} | {counts['marked']} of {counts['errors']} |"
        f" {counts['needless'] / pictures:.1f} | {counts['beside']} |",
        flush=True,
    )


def measure_decks(folder, each, seed, keep):
    total = Counter()
    for place in sorted(folder.iterdir()):
        deck = {code: Image.open(place / f"{code}.png").convert("RGBA") for code in [*CODES, "back"]}
        counts = Counter()
        for number, (data, position) in enumerate(composed(deck, each, place.name + seed)):
            counts += (one := tally(data, *shown_by(position)))
            if keep and not (one["whole"] and one["beside"]):
                (keep / f"{place.name}-{number}").write_bytes(data)
        report(place.name, counts)
        total += counts
        for number, name in enumerate(OTHER_GAMES, total["others"]):
            picture = other_game(name, Look((1500, 1000), 110), deck, number)
            total.update(others=1, others_refused=is_refused(saved(picture)))
    report("All decks", total)
    print(f"{total['others_refused']} of {total['others']} pictures of other games are refused.")
    print(f"{total['piles_unmarked']} pictures have wrong piles and no mark on them.")


def labelled(text):
    """The ranks of a `.txt`: seven whole rows, and then a line for each pile."""
    text = re.sub(r"\n {10}(?=.*\nStock:)", " ", text).replace("10", "T")  # A long waste takes two lines.
    lines = [line.split() for line in text.splitlines() if line and line[0] != "#"]
    piles = {words[0]: [word[0] for word in words[1:] if word[0] in RANKS] for words in lines[7:]}
    waste, stock = piles.get("Waste:") or [None], piles.get("Stock:") or [None]
    return [word[0] for row in lines[:7] for word in row], waste[-1], stock[0], piles.get("Reserve:", ())


def measure_screens(folder):
    counts = Counter()
    for file in sorted(set(folder.iterdir()) - {*folder.glob("*.txt"), *folder.glob("*.md")}):
        if file.with_suffix(".txt").exists():
            counts += (one := tally(file.read_bytes(), *labelled(file.with_suffix(".txt").read_text())))
            if not (one["whole"] and one["beside"]):
                print(f"{file.name} is misread.")
        else:
            print(f"{file.name} has no pyramid. Refused: {is_refused(file.read_bytes())}.")
    report(folder.name, counts)


def measure_cost():
    for texture in ("gradient", "felt"):
        data = saved(screenshot(played(1), Look(PHONE, 140, texture=texture), drawn_deck()))
        print(f"1080×2400 on {texture}:", end=" ", flush=True)
        subprocess.run([sys.executable, "-c", MEASURE], input=data, check=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--decks", type=Path)
    parser.add_argument("--screens", type=Path, action="append", default=[])
    parser.add_argument("--each", type=int, default=20, help="pictures for each deck")
    parser.add_argument("--seed", default="", help="another word composes other pictures")
    parser.add_argument("--keep", type=Path, help="a folder for the composed pictures that were misread")
    asked = parser.parse_args()
    print(
        "| | Pictures | Places right | Wholly right | Refused | Errors marked | False marks | Piles right |"
    )
    if asked.decks:
        measure_decks(asked.decks, asked.each, asked.seed, asked.keep)
    for folder in asked.screens:
        measure_screens(folder)
    measure_cost()
    print(f"{time.process_time():.0f} s of CPU in all")


if __name__ == "__main__":
    main()
