"""The two bots that do not search, and the order in which a sensible player tries moves."""

from random import Random

from khufu.coach.counting import freed_by, hidden, of_rank, slots_taken, strands_a_card
from khufu.engine import TARGET, Move, Position, slots_in

MISSES = 0.2
"""How often the casual bot turns the next card although a pair is showing."""
CARELESS_PASSES = 3
"""After these it misses nothing, so that a game with unlimited passes ends."""


def casual_move(position: Position, seed: int) -> Move:
    """Takes whichever pair catches its eye, and now and then misses one."""
    moves = position.legal_moves
    takes = [move for move in moves if move.cards]
    if kings := [move for move in takes if len(move.cards) == 1]:
        return kings[0]
    pyramid = " ".join(position.deal.codes[: len(position.rules.layout.slots)])
    top = next(iter(position.piles.stock), len(position.deal.cards))
    dice = Random(f"{seed} {pyramid} {position.left} {top} {position.pass_number}")
    careless = position.pass_number <= CARELESS_PASSES and dice.random() < MISSES
    return moves[-1] if careless or not takes else dice.choice(takes)


def steady_move(position: Position) -> Move:
    """Takes any pair that strands no card. `position` may be imagined: no unseen card sways the choice."""
    moves = position.legal_moves
    takes = [move for move in moves if move.cards]
    if kings := [move for move in takes if len(move.cards) == 1]:
        return kings[0]
    if sound := [move for move in takes if _is_sound(position, move)]:
        return max(sound, key=lambda move: worth(position, move))
    if takes and not _worth_drawing(position):
        return max(takes, key=lambda move: worth(position, move))
    return moves[-1]


def likeliest_first(position: Position) -> list[Move]:
    """The legal moves: the takes by their worth, and then any draw or redeal."""
    return sorted(position.legal_moves, key=lambda m: (bool(m.cards), worth(position, m)), reverse=True)


def worth(position: Position, move: Move) -> tuple[int, ...]:
    """CardOrders pairs: within the pyramid, with the waste, with the reserve; then by what they free."""
    layout = position.rules.layout
    taken = slots_taken(position, move)
    under = layout.buries
    covered = sum((under[slot] & position.left).bit_count() for slot in slots_in(taken & layout.tableau))
    return (
        (taken & position.rules.goal & layout.tableau).bit_count(),
        (taken & layout.stock).bit_count(),
        3 * freed_by(position, taken).bit_count() + covered,
    )


def _is_sound(position: Position, move: Move) -> bool:
    if strands_a_card(position, move):
        return False
    goal = position.rules.goal
    if slots_taken(position, move) & goal:
        return True
    # Spare cards are paired only to dig in the waste, and only when the pyramid needs neither.
    rank = move.cards[0].rank
    return not (of_rank(position, rank) | of_rank(position, TARGET - rank)) & (goal | hidden(position))


def _worth_drawing(position: Position) -> bool:
    """Whether to pass over pairs that waste a card: only while the stock may still bring a better one."""
    if position.stock and position.pass_number == 1:
        return True
    lap = position.pass_number + 1
    while (turn := position.legal_moves[-1]).kind != "take":
        position = position.play(turn)
        if position.over or position.pass_number > lap:
            break
        if any(move.cards and _is_sound(position, move) for move in position.legal_moves):
            return True
    return False
