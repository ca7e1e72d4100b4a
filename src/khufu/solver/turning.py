"""The questions, for any position. The search plays every draw and redeal."""

from khufu.engine import DRAW, REDEAL, Move, Position, places_in
from khufu.solver.runner import Outcome, search_face_up, search_turning


def find_win(position: Position, budget: int) -> Outcome:
    face_up = search_face_up("find_win", position, budget)
    if not face_up.won:
        return Outcome(face_up.won, face_up.nodes, position.score, [])
    found = search_turning(position, budget - face_up.nodes)
    return found._replace(nodes=face_up.nodes + found.nodes)


def find_best(position: Position, budget: int) -> Outcome:
    """Ask for a win, and then each time for one card more, up to what a face-up stock would allow."""
    full = position.rules.winning_score
    face_up = search_face_up("find_best", position, budget)
    nodes, most = face_up.nodes, full if face_up.won is None else face_up.score
    best, wanted = Outcome(False, 0, position.score, []), most
    while True:
        found = search_turning(position, budget - nodes, slack=full - wanted)
        nodes += found.nodes
        best = found if found.score > best.score else best
        most = wanted - 1 if found.won is False else most
        if found.won is None or best.score >= most:
            return best._replace(won=None if found.won is None else best.score == full, nodes=nodes)
        wanted = best.score + 1


def find_shortest(position: Position, budget: int, to_beat: int) -> Outcome:
    return search_turning(position, budget, to_beat=to_beat)


def spell_out(position: Position, found: Outcome, *, every_king: bool) -> tuple[tuple[Move, ...], int]:
    """The moves, and the score that they reach.

    The tableau's kings are taken as they come free: `every_king`, or only those of the goal.
    """
    rules, deal, left, piles, _ = position
    kings = places_in(deal.kings & rules.layout.tableau & (left if every_king else rules.goal))[::-1]
    moves = []
    for turns, taken in [(0, 0), *zip(found.turns, found.line, strict=True)]:
        for _ in range(turns):
            moves.append(DRAW if piles.stock else REDEAL)
            piles = piles.drawn(rules) if piles.stock else piles.redealt()
        if taken:
            moves.append(Move.take(*(deal.cards[place] for place in places_in(taken))))
            left, piles = left ^ taken, piles.without(taken)
        for king in kings:
            if left >> king & 1 and not rules.layout.covers[king] & left and rules.goal & left:
                moves.append(Move.take(deal.cards[king]))
                left ^= 1 << king
    return tuple(moves), (rules.goal & ~left).bit_count()
