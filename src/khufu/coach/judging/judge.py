"""The one judge: what a move cost, on the cards that had been seen. docs/develop/methods.md has the method.

The right move is the expert's, which is also the hint. So a hint that is followed never costs anything.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from khufu.coach.bots.levels import choose_move
from khufu.coach.bots.unseen import is_safe_king, knows_enough, shown
from khufu.coach.counting import slots_taken
from khufu.coach.ideas import why_better
from khufu.engine import Message, Move, View
from khufu.solver import Verdict, solve

MISTAKE = 0.1
"""A move that costs this much is a mistake."""
_MOST_FOR_CARDS = 0.09
"""Where no win was left, giving cards away is never called a mistake."""
_SLIMMEST_CHANCE = 0.1
"""A cost is a share of at least this chance, so that a hopeless game has no great mistakes."""
_GLANCE = (64, 400_000)
_LONG_LOOK = (400, 1_500_000)
"""Samples, and the nodes that they may take."""
_NODES_FOR_SCORES = 60_000
_NODES_TO_SOLVE = 200_000
_LONGEST_LINE = 8


class Judgement(NamedTuple):
    """`cost` is the share of the chance of winning that was given away. The rest is only for a mistake."""

    cost: float
    better: Move | None = None
    idea: str | None = None
    reason: Message | None = None


@lru_cache(maxsize=4096)
def judge(view: View, played: Move) -> Judgement:
    position = view.imagine()
    others = [move for move in position.legal_moves if move != played]
    if not others or is_safe_king(position, played):
        return Judgement(0)
    cost, evidence = (_exact_cost if knows_enough(view) else _sampled_cost)(view, played, others)
    if cost < MISTAKE:
        return Judgement(round(cost, 3))
    choices = [position.in_dealing_order(move) for move in _as_good_now(view, played)]
    if played in choices:
        return Judgement(0)
    for better in choices:
        if reason := why_better(position, better, played):
            return Judgement(round(cost, 3), better, *reason)
    return Judgement(round(cost, 3), choices[0], None, evidence)


@lru_cache(maxsize=4096)
def best_move(view: View) -> Move | None:
    return choose_move(view, "expert")


def best_line(view: View) -> Iterator[Move]:
    """The expert's next few moves, as far as one that draws or shows a new card."""
    for _ in range(_LONGEST_LINE):
        if not (move := best_move(view)):
            return
        yield move
        position = view.imagine()
        if not move.cards or shown(position, position.play(move)) & view.unknown:
            return
        view = view.after([move])


def _as_good_now(view: View, played: Move) -> list[Move]:
    """The moves of the best line that could as well come first. Those that bear most on `played` lead."""
    position, line = view.imagine(), list(best_line(view))
    spent, piles = slots_taken(position, played), view.rules.layout.stock
    takes = {move: slots_taken(position, move) for move in line if move.cards}
    # A draw can come first only if it buries nothing that the line takes.
    may_turn = not any(taken & piles for taken in takes.values())
    moves = [move for move in line if move in position.legal_moves and (move.cards or may_turn)]
    return sorted(
        moves,
        key=lambda move: (
            not takes.get(move, 0) & spent,
            not takes.get(move, piles) & piles,
            -len(move.cards),
        ),
    )


def _exact_cost(view: View, played: Move, _: Sequence[Move]) -> tuple[float, Message | None]:
    """Where the search cannot tell, the played move has the benefit of the doubt."""
    position = view.imagine()
    ours = solve(position.play(played), best=True, budget=_NODES_TO_SOLVE)
    if ours.verdict != Verdict.UNWINNABLE:
        return 0, None
    best = solve(position, best=True, budget=_NODES_TO_SOLVE).score
    if best <= ours.score or best_move(view) in (played, None):
        return 0, None
    if best < view.rules.winning_score:
        return min((best - ours.score) / best, _MOST_FOR_CARDS), None
    return 1, Message("Nothing that mattered was hidden, so it could have been worked out.")


def _sampled_cost(view: View, played: Move, others: Sequence[Move]) -> tuple[float, Message | None]:
    """Most moves pass at a glance. The expert's lead over the others counts beyond its standard error."""
    from khufu.coach.bots.move_sampling import sampled_scores, sampled_wins, sure_leads

    glance = sampled_wins(view, [played, *others], *_GLANCE)
    outcomes = glance if glance.any() else sampled_scores(view, [played, *others], _NODES_FOR_SCORES)
    leads = sure_leads(outcomes, 0)
    if leads.max() <= 0 or (best := best_move(view)) is None or best == played:
        return 0, None
    if not glance.any():
        at = 1 + others.index(best)
        return min(max(float(leads[at] / max(outcomes[:, at].mean(), 1)), 0), _MOST_FOR_CARDS), None
    wins = sampled_wins(view, [played, best], *_LONG_LOOK, seed=1)
    chances = wins.mean(axis=0).tolist()
    yours, better = (f"{chance:.0%}" for chance in chances)
    evidence = Message(
        "On the cards you had seen, the chance that a win remained was about {better} that way, "
        "and {yours} after your move.",
        better=better,
        yours=yours,
    )
    return max(float(sure_leads(wins, 0)[1]), 0) / max(chances[1], _SLIMMEST_CHANCE), evidence
