"""A level: a challenge with its proof, and the stars that it gives."""

from dataclasses import asdict, dataclass
from typing import Any

from khufu.engine.deals import Deal
from khufu.engine.rules import Rules
from khufu.engine.runs import Challenge, Goal, Run


@dataclass(frozen=True)
class Level(Challenge):
    """`proof` has the moves of each board played, and meets the goal in at most `par` moves."""

    goal: Goal
    par: int
    proof: tuple[tuple[str, ...], ...]

    def stars(self, run: Run, *, assisted: bool) -> int:
        return run.stars(self.par, assisted=assisted)

    def to_json(self) -> dict[str, Any]:
        return {
            "game": self.rules.game,
            "house": self.rules.house_rules,
            "deals": [deal.number or str(deal) for deal in self.deals],
            "allowance": self.allowance,
            "goal": asdict(self.goal),
            "par": self.par,
            "proof": [list(moves) for moves in self.proof],
        }

    @staticmethod
    def from_json(level: dict[str, Any]) -> "Level":
        return Level(
            Rules.named(level["game"], **level["house"]),
            tuple(Deal.parse(str(deal)) for deal in level["deals"]),
            level["allowance"],
            Goal(**level["goal"]),
            level["par"],
            tuple(map(tuple, level["proof"])),
        )
