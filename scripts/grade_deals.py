"""Write the graded deal numbers that ship with Khufu: `python scripts/grade_deals.py`.

Each game's first winnable deals are ranked by how often fair players win them, and cut into equal grades.
"""

import json
from itertools import count, islice
from pathlib import Path

from khufu import Deal, Game, Rules, solve
from khufu.coach.grades import GRADES, fair_wins
from khufu.engine import GAMES

DATA = Path(__file__).parent.parent / "src" / "khufu" / "coach" / "data" / "grades.json"
DEALS_A_GRADE = 1_000


def graded(rules: Rules) -> dict[str, object]:
    deals = map(Deal.numbered, count(1))
    winnable = (deal for deal in deals if solve(Game(rules, deal)).verdict == "winnable")
    wins = {deal.number: fair_wins(rules, deal) for deal in islice(winnable, len(GRADES) * DEALS_A_GRADE)}
    ranked = sorted(wins.values(), reverse=True)
    least = {grade: ranked[(at + 1) * DEALS_A_GRADE - 1] for at, grade in enumerate(GRADES)}
    # The hardest grade takes any deal, and alone takes those that no fair player won.
    least = {grade: max(1, least[grade]) for grade in GRADES[:-1]} | {GRADES[-1]: 0}
    grades = {number: next(grade for grade in GRADES if won >= least[grade]) for number, won in wins.items()}
    return {"least_wins": least} | {each: [n for n in grades if grades[n] == each] for each in GRADES}


def main() -> None:
    lines = [f'"{game}":{json.dumps(graded(rules), separators=(",", ":"))}' for game, rules in GAMES.items()]
    DATA.write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
