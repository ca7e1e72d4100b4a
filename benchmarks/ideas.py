"""What the named ideas are worth: `python -m benchmarks.ideas [--deals N] [--game G] [--write]`.

The student bot plays the same winnable deals with every idea, and then without each in turn. `--write` keeps
the counts for the rules pages.
"""

import json
from argparse import ArgumentParser
from collections.abc import Collection, Sequence
from itertools import count, islice
from pathlib import Path

from khufu import Deal, Game, solve
from khufu.coach import Rate
from khufu.coach.bots.student import student_move
from khufu.coach.dealing.odds import FIRST_MEASURED_DEAL
from khufu.coach.ideas import IDEAS, ideas_for
from khufu.engine import GAMES

WORTH = Path(__file__).parent.parent / "src" / "khufu" / "coach" / "data" / "ideas.json"


def wins(name: str, deals: Sequence[Deal], ideas: Collection[str]) -> int:
    won = 0
    for deal in deals:
        game = Game(name, deal)
        while not (game.over or game.position.stuck):
            moves = game.legal_moves
            game.play(student_move(game.view.imagine(), ideas) if len(moves) > 1 else moves[0])
        won += game.won
    return won


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=1000, help="how many winnable deals")
    parser.add_argument("--game", choices=GAMES, action="append", help="Pyramid and Pharaoh unless given")
    parser.add_argument("--write", action="store_true")
    asked = parser.parse_args()
    counts = json.loads(WORTH.read_bytes())
    for name in asked.game or ["pharaoh", "pyramid"]:
        numbered = map(Deal.numbered, count(FIRST_MEASURED_DEAL))
        deals = list(islice((deal for deal in numbered if solve(Game(name, deal)).moves), asked.deals))
        whole = Rate(wins(name, deals, IDEAS), len(deals))
        print(f"{name}: {whole.rate:.1%} ({whole.low:.1%} to {whole.high:.1%}) with every idea", flush=True)
        without = {}
        for idea in ideas_for(GAMES[name]):
            without[idea.id] = wins(name, deals, IDEAS.keys() - {idea.id})
            print(f"  {without[idea.id] / len(deals):.1%} without {idea.id}", flush=True)
        counts[name] = {"deals": len(deals), "wins": round(whole.rate * len(deals)), "without": without}
        if asked.write:
            WORTH.write_text(json.dumps(counts, indent=2) + "\n", encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
