"""Write the ladders that ship with Khufu: `python -m scripts.make_ladders [GAME ...]`.

It finds the steps below Easy, and halves Easy and Medium. docs/develop/bots.md has the method.
"""

import json
import sys
import time
from itertools import islice
from math import inf
from pathlib import Path

from khufu import Deal, Rules
from khufu.coach.dealing.grades import GRADES, fair_wins, graded_numbers
from khufu.engine import GAMES
from scripts.casual_games import gentle_deals

DATA = Path(__file__).parent.parent / "src" / "khufu" / "coach" / "data" / "ladders.json"
DEALS_A_STEP = 520
FIRST_NUMBER = 100_001
"""Past every graded deal."""
GAMES_TO_HALVE = 500
LEAST_SHARES = {
    "pyramid": (0.85, 0.7, 0.55),
    "pharaoh": (0.5, 0.3, 0.12),
    "standard": (0.5, 0.35, 0.2),
    "relaxed": (0.65, 0.5, 0.35),
    "tuts-tomb": (1, 0.98, 0.95),
    "giza": (0.5, 0.3, 0.12),
    "open-stock": (0.85, 0.7, 0.55),
    "apophis": (0.8, 0.65, 0.5),
    "king-tut": (0.5, 0.3, 0.12),
    "triangle": (0.88, 0.8, 0.7),
}
"""How often a casual player wins each deal of a step. The first is as high as a minute's search allows."""


def gentle_steps(rules: Rules) -> list[list[int]]:
    steps, too_gentle = [], inf
    for least in LEAST_SHARES[rules.game]:
        numbers = (n for n, share in gentle_deals(rules, FIRST_NUMBER, least) if share < too_gentle)
        steps.append(list(islice(numbers, DEALS_A_STEP)))
        too_gentle = least
    return steps


def easier_half(rules: Rules, grade: str) -> list[int]:
    numbers = graded_numbers(rules.game, grade)
    ranked = sorted(numbers, key=lambda n: -fair_wins(rules, Deal.numbered(n), games=GAMES_TO_HALVE))
    return sorted(ranked[: len(ranked) // 2])


def main() -> None:
    games = json.loads(DATA.read_bytes()) if DATA.exists() else {}
    for rules in map(Rules.named, sys.argv[1:] or GAMES):
        halves = {grade: easier_half(rules, grade) for grade in GRADES[:-1]}
        games[rules.game] = {"gentle": gentle_steps(rules), "easier_half": halves}
        lines = [f'"{game}":{json.dumps(lists, separators=(",", ":"))}' for game, lists in games.items()]
        DATA.write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="utf-8", newline="\n")
        last = games[rules.game]["gentle"][0][-1]
        print(f"{rules.name}: searched to deal {last:,} ({time.process_time():.0f} s)", flush=True)


if __name__ == "__main__":
    main()
