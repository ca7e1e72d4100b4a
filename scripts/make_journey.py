"""Add the chapters and side levels that the Journey lacks. docs/develop/methods.md has the method.

A released level never changes, so the chapters that are already in the file are left as they are.
"""

import json
import time
from collections.abc import Iterator, Sequence
from itertools import cycle
from pathlib import Path
from random import Random
from typing import NamedTuple

from khufu import Rules
from khufu.coach.dealing.goal_play import FairPlayer, mixed_players
from khufu.coach.dealing.journey import SIDE
from khufu.coach.dealing.ladder import ladder_of
from khufu.coach.dealing.level_making import SHORT_TASKS, Measured, Panel, Task, level_near
from khufu.common import Json

DATA = Path(__file__).parent.parent / "src" / "khufu" / "coach" / "data" / "journey.json"
SIDE_DATA = DATA.with_name("side_levels.json")
LEVELS_A_CHAPTER = 10
MIXED = Panel(mixed_players(16), near_enough=0.05)
EXPERTS = Panel([FairPlayer("expert", seed=seed, effort=0.1) for seed in range(6)], 0.17, are_experts=True)


class Chapter(NamedTuple):
    """Its levels take the rules and tasks in turn. `shares` of the `panel` should meet its first and last."""

    rules: Sequence[Rules]
    tasks: Sequence[Task]
    shares: tuple[float, float]
    panel: Panel = MIXED


FIRST_STEPS = [
    Task("points", [50]),
    Task("rank", [3]),
    Task("points", [125]),
    Task("rank", [4]),
    Task("points", [300]),
    Task("boards", [1], 2),
    Task("rank", [6], 2),
    Task("points", [1000], 2),
    Task("moves", range(50, 80, 5)),
    Task("boards", [1]),
]
LONG = [
    Task("points", range(500, 3100, 100), 2),
    Task("boards", [1]),
    Task("rank", range(7, 14), 2),
    Task("moves", range(30, 90, 5)),
    Task("boards", [2, 3], 2),
    Task("points", range(1000, 3100, 100), 3),
    Task("rank", range(4, 10)),
]
HARDEST = [Task("boards", [1, 2]), Task("points", range(1500, 4100, 100), 2), Task("rank", range(6, 13))]

named = Rules.named
CHAPTERS = [
    Chapter([named("pyramid")], FIRST_STEPS, (1, 0.92)),
    Chapter([named("tuts-tomb")], SHORT_TASKS, (0.92, 0.84)),
    Chapter([named("open-stock")], SHORT_TASKS, (0.84, 0.76)),
    Chapter([named("giza")], SHORT_TASKS, (0.76, 0.66)),
    Chapter([named("apophis")], SHORT_TASKS, (0.66, 0.57)),
    Chapter([named("pyramid", covered_partner=True)], LONG, (0.57, 0.48)),
    Chapter([named("king-tut"), named("pyramid", draw=3)], SHORT_TASKS, (0.48, 0.39)),
    Chapter([named("triangle"), named("relaxed", open_stock=True)], LONG, (0.39, 0.3)),
    Chapter([named("relaxed"), named("standard"), named("open-stock", passes=1)], LONG, (0.3, 0.21)),
    Chapter([named("pyramid", face_down=True), named("open-stock", face_down=True)], LONG, (0.21, 0.13)),
    Chapter([named("pharaoh"), named("open-stock", clear_all=True)], LONG, (0.12, 0.04)),
    Chapter(
        [named("pharaoh"), named("standard"), named("relaxed", face_down=True), named("relaxed")],
        HARDEST,
        (0.6, 0.2),
        EXPERTS,
    ),
]

SIDE_LEVELS = [
    (1, Task("points", [125]), 1),
    (1, Task("rank", [4]), 0.95),
    (2, Task("points", [300]), 0.9),
    (2, Task("boards", [1]), 0.85),
    (3, Task("points", range(400, 750, 50)), 0.8),
    (3, Task("moves", range(30, 60, 2)), 0.7),
]
"""Each one's chapter, its task, and the share who should meet it. All are on Pharaoh's gentlest deals."""


def levels_of(chapter: Chapter, dice: Random) -> Iterator[Measured]:
    first, last = chapter.shares
    for at, rules, task in zip(range(LEVELS_A_CHAPTER), cycle(chapter.rules), cycle(chapter.tasks)):
        yield level_near(
            first + (last - first) * at / (LEVELS_A_CHAPTER - 1), rules, task, chapter.panel, dice
        )


def write(path: Path, levels: list[Json]) -> None:
    lines = (json.dumps(level, separators=(",", ":")) for level in levels)
    path.write_text("[\n" + ",\n".join(lines) + "\n]\n", encoding="utf-8", newline="\n")


def add_side_levels() -> None:
    levels = json.loads(SIDE_DATA.read_bytes()) if SIDE_DATA.exists() else []
    gentlest = ladder_of("pharaoh")[0].numbers
    for number, (chapter, task, aim) in list(enumerate(SIDE_LEVELS, SIDE + 1))[len(levels) :]:
        gentle = task._replace(numbers=gentlest)
        share, level = level_near(aim, named("pharaoh"), gentle, MIXED, Random(number))
        levels.append({"id": number, "chapter": chapter} | level.to_json())
        write(SIDE_DATA, levels)
        print(f"Side level {number - SIDE}: {share:.2f}", flush=True)


def add_chapters() -> None:
    levels = json.loads(DATA.read_bytes()) if DATA.exists() else []
    for number, chapter in list(enumerate(CHAPTERS, 1))[len(levels) // LEVELS_A_CHAPTER :]:
        made = sorted(levels_of(chapter, Random(number)), key=lambda each: -each.share)
        for _, level in made:
            levels.append({"id": len(levels) + 1, "chapter": number} | level.to_json())
        write(DATA, levels)
        print(
            f"Chapter {number}:",
            *(f"{share:.2f}" for share, _ in made),
            f"({time.process_time():.0f} s)",
            flush=True,
        )


if __name__ == "__main__":
    add_chapters()
    add_side_levels()
