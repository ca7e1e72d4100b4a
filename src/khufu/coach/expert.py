"""The expert bot: exact once the order of the stock no longer matters, and a good guesser until then."""

from khufu.coach.steady import steady_move, worth
from khufu.engine import DRAW, KING, Move, Position, View
from khufu.solver import Verdict, solve

_NODES = 1_000_000
_PASSES_TO_TRUST_THE_SOLVER = 60
"""Lines cut short by the budget could lead round an unlimited stock for ever. No exact play takes so many."""


def expert_move(view: View, seed: int, effort: float) -> Move | None:
    position = view.imagine()
    moves = position.legal_moves
    for move in moves:
        if len(move.cards) == 1:
            return move
    if not moves[0].cards:
        return moves[0]
    if knows_enough(view):
        return _exact_move(position, max(1, int(_NODES * effort)))
    if view.rules.passes is None:
        return DRAW  # Looking through the stock costs nothing.
    from khufu.coach.planning import best_guess

    return best_guess(view, seed, effort)


def knows_enough(view: View) -> bool:
    """Whether every order of the unseen cards leads to the same scores."""
    rules = view.rules
    # Unlimited passes bring up any card at will. Only pairing the stock with the waste depends on order.
    if rules.passes is None and not (rules.open_stock and rules.clear_all):
        return True
    return len({card.rank for card in view.unseen} - {KING}) <= 1


def _exact_move(position: Position, budget: int) -> Move | None:
    """The most natural pair that keeps the best score in reach. It draws only when there is none."""
    if position.pass_number > _PASSES_TO_TRUST_THE_SOLVER:
        return steady_move(position)
    best = solve(position, best=True, budget=budget)
    if best.score == position.score:
        return steady_move(position) if best.verdict == Verdict.UNKNOWN else None
    if best.verdict == Verdict.UNKNOWN:
        return best.moves[0]
    takes = [move for move in position.legal_moves if move.cards]
    for move in sorted(takes, key=lambda move: worth(position, move), reverse=True):
        if move == best.moves[0]:
            return move
        for_points = best.verdict == Verdict.UNWINNABLE
        if solve(position.play(move), best=for_points, budget=budget // len(takes) + 1).score == best.score:
            return move
    return best.moves[0]
