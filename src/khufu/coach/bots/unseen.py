"""What the unseen cards hide, and when that matters."""

from khufu.engine import KING, Move, Position, Rules, View, set_of, slots_in


def some_have_gone(view: View) -> bool:
    """Whether any unseen card has been taken, as in a typed position. Then it is not known which are left."""
    return len(view.unseen) > view.unknown.bit_count()


def in_single_file(rules: Rules) -> bool:
    """Whether every card of the stock comes to the top of one waste, whatever is taken before it."""
    return rules.draw == 1 and rules.layout.wastes <= 1


def is_safe_king(position: Position, move: Move) -> bool:
    """Taking a king from the piles changes which cards a later draw leaves on top. No other can do harm."""
    if len(move.cards) != 1:
        return False
    return in_single_file(position.rules) or position.deal.slots[move.cards[0]] < len(
        position.rules.layout.slots
    )


def knows_enough(view: View) -> bool:
    """Whether every order of the unseen cards leads to the same scores."""
    rules, unknown = view.rules, view.unknown
    ranks = {card.rank for card in view.unseen}
    if in_single_file(rules) and not unknown & rules.layout.tableau and not some_have_gone(view):
        # Unlimited passes bring up any card at will. Only pairing the stock with the waste depends on order.
        if rules.passes is None and not (rules.open_stock and rules.clear_all):
            return True
        ranks.discard(KING)
    return not unknown or len(ranks) <= 1


def can_look_first(view: View) -> bool:
    """Whether going through the stock shows more cards, and leads back to the same board."""
    rules, stock = view.rules, view.rules.layout.stock
    comes_round = in_single_file(rules) or view.left & stock == stock
    return rules.passes is None and comes_round and bool(view.unknown & stock)


def shown(before: Position, after: Position) -> int:
    """The set of slots that a player can see, at least, once a move has led from `before` to `after`."""
    rules = after.rules
    slots = after.free | before.stock & ~after.stock
    if rules.covered_partner:
        pyramid = slots_in(after.left & rules.layout.pyramid)
        slots |= set_of(at for at in pyramid if (rules.layout.covers[at] & after.left).bit_count() == 1)
    return slots
