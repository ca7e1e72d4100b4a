"""Play the bots on numbered deals, and print the tables of docs/bots.md.

    python benchmarks/bots.py levels   [--deals 1000] [--baseline PROGRAM]   wins, scores and CPU time
    python benchmarks/bots.py grades   [--deals 200]                         wins in each grade
    python benchmarks/bots.py odds     [--deals 2000]                        writes the shipped odds.json

It runs on one core. `--results FILE` keeps every game, so that a run can be resumed and the three can share
their games. Delete the file when a bot changes.
"""

import argparse
import json
import subprocess
import time
from collections.abc import Iterable
from pathlib import Path
from statistics import mean
from typing import NamedTuple

from khufu import Deal, Game, solve
from khufu.coach import GRADES, LEVELS, choose_move, warm_up
from khufu.coach.grades import graded_numbers
from khufu.engine import GAMES, View

ODDS = Path(__file__).parent.parent / "src" / "khufu" / "coach" / "data" / "odds.json"


class Result(NamedTuple):
    won: bool
    score: int
    decisions: int
    """Moves with no free king and more than one to choose from."""
    seconds: float
    slowest: float


class Results:
    def __init__(self, path: Path | None) -> None:
        self._path = path
        rows = map(json.loads, path.read_text().splitlines()) if path and path.exists() else ()
        self._known = {tuple(row[:3]): Result(*row[3:]) for row in rows}

    def of(self, game: str, level: str, numbers: Iterable[int]) -> list[Result]:
        return [self._known.get((game, level, n)) or self._play(game, level, n) for n in numbers]

    def _play(self, game: str, level: str, number: int) -> Result:
        result = self._known[game, level, number] = play(Game(game, Deal.numbered(number)), level)
        if self._path:
            with self._path.open("a") as file:
                print(json.dumps([game, level, number, *result]), file=file)
        return result


def play(game: Game, level: str) -> Result:
    times, decisions = [], 0
    while True:
        started = time.process_time()
        move = choose_move(View.of(game.position), level)
        times.append(time.process_time() - started)
        if move is None:
            return Result(game.won, game.score, decisions, sum(times), max(times))
        decisions += len(move.cards) != 1 and len(game.legal_moves) > 1
        game.play(move)


def winnable_among(game: str, deals: int) -> list[int]:
    verdicts = {n: solve(Game(game, Deal.numbered(n))).verdict for n in range(1, deals + 1)}
    assert "unknown" not in verdicts.values()
    return [number for number, verdict in verdicts.items() if verdict == "winnable"]


def greedy_score(program: str | None, game: str, deals: int) -> str:
    rules = GAMES[game]
    if not program or rules.open_stock or rules.passes is None:
        return "–"
    typed = "".join(f"{Deal.numbered(number)}\n" for number in range(1, deals + 1))
    scores = subprocess.run(
        [program, game, "greedy"], input=typed, text=True, capture_output=True, check=True
    )
    return f"{mean(map(int, scores.stdout.split())):.1f}"


def row(*cells: object) -> None:
    print("| " + " | ".join(map(str, cells)) + " |", flush=True)


def levels(results: Results, games: list[str], deals: int, baseline: str | None) -> None:
    row("Game", "Winnable", *map(str.title, LEVELS), "Greedy", "Expert's ms a decision", "Slowest, ms")
    for game in games:
        winnable = len(winnable_among(game, deals))
        played = {level: results.of(game, level, range(1, deals + 1)) for level in LEVELS}
        cells = [
            f"{sum(r.won for r in each) / max(winnable, 1):.1%} ({mean(r.score for r in each):.1f})"
            for each in played.values()
        ]
        expert = played["expert"]
        cost = 1000 * sum(r.seconds for r in expert) / sum(r.decisions for r in expert)
        slowest = 1000 * max(r.slowest for r in expert)
        greedy = greedy_score(baseline, game, deals)
        row(GAMES[game].name, winnable, *cells, greedy, f"{cost:.1f}", f"{slowest:.0f}")


def grades(results: Results, games: list[str], deals: int) -> None:
    row("Game", *map(str.title, LEVELS))
    for game in games:
        samples = [graded_numbers(game, grade)[:deals] for grade in GRADES]
        cells = [
            " / ".join(f"{100 * mean(r.won for r in results.of(game, level, each)):.0f}" for each in samples)
            for level in LEVELS
        ]
        row(GAMES[game].name, *cells)


def odds(results: Results, games: list[str], deals: int) -> None:
    counts = json.loads(ODDS.read_bytes()) if ODDS.exists() else {}
    for game in games:
        numbers = winnable_among(game, deals)
        bots = {level: sum(r.won for r in results.of(game, level, numbers)) for level in LEVELS}
        counts[game] = {"deals": deals, "winnable": len(numbers), "bots": bots}
        print(game, counts[game], flush=True)
    ODDS.write_text(json.dumps(counts, indent=2) + "\n", encoding="utf-8", newline="\n")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("table", choices=["levels", "grades", "odds"])
    parser.add_argument("--game", choices=GAMES, action="append", help="every game unless given")
    parser.add_argument("--deals", type=int, help="how many deals, or how many of each grade")
    parser.add_argument("--results", type=Path)
    parser.add_argument("--baseline", help="a program that prints a greedy player's score for each deal")
    options = parser.parse_args()
    results, games = Results(options.results), options.game or list(GAMES)
    warm_up()
    if options.table == "levels":
        levels(results, games, options.deals or 1000, options.baseline)
    elif options.table == "grades":
        grades(results, games, options.deals or 200)
    else:
        odds(results, games, options.deals or 2000)


if __name__ == "__main__":
    main()
