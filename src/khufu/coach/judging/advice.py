"""What to do next in a position with unknown cards, and the chance of winning it."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Literal

from khufu.coach.bots.expert import expert_move
from khufu.coach.bots.unseen import knows_enough, shown
from khufu.engine import DRAW, REDEAL, Game, Move, Position, View
from khufu.solver import Solution, Verdict, solve

_MOST_ORDERS = 720
_EXACT_NODES = 3_000_000
_EFFORT = 0.5
"""Several moves are chosen for one answer."""
_LEAST, _MOST = 0.001, 0.99
"""A sample proves nothing, so an estimate stays between these."""

_Chooser = Callable[[Position], Move | None]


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


def advise(view: View, *, seed: int = 0) -> Advice:
    """The best next moves and the chance of a win. The same view and seed give the same advice.

    There are no moves when no order can be won, or while a card that is showing is unknown.
    """
    from khufu.coach.bots.card_orders import CardOrders
    from khufu.coach.judging.exact_outcomes import Ending, OutOfNodesError, is_surely_lost, sure_win
    from khufu.coach.judging.win_chance import evidence_in

    orders = CardOrders(view)
    position = orders.imagine(next(iter(orders.pools)))
    if not view.unknown:
        solution = solve(position)
        if solution.verdict == Verdict.WINNABLE:
            return Advice("winnable", 1.0, True, solution.moves)
        if solution.verdict == Verdict.UNWINNABLE:
            return Advice("unwinnable", 0.0, True)
    if is_surely_lost(view, orders):
        return Advice("unwinnable", 0.0, True)
    if (win := sure_win(view)) is not None:
        return Advice("winnable", 1.0, True, win)

    def expert(now: Position) -> Move | None:
        return expert_move(_moved_on(view, now), seed, _EFFORT)

    if orders.count() <= _MOST_ORDERS:
        with suppress(OutOfNodesError):
            ending = Ending(orders, _EXACT_NODES)
            return _exact(view, ending.win_chance(position), ending.best_move)
    if knows_enough(view) and len(orders.pools) == 1:
        verdict = solve(position, budget=_EXACT_NODES).verdict
        if verdict != Verdict.UNKNOWN:
            return _exact(view, float(verdict == Verdict.WINNABLE), expert)
    chance = min(max(evidence_in(view, seed).win_chance(), _LEAST), _MOST)
    return Advice("depends", chance, False, *_until_a_card_shows(view, expert))


def _exact(view: View, chance: float, choose: _Chooser) -> Advice:
    if not chance:
        return Advice("unwinnable", 0.0, True)
    return Advice("winnable" if chance == 1 else "depends", chance, True, *_until_a_card_shows(view, choose))


def _until_a_card_shows(view: View, choose: _Chooser) -> tuple[tuple[Move, ...], int]:
    position, unknown, moves = view.imagine(), view.unknown, []
    shows = shown(position, position) & unknown
    while not shows and (step := _next_step(position, unknown, choose)):
        move, after = step
        moves.append(position.in_dealing_order(move))
        shows = 0 if after.won else shown(position, after) & unknown
        position = after
    return tuple(moves), shows


def _next_step(position: Position, unknown: int, choose: _Chooser) -> tuple[Move, Position] | None:
    if legal := position.legal_moves:
        move = choose(position) or legal[-1]
        return move, position.play(move)
    rules, _, _, piles, pass_number = position
    if position.won or rules.passes or not unknown & rules.layout.stock:
        return None
    # Unlimited passes end when nothing more can come up, but that is so only of the cards imagined.
    if piles.stock:
        return DRAW, position._replace(piles=piles.drawn(rules))
    return REDEAL, position._replace(piles=piles.redealt(), pass_number=pass_number + 1)


def _moved_on(view: View, position: Position) -> View:
    return replace(view, left=position.left, piles=position.piles, pass_number=position.pass_number)


@dataclass(frozen=True)
class Question:
    """As `solve` takes it. With unknown cards, the only question is how to win."""

    best: bool = False
    shortest: bool = False
    points: bool = False
    rank: str | int | None = None
    need: int | None = None


def answer(view: View, question: Question, budget: int | None) -> Solution:
    if not view.unknown:
        return solve(view.imagine(), **vars(question), budget=budget)
    advice = advise(view)
    end = view.after(advice.moves)
    return Solution(
        Verdict(advice.verdict),
        advice.moves,
        end.score,
        reason=None,
        nodes=0,
        points=end.points,
        chance=advice.chance,
        exact=advice.exact,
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
    unknown, only a win can be asked for, and the moves go as far as the next unknown card.
    The other questions are those of `khufu.solver.solve`.
    """
    question = Question(best, shortest, points, rank, need)
    if not isinstance(game, View):
        return solve(game, **vars(question), budget=budget)
    if game.unknown and question != Question():
        raise ValueError("With unknown cards, only a win can be asked for.")
    found = answer(game, question, budget)
    if found.chance is None and found.verdict != Verdict.UNKNOWN:
        return replace(found, chance=float(found.verdict == Verdict.WINNABLE), exact=True)
    return found
