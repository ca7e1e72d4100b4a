"""The student bot, which plays by the named ideas and nothing else.

It looks four pairs ahead among the cards in sight, and counts the ranks. It makes no guess at the stock, and
does not remember its order. Each idea is one rule or one weight, so that it can be left out and measured.
"""

from collections.abc import Collection
from math import inf

from khufu.coach.bots.simple import steady_move
from khufu.coach.counting import (
    goal_in_sight,
    hidden,
    is_forced,
    partners_of,
    stranded,
    takes_in_sight,
)
from khufu.coach.ideas import IDEAS, ruin_by
from khufu.engine import KING, TARGET, Move, Position, slots_in

_PAIRS_AHEAD = 4
_PATIENT_PASSES = 6
"""After these it takes what it can, so that a game with unlimited passes ends."""
_WIN = 1000

# What taking a pair is worth, in about tenths of a card. Fitted on deals below 10,000.
_DRAWN_CARD_USED = 11
_PAIR_IN_GOOD_TIME = 10
_PAIR_THAT_COULD_WAIT = -2
_RESERVE_ON_THE_PYRAMID = -7
_RESERVE_ON_THE_WASTE = -4
# What each of these costs in the position that is left.
_CARD_THAT_NEEDS_THE_STOCK = 5
_CARD_TO_DIG_THROUGH = 3


def student_move(position: Position, ideas: Collection[str] = IDEAS) -> Move:
    """`position` may be imagined. The ideas need cards in sight: among face-down ones it plays as steady."""
    moves = position.legal_moves
    if kings := [move for move in moves if len(move.cards) == 1]:
        return kings[0]
    if len(moves) == 1 or hidden(position) or position.pass_number > _PATIENT_PASSES:
        return steady_move(position)
    return _Student(position, ideas).choose() or moves[-1]


class _Student:
    def __init__(self, position: Position, ideas: Collection[str]) -> None:
        self._start, self._ideas, self._seen = position, ideas, position.seen
        self._layout = position.rules.layout
        self._waits = "let-it-wait" in ideas and position.redeals == 0 and bool(position.stock)
        self._depth = _PAIRS_AHEAD if "clear-the-way" in ideas else 1
        self._reached: dict[tuple[int, int], float] = {}

    def choose(self) -> Move | None:
        """The first move of the best plan, unless drawing is as good."""
        start = self._start
        takes = [each for each in takes_in_sight(start, self._seen) if self._is_sound(start, each.after)]
        for move, taken, _ in takes if "last-partner" in self._ideas else ():
            if not taken & self._layout.stock and is_forced(start, move):
                return move
        can_turn = not start.legal_moves[-1].cards
        best, chosen = -self._trouble(start) if can_turn else -inf, None
        for move, taken, after in takes:
            if (worth := self._best_plan(after, taken, self._gain(taken), self._depth - 1)) > best:
                best, chosen = worth, move
        return chosen

    def _best_plan(self, position: Position, last: int, gain: float, depth: int) -> float:
        """The most that comes of stopping here or going on. A pair that can wait is never a plan's end."""
        if position.won:
            return _WIN
        position = _without_kings(position, self._seen)
        if self._reached.get((position.left, depth), -inf) >= gain:
            return -inf
        self._reached[position.left, depth] = gain
        best = gain - self._trouble(position) if not self._waits or last & self._layout.stock else -inf
        if depth and (not self._waits or _may_take_a_top(position, depth)):
            for _, taken, after in takes_in_sight(position, self._seen):
                if self._is_sound(position, after):
                    best = max(best, self._best_plan(after, taken, gain + self._gain(taken), depth - 1))
        return best

    def _is_sound(self, position: Position, after: Position) -> bool:
        if not (position.left ^ after.left) & (position.rules.goal | self._layout.stock):
            return False
        ruin = ruin_by(position, after)
        return not (ruin and ruin.idea in self._ideas)

    def _gain(self, taken: int) -> float:
        thrifty = "reserve-last" in self._ideas and bool(taken & self._layout.reserve)
        if not taken & self._start.rules.goal:
            return _RESERVE_ON_THE_WASTE * thrifty
        if taken & self._layout.stock:
            return _DRAWN_CARD_USED * ("use-the-draw" in self._ideas)
        return (
            _PAIR_THAT_COULD_WAIT if self._waits else _PAIR_IN_GOOD_TIME
        ) + _RESERVE_ON_THE_PYRAMID * thrifty

    def _trouble(self, position: Position) -> float:
        trouble = 0.0
        if "hardest-first" in self._ideas:
            trouble += _hardness(position)
        if "pyramid-first" in self._ideas:
            piles = self._layout.stock
            short = sum(stranded(position, rank, without=piles) for rank in range(1, TARGET // 2 + 1))
            trouble += _CARD_THAT_NEEDS_THE_STOCK * short
        if "dig-the-waste" in self._ideas and position.redeals == 0:
            trouble += _CARD_TO_DIG_THROUGH * _depth_of_needed_cards(position)
        return trouble


def _without_kings(position: Position, seen: int) -> Position:
    while not position.over and (kings := position.free & seen & position.deal.of_rank[KING]):
        position = position.play(Move.take(position.deal.cards[kings.bit_length() - 1]))
    return position


def _may_take_a_top(position: Position, pairs: int) -> bool:
    """False if every partner of the piles' tops lies too deep for so many pairs to reach."""
    layout = position.rules.layout
    in_the_way = position.left & ~position.deal.of_rank[KING]
    return any(
        mate >= len(layout.slots) or (layout.buried_by[mate] & in_the_way).bit_count() <= 2 * (pairs - 1)
        for top in position.piles.tops(position.rules)
        for mate in slots_in(partners_of(position, top))
    )


def _hardness(position: Position) -> float:
    """Each goal card counts with all that it covers, and less the more partners it has."""
    buries, ranks = position.rules.layout.buries, position.deal.ranks
    return sum(
        (1 + (buries[slot] & position.left).bit_count()) / max(1, partners_of(position, slot).bit_count())
        for slot in slots_in(goal_in_sight(position))
        if ranks[slot] != KING
    )


def _depth_of_needed_cards(position: Position) -> int:
    """For each rank that the pyramid cannot do without, how far down a waste its first card lies."""
    depths: dict[int, int] = {}
    for waste in position.piles.wastes:
        for depth, slot in enumerate(reversed(waste), 1):
            depths.setdefault(position.deal.ranks[slot], depth)
    waste_cards, of_rank = position.waste, position.deal.of_rank
    return sum(
        depth
        for rank, depth in depths.items()
        if stranded(position, rank, without=waste_cards & of_rank[rank])
    )
