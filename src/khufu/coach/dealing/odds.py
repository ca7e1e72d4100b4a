"""How many deals can be won, and how many each bot wins."""

import json
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from math import sqrt
from typing import NamedTuple

from khufu.coach.bots.levels import Bot, play_out
from khufu.engine import Deal, Game, Rules
from khufu.solver import Verdict, solve

FIRST_MEASURED_DEAL = 1_000_001
"""The shipped odds come from this deal and the next ones, on which no bot is ever tuned."""
_Z = 1.959964  # 95% of a normal distribution lies within this many standard deviations.


@dataclass(frozen=True, slots=True)
class Rate:
    """A share of all deals, from 0 to 1, with Wilson's 95% confidence interval from `low` to `high`."""

    wins: int
    deals: int

    @property
    def rate(self) -> float:
        return self.wins / self.deals

    @property
    def low(self) -> float:
        wins, deals = self.wins, self.deals
        spread = _Z * sqrt(wins * (deals - wins) / deals + _Z**2 / 4)
        return (wins + _Z**2 / 2 - spread) / (deals + _Z**2) if wins else 0.0

    @property
    def high(self) -> float:
        return 1 - Rate(self.deals - self.wins, self.deals).low


@dataclass(frozen=True, slots=True)
class GameOdds:
    """`winnable` is with every card known. `bots`, by name, do not peek. All are on the same deals."""

    winnable: Rate
    bots: Mapping[str, Rate]
    undecided: int = 0
    """The deals that neither the solver nor a bot settled, which are not counted as winnable."""


class Trial(NamedTuple):
    verdict: Verdict
    winners: frozenset[str]


@cache
def measured_odds() -> dict[str, GameOdds]:
    """The shipped measurements, by game id, for every plain game and every level."""
    counts = json.loads((files("khufu.coach") / "data" / "odds.json").read_bytes())
    return {
        game: GameOdds(
            Rate(row["winnable"], row["deals"]),
            {level: Rate(wins, row["deals"]) for level, wins in row["bots"].items()},
        )
        for game, row in counts.items()
    }


def try_deal(rules: Rules, deal: Deal, bots: Mapping[str, Bot], seed: int = 0) -> Trial:
    verdict = solve(Game(rules, deal)).verdict
    # No bot wins a deal that cannot be won, so those need not be played.
    playing = () if verdict == Verdict.UNWINNABLE else bots
    winners = frozenset(name for name in playing if play_out(Game(rules, deal), bots[name], seed=seed).won)
    return Trial(Verdict.WINNABLE if winners else verdict, winners)


def odds_of(trials: Iterable[Trial], names: Iterable[str]) -> GameOdds:
    verdicts: Counter[Verdict] = Counter()
    wins: Counter[str] = Counter()
    for verdict, winners in trials:
        verdicts[verdict] += 1
        wins.update(winners)
    deals = verdicts.total()
    bots = {name: Rate(wins[name], deals) for name in names}
    return GameOdds(Rate(verdicts[Verdict.WINNABLE], deals), bots, verdicts[Verdict.UNKNOWN])
