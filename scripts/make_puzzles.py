"""Make the puzzles that Khufu ships. docs/develop/methods.md has the commands and the method.

A released puzzle keeps its id and its cards. So where the file has puzzles already, only their ideas and
reasons are renewed, which is needed whenever the coach's words change.
"""

import json
import time
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import cycle, zip_longest
from pathlib import Path
from random import Random
from typing import NamedTuple

from khufu import Deal, Game, Move, View
from khufu.coach.bots.simple import casual_move, steady_move
from khufu.coach.bots.student import student_move
from khufu.coach.dealing.puzzle_difficulty import difficulty_of
from khufu.coach.dealing.puzzle_making import explained, is_lost, puzzles_in
from khufu.coach.dealing.puzzles import DATA, Kind, PuzzleView, pack, start_of, unpack
from khufu.engine import Position

FIRST_DEAL = 10_000_001
"""Far above those that are dealt for play, so that a puzzle gives no game away."""
MOST_TO_CLEAR = 280
"""Of one game."""
SIMPLE = (partial(casual_move, seed=0), steady_move)
ALL = (*SIMPLE, lambda position: student_move(View.of(position).imagine()))


class Source(NamedTuple):
    """The `bots` take turns at so many `deals`, of which the best puzzles are `kept`."""

    game: str
    bots: Sequence[Callable[[Position], Move]]
    deals: int
    kept: int
    kinds: Sequence[Kind] = ("clear", "choose")


SOURCES = (
    Source("pyramid", ALL, 30_000, 640),
    Source("pharaoh", ALL, 17_000, 460),
    Source("giza", SIMPLE, 1_500, 100, ["choose"]),
)


def found_in(source: Source) -> Iterator[PuzzleView]:
    for number, bot in zip(range(FIRST_DEAL, FIRST_DEAL + source.deals), cycle(source.bots)):
        playing = Game(source.game, Deal.numbered(number))
        # The solver chooses no move. It only ends a game that can bring no more puzzles.
        while not playing.over and not is_lost(playing.position):
            playing.play(bot(playing.position))
        yield from puzzles_in(playing)


def spread(found: list[PuzzleView], count: int, used: set[object]) -> list[PuzzleView]:
    """Takes each idea in turn, with a pair and with a draw as the answer, and no deal twice."""
    groups = defaultdict(list)
    # A choice among more moves is harder to guess.
    for puzzle in sorted(found, key=lambda each: -len(each["wrong"])):
        groups[puzzle["idea"], "+" in puzzle["solution"][0]].append(puzzle)
    in_turn = (puzzle for row in zip_longest(*sorted(groups.values(), key=len)) for puzzle in row if puzzle)
    chosen = []
    for puzzle in in_turn:
        if len(chosen) < count and puzzle["deal"] not in used:
            used.add(puzzle["deal"])
            chosen.append(puzzle)
    return chosen


def made() -> list[PuzzleView]:
    chosen = []
    for source in SOURCES:
        found, used = list(found_in(source)), set()
        for kind in source.kinds:
            count = MOST_TO_CLEAR if kind == "clear" else source.kept - len(used)
            chosen += spread([each for each in found if each["kind"] == kind], count, used)
        print(f"{source.game}: {len(found)} found ({time.process_time():.0f} s)", flush=True)
    Random(0).shuffle(chosen)
    return [
        each | {"id": str(number), "difficulty": difficulty_of(each)} for number, each in enumerate(chosen, 1)
    ]


def main() -> None:
    path = Path(str(DATA))
    kept = unpack(json.loads(path.read_bytes())) if path.exists() else []
    puzzles = [explained(each, start_of(each)) for each in kept] or made()
    parts = (
        f'"{name}":[\n'
        + ",\n".join(json.dumps(row, separators=(",", ":"), ensure_ascii=False) for row in rows)
        + "\n]"
        for name, rows in pack(puzzles).items()
    )
    path.write_text("{" + ",\n".join(parts) + "}\n", encoding="utf-8", newline="\n")
    for figure in ("game", "kind", "idea"):
        print(dict(Counter(each[figure] for each in puzzles)))
    print(f"{len(puzzles)} puzzles ({time.process_time():.0f} s)")


if __name__ == "__main__":
    main()
