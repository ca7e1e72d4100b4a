"""Moves for the best score, the most points or the most cards of a rank, while some cards are unknown.

Each *guess* at the unknown cards is solved, and its line is cut where one of them shows. Each such opening is
then tried on every guess.
"""

from collections import Counter
from typing import NamedTuple

from khufu.coach.bots.card_orders import CardOrders
from khufu.coach.bots.simple import likeliest_first, steady_move
from khufu.coach.judging.known_moves import KnownMoves, following, played, until_a_card_shows
from khufu.engine import Move, Position, View
from khufu.engine.cards import SUITS
from khufu.solver import Solution, solve

_GUESSES = 24
_MOST_OPENINGS = 4
_NODES_A_SEARCH = 60_000


class Aim(NamedTuple):
    """Points, the cards of a rank, or else the score. `need` is how many are enough."""

    points: bool
    rank: int | None
    need: int | None

    def worth(self, position: Position) -> int:
        if self.rank:
            return (position.deal.of_rank[self.rank] & ~position.left).bit_count()
        return position.points if self.points else position.score

    def plain_move(self, position: Position) -> Move:
        """A card of the rank if one can be taken, or else the steady bot's move."""
        takes = (move for move in likeliest_first(position) if any(c.rank == self.rank for c in move.cards))
        return next(takes, None) or steady_move(position)


def best_opening(view: View, aim: Aim, seed: int = 0) -> KnownMoves:
    """The moves after which the guesses meet the need most often, and then earn most."""
    guesses = _guesses(view, seed)
    lines = [_solved(guess, aim).moves for guess in guesses]
    solved = Counter(until_a_card_shows(view, following(line, aim.plain_move)) for line in lines)
    commonest = (opening for opening, _ in solved.most_common(_MOST_OPENINGS))
    openings = list(dict.fromkeys([until_a_card_shows(view, aim.plain_move), *commonest]))

    def promise(opening: KnownMoves) -> tuple[int, ...]:
        ends = [played(guess, opening.moves) for guess in guesses]
        worths = [aim.worth(played(end, _solved(end, aim).moves)) for end in ends]
        met = sum(worth >= (aim.need or 0) for worth in worths)
        # Someone who sees ahead loses nothing by waiting, so a tie goes to what is earned now.
        return met, sum(worths), aim.worth(ends[0]), ends[0].score

    return _trimmed(view, aim, max(openings, key=promise) if openings[1:] else openings[0])


def _guesses(view: View, seed: int) -> list[Position]:
    """With `?*` they are spread over the numbers that it can stand for."""
    cases = [view.counted(counts) for counts in view.uncounted.spread(_GUESSES)] if view.uncounted else [view]
    return [
        orders.imagine(order)
        for orders in map(CardOrders, cases)
        for order in orders.sample(_GUESSES // len(cases), seed).tolist()
    ]


def _solved(position: Position, aim: Aim) -> Solution:
    best = not (aim.points or aim.rank)
    return solve(position, best=best, points=aim.points, rank=aim.rank, budget=_NODES_A_SEARCH)


def _trimmed(view: View, aim: Aim, opening: KnownMoves) -> KnownMoves:
    """It ends once the need is met. If it shows no card, it ends with its last gain."""
    worths = [sure_worth(view.after(opening.moves[:at]), aim) for at in range(len(opening.moves) + 1)]
    enough = aim.need or (len(SUITS) if aim.rank else None)
    if enough and worths[-1] >= enough:
        return KnownMoves(opening.moves[: next(at for at, each in enumerate(worths) if each >= enough)], 0)
    return opening if opening.shows else KnownMoves(opening.moves[: worths.index(worths[-1])], 0)


def sure_worth(view: View, aim: Aim) -> int:
    """What has been earned, whichever of the unseen cards have gone."""
    if aim.rank is None:
        return view.points if aim.points else view.score
    left = [card.rank for at, card in enumerate(view.cards) if card and view.left >> at & 1]
    return len(SUITS) - left.count(aim.rank) - max(pool.count(aim.rank) for pool in CardOrders(view).pools)
