"""What holds however the unknown cards lie. These prove what they say, but do not find every such case."""

from khufu.coach.bots.card_orders import Orders
from khufu.coach.bots.counting import places_of, stranded
from khufu.coach.bots.steady import likeliest_first
from khufu.coach.bots.unseen import is_safe_king, unknown_in
from khufu.engine import TARGET, Move, Piles, Position, Rules, View
from khufu.solver import can_win

_MOST_POSITIONS = 1_500
_NODES = 200_000


def is_surely_lost(view: View, orders: Orders) -> bool:
    """Whether it is lost even with the stock and the waste laid out face up, so that no order matters."""
    rules, layout = view.rules, view.rules.layout
    if unknown_in(view) & layout.tableau:
        return False
    laid_out = layout.with_reserve(layout.stock.bit_count())
    easier = Rules("", "", laid_out, 1, covered_partner=rules.covered_partner, clear_all=rules.clear_all)
    positions = (
        Position(easier, orders.imagine(pool).deal, view.left, Piles((), ()), 1) for pool in orders.pools
    )
    return all(can_win(position, _NODES).won is False for position in positions)


def sure_win(view: View) -> tuple[Move, ...] | None:
    """A win that takes only known cards. It may draw past the others."""
    start, unknown = view.imagine(), unknown_in(view)
    ranks = range(1, TARGET // 2 + 1)
    if unknown & view.rules.goal or any(stranded(start, rank, without=unknown) for rank in ranks):
        return None
    to_try: list[tuple[Position, tuple[Move, ...]]] = [(start, ())]
    reached: set[object] = set()
    while to_try and len(reached) < _MOST_POSITIONS:
        position, line = to_try.pop()
        if position.won:
            return line
        if (key := (position.left, position.piles, position.redeals)) in reached:
            continue
        reached.add(key)
        moves = [move for move in likeliest_first(position) if not places_of(position, move) & unknown]
        for move in reversed([move for move in moves if is_safe_king(position, move)][:1] or moves):
            after = position.play(move)
            if not (move.cards and stranded(after, move.cards[0].rank, without=unknown)):
                to_try.append((after, (*line, move)))
    return None
