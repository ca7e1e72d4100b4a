"""The steady bot: the strategy on the rules pages, with no search."""

from khufu.coach.bots.counting import freed_by, hidden, of_rank, places_of, strands_a_card
from khufu.engine import TARGET, Move, Position, slots_in


def steady_move(position: Position) -> Move:
    """`position` may be imagined: nothing here depends on the order of the unseen cards."""
    moves = position.legal_moves
    takes = [move for move in moves if move.cards]
    for move in takes:
        if len(move.cards) == 1:
            return move
    if sound := [move for move in takes if _is_sound(position, move)]:
        return max(sound, key=lambda move: worth(position, move))
    if takes and not _worth_drawing(position):
        return max(takes, key=lambda move: worth(position, move))
    return moves[-1]


def likeliest_first(position: Position) -> list[Move]:
    """The legal moves: the takes by their worth, and then any draw or redeal."""
    return sorted(position.legal_moves, key=lambda m: (bool(m.cards), worth(position, m)), reverse=True)


def worth(position: Position, move: Move) -> tuple[int, ...]:
    """Orders pairs: within the pyramid, with the waste, with the reserve; then by what they free."""
    layout = position.rules.layout
    taken = places_of(position, move)
    under = layout.buries
    covered = sum((under[place] & position.left).bit_count() for place in slots_in(taken & layout.tableau))
    return (
        (taken & position.rules.goal & layout.tableau).bit_count(),
        (taken & layout.stock).bit_count(),
        3 * freed_by(position, taken).bit_count() + covered,
    )


def _is_sound(position: Position, move: Move) -> bool:
    if strands_a_card(position, move):
        return False
    goal = position.rules.goal
    if places_of(position, move) & goal:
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
