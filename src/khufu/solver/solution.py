"""The questions, and their answer."""

from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import NamedTuple

from khufu.engine import Game, Message, Move, Position
from khufu.engine.cards import RANKS
from khufu.engine.messages import CLAUSES
from khufu.engine.points import points_for
from khufu.solver import folded, turning
from khufu.solver.prize_search import OutOfBudgetError, PrizeSearch
from khufu.solver.prizes import Cards, Points, Prize
from khufu.solver.reasons import why_lost
from khufu.solver.runner import Outcome, check

DEFAULT_BUDGET = 50_000_000
"""Some seconds of search. It is not always enough: a rare deal of King Tut needs more than a billion."""
_RANKS = {name: rank for rank, letter in enumerate(RANKS, 1) for name in (letter, str(rank))}


class Verdict(StrEnum):
    WINNABLE = "winnable"
    UNWINNABLE = "unwinnable"
    UNKNOWN = "unknown"
    DEPENDS = "depends"
    """On how the unknown cards of a view lie."""

    def __repr__(self) -> str:
        return repr(self.value)


@dataclass(frozen=True, slots=True)
class Solution:
    """`moves` start from the position that was solved and reach `score` and `points`.

    `reason` says why the game is lost, where that can be said simply. `nodes` is the work that it took.
    """

    verdict: Verdict
    moves: tuple[Move, ...]
    score: int
    reason: str | None
    nodes: int
    points: int = field(default=0, kw_only=True)
    taken: int | None = field(default=None, kw_only=True)
    """When a rank was asked for, how many of its cards are gone after the moves."""
    reached: bool | None = field(default=None, kw_only=True)
    """Whether `need` can be met, if it was given and that was settled. If not, the moves get closest."""
    chance: float | None = field(default=None, kw_only=True)
    """Of a view, the chance of a win from 0 to 1, for a good player who does not see ahead."""
    exact: bool | None = field(default=None, kw_only=True)
    """Whether `chance` was worked out over every order of the unknown cards, or else from a sample."""
    chance_range: tuple[float, float] | None = field(default=None, kw_only=True)
    """With `?*`, the lowest and the highest chance among the numbers tried. `chance` is then their mean."""
    shows: int = field(default=0, repr=False, kw_only=True)
    """The set of slots whose unknown cards show after the moves."""
    message: Message | None = field(default=None, compare=False, repr=False, kw_only=True)
    """`reason` as a whole sentence, to be said in a player's language."""


class _Line(NamedTuple):
    """Whether the game can be won, None if the budget ran out, and the set of slots that `moves` leave."""

    won: bool | None
    moves: tuple[Move, ...]
    left: int
    nodes: int


def solve(
    game: Game | Position,
    *,
    best: bool = False,
    shortest: bool = False,
    points: bool = False,
    rank: str | int | None = None,
    need: int | None = None,
    budget: int | None = None,
) -> Solution:
    """Whether the game can be won from where it stands, with every card known, and how.

    A lost game has no moves, unless `best` asks for those that score most. With `points` the moves earn the
    most points, and with a `rank` such as "K" they take the most cards of it, whether or not they win. With
    `need` they are the shortest way to so many points or cards. With `shortest` a win, or the most of either,
    takes as few moves as can be, counting draws and redeals.

    When `budget` nodes do not settle all that was asked, the verdict is `unknown`, and the moves are the best
    found so far.
    """
    position = game.position if isinstance(game, Game) else game
    if not isinstance(position, Position):
        raise TypeError(f"solve takes a Game, such as Game('pyramid', Deal.numbered(1)), not {game!r}.")
    if budget is None:
        budget = DEFAULT_BUDGET
    elif type(budget) is not int or budget < 1:
        raise ValueError(f"The budget is a whole number of nodes, 1 or more, not {budget!r}.")
    check_question(best, points, rank, need)
    prize = _prize(position, points, rank)
    check(position)
    if prize is None:
        return _solution(position, _play_to_win(position, budget, best, shortest))
    line = _play_for(prize, position, budget, need, shortest)
    worth, reached = prize.worth(line.left), None
    if need is not None and (worth >= need or line.won is not None):
        reached = worth >= need
    return replace(_solution(position, line), taken=None if points else worth, reached=reached)


def check_question(best: bool, points: bool, rank: str | int | None, need: int | None) -> None:
    if bool(best) + bool(points) + (rank is not None) > 1:
        raise ValueError("Ask for one of the best score, the most points and the most cards of a rank.")
    if need is not None and (type(need) is not int or need < 1):
        raise ValueError(f"The need is a whole number of points or cards, 1 or more, not {need!r}.")
    if need is not None and not points and rank is None:
        raise ValueError("Say what is needed: points=True for points, or a rank for cards of that rank.")


def rank_named(rank: str | int) -> int:
    if (number := _RANKS.get(str(rank).upper())) is None:
        raise ValueError(f"A rank is A, 2 to 10, J, Q or K, not {rank!r}.")
    return number


def _prize(position: Position, points: bool, rank: str | int | None) -> Prize | None:
    if rank is not None:
        return Cards(position, rank_named(rank))
    return Points(position) if points else None


def _play_to_win(position: Position, budget: int, best: bool, shortest: bool) -> _Line:
    searcher = folded if folded.can_take(position) else turning
    found = searcher.find_best(position, budget) if best else searcher.find_win(position, budget)
    won, nodes = found.won, found.nodes
    moves, left = searcher.spell_out(position, found, position.left) if won or best else ((), position.left)
    if won and shortest and moves:
        shorter = searcher.find_shortest(position, budget - nodes, len(moves))
        nodes += shorter.nodes
        if shorter.won or shorter.line:
            needed = position.rules.goal & position.rules.layout.tableau
            moves, left = searcher.spell_out(position, shorter, needed)
        if shorter.won is None:
            won = None
    return _Line(won, moves, left, nodes)


def _play_for(prize: Prize, position: Position, budget: int, need: int | None, shortest: bool) -> _Line:
    win = _play_to_win(position, budget, best=False, shortest=False)
    if win.won is None or position.won:
        return win
    search = PrizeSearch(position, prize, budget - win.nodes, winnable=win.won)
    try:
        search.find_most(enough=need)
        if need or shortest:
            search.shorten(enough=need or search.worth)
    except OutOfBudgetError:
        moves, left = search.line() if search.worth >= prize.worth(win.left) else (win.moves, win.left)
        return _Line(None, moves, left, win.nodes + search.nodes)
    return _Line(win.won, *search.line(), win.nodes + search.nodes)


def _solution(position: Position, line: _Line) -> Solution:
    rules, (won, moves, left, nodes) = position.rules, line
    verdict = Verdict.UNKNOWN if won is None else Verdict.WINNABLE if won else Verdict.UNWINNABLE
    why = why_lost(position) if won is False else None
    score, points = (rules.goal & ~left).bit_count(), points_for(rules.layout, position.deal, left)
    reason = CLAUSES.say(why) if why else None
    return Solution(verdict, moves, score, reason, nodes, points=points, message=why)


def can_win(position: Position, budget: int) -> Outcome:
    """The bare search, for those who ask thousands of times about positions that play can reach."""
    find_win = folded.find_win if folded.can_take(position) else turning.find_win
    return find_win(position, budget)
