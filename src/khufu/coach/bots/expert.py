"""The expert bot: exact once the unseen cards no longer matter, and guided by samples of them until then."""

from khufu import solver
from khufu.coach.bots.simple import likeliest_first, steady_move
from khufu.coach.bots.unseen import can_look_first, is_safe_king, knows_enough
from khufu.engine import DEFAULT_GAME, DRAW, Deal, Game, Move, Position, Rules, View
from khufu.solver import Verdict, solve

_NODES = 1_000_000
_MORE_FOR_A_WIN = 10
"""A few deals with three cards a draw are won only by a long search."""
_PASSES_TO_TRUST_A_SEARCH = 60
"""Lines cut short by the budget could lead round an unlimited stock for ever. No exact play takes so many."""
_LAST_CARDS = 5


def warm_up() -> None:
    """Compile the solver's kernels and the coach's, or load them from the cache. It blocks."""
    from khufu.coach.bots.move_sampling import sampled_scores, sampled_wins
    from khufu.coach.bots.stock_sampling import StockSampler

    solver.warm_up()
    view = Game(DEFAULT_GAME, Deal.numbered(1)).view
    sampled_wins(view, view.legal_moves[:1], samples=1, nodes=1)
    sampled_scores(view, view.legal_moves[:1], nodes=1)
    ending = Game(Rules.named(DEFAULT_GAME, passes=1), Deal.numbered(1))
    while len(ending.position.piles.stock) > _LAST_CARDS:
        ending.play(DRAW)
    sampler = StockSampler(ending.view, seed=0, to_win=True)
    sampler.fair_wins([sampler.standing_still], nodes=1)


def expert_move(view: View, seed: int, effort: float) -> Move | None:
    position = view.imagine()
    moves = position.legal_moves
    for move in moves:
        if is_safe_king(position, move):
            return move
    if not moves[0].cards:
        return moves[0]
    if position.pass_number > _PASSES_TO_TRUST_A_SEARCH:
        return steady_move(position)
    if knows_enough(view):
        return _exact_move(position, max(1, int(_NODES * effort)))
    if len(moves) == 1 or can_look_first(view):
        return moves[-1]
    from khufu.coach.bots.planning import sampled_move

    return sampled_move(view, seed, effort)


def _exact_move(position: Position, budget: int) -> Move | None:
    """The most natural pair that keeps the best score in reach. It draws only when there is none."""
    best = solve(position, best=True, budget=budget)
    if best.verdict == Verdict.UNKNOWN and (win := solve(position, budget=budget * _MORE_FOR_A_WIN).moves):
        return win[0]
    if best.score == position.score:
        return steady_move(position) if best.verdict == Verdict.UNKNOWN else None
    if best.verdict == Verdict.UNKNOWN:
        return best.moves[0]
    takes = [move for move in likeliest_first(position) if move.cards]
    for move in takes:
        if move == best.moves[0]:
            return move
        for_points = best.verdict == Verdict.UNWINNABLE
        if solve(position.play(move), best=for_points, budget=budget // len(takes) + 1).score == best.score:
            return move
    return best.moves[0]
