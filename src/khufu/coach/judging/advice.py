"""What to do next in a position with unknown cards, and the chance of winning it."""

from contextlib import suppress
from dataclasses import dataclass, replace
from statistics import fmean
from typing import Literal, NamedTuple

from khufu.coach.bots.expert import expert_move
from khufu.coach.bots.unseen import knows_enough, shown
from khufu.coach.judging.known_moves import Chooser, following, moved_on, played, until_a_card_shows
from khufu.engine import Game, Move, Position, View
from khufu.solver import Solution, Verdict, solve
from khufu.solver.solution import check_question, rank_named

_MOST_ORDERS = 720
_EXACT_NODES = 3_000_000
_EFFORT = 0.5
"""Several moves are chosen for one answer."""
_MOST_COUNTS = 12
"""Of the numbers that `?*` can stand for, so many are tried, from the fewest cards to the most."""
_EFFORT_FOR_ALL_COUNTS = 3
_LEAST, _MOST = 0.001, 0.99
"""A sample proves nothing, so an estimate stays between these."""


@dataclass(frozen=True, slots=True)
class Advice:
    verdict: Literal["winnable", "unwinnable", "depends"]
    """`winnable` and `unwinnable` hold however the unknown cards lie."""
    chance: float
    """Of a win, from 0 to 1, for a good player who does not see ahead."""
    exact: bool
    """Whether the chance was worked out over every order of the unknown cards, or else from a sample."""
    moves: tuple[Move, ...] = ()
    """They name only known cards, and end with the win or with the first move that shows an unknown card."""
    shows: int = 0
    """The set of slots whose unknown cards show after `moves`. Fill them in, and ask again."""
    chance_range: tuple[float, float] | None = None
    """With `?*`, the lowest and the highest chance among the numbers tried. `chance` is then their mean."""


class _Judged(NamedTuple):
    """Advice whose moves, unless it has them already, are still to be chosen."""

    advice: Advice
    choose: Chooser | None = None

    def with_moves(self, view: View) -> Advice:
        if not self.choose:
            return self.advice
        moves, shows = until_a_card_shows(view, self.choose)
        return replace(self.advice, moves=moves, shows=shows)


_LOST = Advice("unwinnable", 0.0, True)


def advise(view: View, *, seed: int = 0) -> Advice:
    """The best next moves and the chance of a win. The same view and seed give the same advice.

    There are no moves when no order can be won, or while a card that is showing is unknown.
    """
    return _for_every_count(view, seed) if view.uncounted else _judged(view, seed, 1).with_moves(view)


def _judged(view: View, seed: int, effort: float) -> _Judged:
    from khufu.coach.bots.card_orders import CardOrders
    from khufu.coach.judging.exact_outcomes import Ending, OutOfNodesError, is_surely_lost, sure_win
    from khufu.coach.judging.win_chance import evidence_in

    orders, nodes = CardOrders(view), int(_EXACT_NODES * effort)
    position = orders.imagine(next(iter(orders.pools)))
    if not view.unknown:
        solution = solve(position)
        if solution.verdict == Verdict.WINNABLE:
            return _Judged(Advice("winnable", 1.0, True, solution.moves))
        if solution.verdict == Verdict.UNWINNABLE:
            return _Judged(_LOST)
    if _is_out_of_moves(view) or is_surely_lost(view, orders):
        return _Judged(_LOST)
    if (win := sure_win(view)) is not None:
        return _Judged(Advice("winnable", 1.0, True, win))

    expert = _expert(view, seed)
    if orders.count() <= _MOST_ORDERS:
        with suppress(OutOfNodesError):
            ending = Ending(orders, nodes)
            return _exact(ending.win_chance(position), ending.best_move)
    if knows_enough(view) and len(orders.pools) == 1:
        verdict = solve(position, budget=nodes).verdict
        if verdict != Verdict.UNKNOWN:
            return _exact(float(verdict == Verdict.WINNABLE), expert)
    chance = min(max(evidence_in(view, seed, effort).win_chance(), _LEAST), _MOST)
    return _Judged(Advice("depends", chance, False), expert)


def _is_out_of_moves(view: View) -> bool:
    """With unlimited passes that would depend on the cards that are imagined."""
    position = view.imagine()
    has_ended = view.rules.passes is not None and position.over and not position.won
    return has_ended and not shown(position, position) & view.unknown


def _expert(view: View, seed: int) -> Chooser:
    return lambda now: expert_move(moved_on(view, now), seed, _EFFORT)


def _exact(chance: float, choose: Chooser) -> _Judged:
    if not chance:
        return _Judged(_LOST)
    return _Judged(Advice("winnable" if chance == 1 else "depends", chance, True), choose)


def _for_every_count(view: View, seed: int) -> Advice:
    """A verdict other than `depends` holds for every number of cards that each `?*` can stand for."""
    from khufu.coach.bots.card_orders import CardOrders
    from khufu.coach.judging.exact_outcomes import is_surely_lost, sure_win

    assert view.uncounted
    every = view.uncounted.counts
    if all(_is_out_of_moves(view.counted(counts)) for counts in every):
        return replace(_LOST, chance_range=(0.0, 0.0))
    # With the piles laid out face up, it makes no odds which of them holds a card.
    by_total = map(view.counted, reversed({sum(counts): counts for counts in every}.values()))
    if all(is_surely_lost(case, CardOrders(case)) for case in by_total):
        return replace(_LOST, chance_range=(0.0, 0.0))
    win = sure_win(view)
    if win is not None and all(played(view.counted(counts).imagine(), win).won for counts in every):
        return Advice("winnable", 1.0, True, win, chance_range=(1.0, 1.0))
    cases = list(map(view.counted, view.uncounted.spread(_MOST_COUNTS)))
    tried = len(cases)
    judged = [_judged(case, seed, min(1, _EFFORT_FOR_ALL_COUNTS / tried)) for case in cases]
    chances = [each.advice.chance for each in judged]
    exact = tried == len(every) and all(each.advice.exact for each in judged)
    lowest, highest = min(chances), max(chances)
    if not exact:
        lowest, highest = min(lowest, _MOST), max(highest, _LEAST)
    if not highest:
        return replace(_LOST, chance_range=(0.0, 0.0))
    hopeful = [at for at in range(tried) if judged[at].advice.chance] or [tried - 1]
    middle = hopeful[len(hopeful) // 2]
    line = judged[middle].with_moves(cases[middle]).moves
    # Up to the first unknown card, a line is the same whatever the number.
    moves, shows = until_a_card_shows(view, following(line, _expert(view, seed)))
    verdict: Literal["winnable", "depends"] = "winnable" if lowest == 1 else "depends"
    chance = fmean(chances) if exact else min(max(fmean(chances), _LEAST), _MOST)
    return Advice(verdict, chance, exact, moves, shows, (lowest, highest))


@dataclass(frozen=True)
class Question:
    """As `solve` takes it. With unknown cards, `shortest` changes nothing."""

    best: bool = False
    shortest: bool = False
    points: bool = False
    rank: str | int | None = None
    need: int | None = None


def answer(view: View, question: Question, budget: int | None) -> Solution:
    if not view.unknown:
        return solve(view.imagine(), **vars(question), budget=budget)
    from khufu.coach.judging.prize_advice import Aim, best_opening, sure_worth

    check_question(question.best, question.points, question.rank, question.need)
    aim = Aim(question.points, None if question.rank is None else rank_named(question.rank), question.need)
    advice = advise(view)
    # A win is the best score, but it need not bring the most points or cards.
    if aim.points or aim.rank or (question.best and advice.verdict == "unwinnable"):
        moves, shows = best_opening(view, aim)
        advice = replace(advice, moves=moves, shows=shows)
    end = view.after(advice.moves)
    worth = sure_worth(end, aim)
    return Solution(
        Verdict(advice.verdict),
        advice.moves,
        end.score,
        reason=None,
        nodes=0,
        points=end.points,
        taken=worth if aim.rank else None,
        reached=True if aim.need and worth >= aim.need else None,
        chance=advice.chance,
        exact=advice.exact,
        chance_range=advice.chance_range,
        shows=advice.shows,
    )


def solve_any(
    game: Game | Position | View,
    *,
    best: bool = False,
    shortest: bool = False,
    points: bool = False,
    rank: str | int | None = None,
    need: int | None = None,
    budget: int | None = None,
) -> Solution:
    """Whether a game can be won from where it stands, and how. A `Game` is solved with every card known.

    A `View` is solved on the cards that it holds, and the answer has the `chance` of a win. While any card is
    unknown, the moves play for what was asked as far as the next unknown card.
    The other questions are those of `khufu.solver.solve`.
    """
    question = Question(best, shortest, points, rank, need)
    if not isinstance(game, View):
        return solve(game, **vars(question), budget=budget)
    found = answer(game, question, budget)
    if found.chance is None and found.verdict != Verdict.UNKNOWN:
        return replace(found, chance=float(found.verdict == Verdict.WINNABLE), exact=True)
    return found
