"""Makes levels that a chosen share of fair players meet, for the Journey and for the daily level."""

from collections.abc import Sequence
from itertools import count, islice
from random import Random
from typing import NamedTuple

from khufu.coach.dealing.goal_play import FairPlayer, mixed_players, prove, terms_for
from khufu.coach.dealing.winnable import winnable_among
from khufu.engine import GAMES, LAST_DEAL, Deal, Rules
from khufu.engine.runs import Goal, GoalKind, Level, Run

_TRIES = 16
_STEADY = FairPlayer("steady")


class Task(NamedTuple):
    """A goal whose need is still to be chosen. It is set on some of the deal `numbers`."""

    kind: GoalKind
    needs: Sequence[int]
    allowance: int = 1
    numbers: Sequence[int] = range(1, LAST_DEAL + 1)


class Panel(NamedTuple):
    """The players who measure a level, and how near to the aim their share must come."""

    players: Sequence[FairPlayer]
    near_enough: float
    are_experts: bool = False
    """Then the level is beyond the steady bot. Otherwise that bot meets it, so it rewards no slips."""


class Measured(NamedTuple):
    share: float
    level: Level


SHORT_TASKS = (
    Task("points", range(200, 750, 50)),
    Task("boards", [1], 2),
    Task("rank", range(6, 11), 2),
    Task("moves", range(30, 90, 5)),
    Task("points", range(500, 2100, 100), 2),
    Task("boards", [1]),
    Task("rank", range(4, 8)),
)


def level_near(aim: float, rules: Rules, task: Task, panel: Panel, dice: Random) -> Measured:
    """The first that is near enough, or the nearest of a few."""
    found = []
    for measured in islice(
        filter(None, (_candidate(aim, rules, task, panel, dice) for _ in count())), _TRIES
    ):
        found.append(measured)
        if abs(measured.share - aim) <= panel.near_enough:
            break
    return min(found, key=lambda each: abs(each.share - aim))


def daily_level(seed: int) -> Level:
    """Of any game and kind of goal. From a quarter to three quarters of mixed players meet it."""
    dice, panel = Random(seed), Panel(mixed_players(8), near_enough=0.25)
    while True:
        rules, task = dice.choice(list(GAMES.values())), dice.choice(SHORT_TASKS)
        found = _candidate(0.5, rules, task, panel, dice)
        if found and abs(found.share - 0.5) <= panel.near_enough:
            return found.level


def _candidate(aim: float, rules: Rules, task: Task, panel: Panel, dice: Random) -> Measured | None:
    """A level on fresh deals, with the need that brings the share of players who meet it nearest the aim."""
    rank = dice.choice("A23456789JQK") if task.kind == "rank" else None
    goals = [Goal(task.kind, need, rank) for need in task.needs]
    deals = winnable_among(rules, (Deal.numbered(dice.choice(task.numbers)) for _ in count()))
    longest = terms_for(rules, goals[-1], task.allowance, deals)
    steady = _STEADY.play(longest)
    goals = [goal for goal in goals if _reached(steady, goal) != panel.are_experts]
    if not goals:
        return None
    runs = {player: player.play(longest) for player in panel.players}
    shares = {goal: sum(_reached(run, goal) for run in runs.values()) / len(runs) for goal in goals}
    goal = min(goals, key=lambda goal: abs(shares[goal] - aim))
    provers = (
        [player for player, run in runs.items() if _reached(run, goal)] if panel.are_experts else [_STEADY]
    )
    level = prove(terms_for(rules, goal, task.allowance, longest.deals), provers)
    return Measured(shares[goal], level) if level else None


def _reached(run: Run, goal: Goal) -> bool:
    """Whether a run that was played for a greater need met this one."""
    return run.met and run.progress <= goal.need if goal.kind == "moves" else run.progress >= goal.need
