"""Play the bots on numbered deals, and print the tables of docs/develop/bots.md.

    python benchmarks/bots.py wins     wins of the winnable deals, and CPU time
    python benchmarks/bots.py scores   mean scores of all deals
    python benchmarks/bots.py grades   wins in each grade
    python benchmarks/bots.py odds     writes the shipped odds.json

It runs on one core. `--results FILE` keeps every game, so that a run can be resumed and the tables can share
their games. Delete the file when a bot changes.
"""

import argparse
import json
import time
from collections.abc import Iterable, Sequence
from pathlib import Path
from statistics import mean
from typing import NamedTuple

from khufu import Deal, Game, Rules, solve
from khufu.cli.options import rules_title
from khufu.coach import GRADES, LEVELS, Rate, choose_move, warm_up
from khufu.coach.dealing.grades import graded_numbers
from khufu.coach.dealing.odds import FIRST_MEASURED_DEAL
from khufu.engine import GAMES

ODDS = Path(__file__).parent.parent / "src" / "khufu" / "coach" / "data" / "odds.json"
RULES = GAMES | {
    "draw-three": Rules.named("pyramid", draw=3),
    "face-down": Rules.named("pyramid", face_down=True),
}
BEYOND_THE_SOLVER = {("king-tut", 1_000_592)}
"""It is not counted as winnable. docs/develop/solver.md names it."""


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
        result = self._known[game, level, number] = play(Game(RULES[game], Deal.numbered(number)), level)
        if self._path:
            with self._path.open("a") as file:
                print(json.dumps([game, level, number, *result]), file=file)
        return result


def play(game: Game, level: str) -> Result:
    times, decisions = [], 0
    while True:
        started = time.process_time()
        move = choose_move(game.view, level)
        times.append(time.process_time() - started)
        if move is None:
            return Result(game.won, game.score, decisions, sum(times), max(times))
        decisions += len(move.cards) != 1 and len(game.legal_moves) > 1
        game.play(move)


def winnable_among(game: str, numbers: range) -> list[int]:
    verdicts = {n: solve(Game(RULES[game], Deal.numbered(n))).verdict for n in numbers}
    unsettled = {(game, number) for number, verdict in verdicts.items() if verdict == "unknown"}
    assert unsettled <= BEYOND_THE_SOLVER, unsettled
    return [number for number, verdict in verdicts.items() if verdict == "winnable"]


def row(*cells: object) -> None:
    print("| " + " | ".join(map(str, cells)) + " |", flush=True)


def wins(results: Results, games: list[str], numbers: range, levels: Sequence[str]) -> None:
    row("Game", "Deals", "Winnable", *map(str.title, levels), "95% interval", "Mean ms", "Slowest ms")
    for game in games:
        winnable = winnable_among(game, numbers)
        played = [results.of(game, level, winnable) for level in levels]
        rates = [Rate(sum(r.won for r in each), len(winnable)) for each in played]
        last = played[-1]
        cost = 1000 * sum(r.seconds for r in last) / sum(r.decisions for r in last)
        row(
            rules_title(RULES[game]),
            f"{len(numbers):,}",
            len(winnable),
            *(f"{each.rate:.1%}" for each in rates),
            f"{rates[-1].low:.1%} to {rates[-1].high:.1%}",
            f"{cost:.1f}",
            f"{1000 * max(r.slowest for r in last):.0f}",
        )


def scores(results: Results, games: list[str], numbers: range) -> None:
    row("Game", *map(str.title, LEVELS))
    for game in games:
        cells = [f"{mean(r.score for r in results.of(game, level, numbers)):.1f}" for level in LEVELS]
        row(rules_title(RULES[game]), *cells)


def grades(results: Results, games: list[str], deals: int) -> None:
    row("Game", *map(str.title, LEVELS))
    for game in games:
        samples = [graded_numbers(game, grade)[:deals] for grade in GRADES]
        cells = [
            " / ".join(f"{100 * mean(r.won for r in results.of(game, level, each)):.0f}" for each in samples)
            for level in LEVELS
        ]
        row(RULES[game].name, *cells)


def odds(results: Results, games: list[str], numbers: range) -> None:
    counts = json.loads(ODDS.read_bytes()) if ODDS.exists() else {}
    for game in games:
        winnable = winnable_among(game, numbers)
        bots = {level: sum(r.won for r in results.of(game, level, winnable)) for level in LEVELS}
        counts[game] = {"deals": len(numbers), "winnable": len(winnable), "bots": bots}
        print(game, counts[game], flush=True)
    ODDS.write_text(json.dumps(counts, indent=2) + "\n", encoding="utf-8", newline="\n")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("table", choices=["wins", "scores", "grades", "odds"])
    parser.add_argument("--game", choices=RULES, action="append", help="every game unless given")
    parser.add_argument("--deals", type=int, default=1000, help="how many deals, or how many of each grade")
    parser.add_argument("--first", type=int, default=FIRST_MEASURED_DEAL, help="give 1 while tuning a bot")
    parser.add_argument("--results", type=Path)
    parser.add_argument("--bot", choices=LEVELS, action="append", help="for wins; every bot unless given")
    options = parser.parse_args()
    results, games = Results(options.results), options.game or list(RULES)
    plain = [game for game in games if game in GAMES]
    numbers = range(options.first, options.first + options.deals)
    warm_up()
    if options.table == "wins":
        wins(results, games, numbers, options.bot or LEVELS)
    elif options.table == "scores":
        scores(results, games, numbers)
    elif options.table == "grades":
        grades(results, plain, options.deals)
    else:
        odds(results, plain, numbers)


if __name__ == "__main__":
    main()
