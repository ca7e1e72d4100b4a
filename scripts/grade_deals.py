"""Write the graded deal numbers that ship with Khufu: `python scripts/grade_deals.py [GAME ...]`.

Each game's first winnable deals are ranked by how often fair players win them, and cut into equal grades.
The default game also lists the easy deals that suit a newcomer.
"""

import json
import sys
from itertools import count, islice
from pathlib import Path

from khufu import Deal, Rules
from khufu.coach.dealing.grades import GRADES, fair_wins
from khufu.coach.dealing.winnable import winnable_among
from khufu.engine import DEFAULT_GAME, GAMES, Position

DATA = Path(__file__).parent.parent / "src" / "khufu" / "coach" / "data" / "grades.json"
DEALS_A_GRADE = 1_000


def is_forgiving(number: int) -> bool:
    """It opens with a pair, and whoever draws only when there is nothing to take wins, whatever they take."""
    start = Position.start(Rules.named(DEFAULT_GAME), Deal.numbered(number))
    if not any(len(move.cards) == 2 for move in start.legal_moves):
        return False
    waiting, seen = [start], set()
    while waiting:
        position = waiting.pop()
        moment = position.left, position.piles, position.pass_number
        if position.won or moment in seen:
            continue
        seen.add(moment)
        if not (moves := position.legal_moves):
            return False
        waiting += map(position.play, [move for move in moves if move.cards] or moves)
    return True


def graded(rules: Rules) -> dict[str, object]:
    winnable = winnable_among(rules, map(Deal.numbered, count(1)))
    wins = {deal.number: fair_wins(rules, deal) for deal in islice(winnable, len(GRADES) * DEALS_A_GRADE)}
    ranked = sorted(wins.values(), reverse=True)
    least = {grade: ranked[(at + 1) * DEALS_A_GRADE - 1] for at, grade in enumerate(GRADES)}
    # The hardest grade takes any deal, and alone takes those that no fair player won.
    least = {grade: max(1, least[grade]) for grade in GRADES[:-1]} | {GRADES[-1]: 0}
    grades = {number: next(grade for grade in GRADES if won >= least[grade]) for number, won in wins.items()}
    lists = {each: [n for n in grades if grades[n] == each] for each in GRADES}
    if rules.game == DEFAULT_GAME:
        lists["forgiving"] = list(filter(is_forgiving, lists["easy"]))
    return {"least_wins": least} | lists


def main() -> None:
    games = json.loads(DATA.read_bytes())
    games |= {game: graded(Rules.named(game)) for game in sys.argv[1:] or GAMES}
    lines = [f'"{game}":{json.dumps(lists, separators=(",", ":"))}' for game, lists in games.items()]
    DATA.write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
