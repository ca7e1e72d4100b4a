"""A hint: the expert's move, and a reason that a player can check on the board."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from khufu.coach.bots.levels import choose_move
from khufu.coach.bots.simple import worth
from khufu.coach.bots.unseen import can_look_first, is_safe_king, knows_enough
from khufu.coach.counting import (
    freed_by,
    hidden,
    of_rank,
    partners_of,
    slots_taken,
    stranded,
    strands_a_card,
)
from khufu.engine import KING, TARGET, Message, Move, Plural, Position, View, in_turn, slots_in
from khufu.engine.messages import Value
from khufu.engine.text import names, rank_name
from khufu.solver import Verdict, solve

_NODES = 300_000
_MOST_RANKS_TO_LIST = 4


@dataclass(frozen=True, slots=True)
class Hint:
    """`reason` is whole sentences that begin with the move: "Take the 6♦ and the 7♠. That …".

    `move` is None when the game is over or no move can add to the score, and `reason` says which.
    """

    move: Move | None
    reason: Message


def hint(view: View, level: str = "expert") -> Hint:
    """A bot's move, and why. It knows only what `view` holds, and names no unseen card."""
    position = view.imagine()
    move = choose_move(view, level)
    if move is None:
        why = Message("The game is over.") if position.over else Message("No move can add to your score.")
        return Hint(None, why)
    move = position.in_dealing_order(move)
    if move.cards:
        take = Message("Take {cards}.", cards=names(position, slots_taken(position, move)))
        return Hint(move, in_turn(take, *_why_take(position, move)))
    turn = Message("Draw a card.") if move.kind == "draw" else Message("Turn the waste over.")
    return Hint(move, in_turn(turn, _why_turn(view, position)))


def _why_take(position: Position, move: Move) -> list[Message]:
    after, taken = position.play(move), slots_taken(position, move)
    if after.won:
        return [Message("That wins the game.")]
    gains = [*_what_opens(position, after, taken), *_what_is_kept(position, after, taken)][:2]
    if len(move.cards) == 1:
        return (
            [Message("A king goes alone."), *gains[:1]]
            if gains or not is_safe_king(position, move)
            else [Message("A king goes alone, at no cost.")]
        )
    for slot in slots_in(taken & position.rules.goal):
        if partners_of(position, slot).bit_count() == 1:
            return [
                *gains,
                Message("There is no other partner for {card}.", card=names(position, 1 << slot)),
            ]
    return gains or [_smallest_gain(position, after, taken)]


def _what_opens(position: Position, after: Position, taken: int) -> Iterator[Message]:
    """Face-up cards only: the stock's next card, which an open stock turns up, is not known yet."""

    def mate_of(card: int) -> tuple[Message, ...]:
        showing = after.free & ~after.stock & ~hidden(position)
        return names(after, showing & partners_of(after, card.bit_length() - 1))[:1]

    freed = freed_by(position, taken)
    if turned := (freed & hidden(position)).bit_count():
        yield Plural("That turns up {count} card.", "That turns up {count} cards.", turned)
    elif freed:
        # Naming a partner for one of two cards would leave it unclear which.
        if freed.bit_count() == 1 and (mate := mate_of(freed)):
            yield Message("That frees {card}, which pairs with {mate}.", card=names(after, freed), mate=mate)
        else:
            yield Message("That frees {cards}.", cards=names(after, freed))
    for slot in slots_in(after.free & after.waste & ~position.free):
        if mate := mate_of(1 << slot):
            card = names(after, 1 << slot)
            yield Message("This uncovers {card} in the waste, which pairs with {mate}.", card=card, mate=mate)


def _what_is_kept(position: Position, after: Position, taken: int) -> Iterator[Message]:
    """What becomes of a free card that could have been used instead."""
    rules, ranks = position.rules, position.deal.ranks
    for slot in slots_in(taken):
        twins = of_rank(after, ranks[slot]) & position.free & rules.layout.tableau
        for twin in slots_in(twins if ranks[slot] != KING else 0):
            card = names(after, 1 << twin)
            for needy in slots_in(partners_of(after, twin) & _goal_in_sight(position)):
                if partners_of(after, needy) == 1 << twin:
                    mate = names(after, 1 << needy)
                    yield Message("This keeps {card} for {mate}, which needs it.", card=card, mate=mate)
                    return
            usable = any(position.deal.cards[twin] in move.cards for move in position.legal_moves)
            if usable and _in_reserve(position, twin) and not _in_reserve(position, slot):
                yield Message("This saves {card} in the reserve.", card=card)
                return


def _smallest_gain(position: Position, after: Position, taken: int) -> Message:
    covers = position.rules.layout.covers
    under = after.left & sum(1 << slot for slot, cover in enumerate(covers) if cover & taken)
    if under := under & ~hidden(position):
        return Message("That leaves one card fewer on {cards}.", cards=names(position, under))
    points = after.score - position.score
    if not points and (dug := after.free & after.waste & ~position.free):
        return Message("That uncovers {card} in the waste.", card=names(after, dug))
    return (
        Message("That clears two cards that do not score."),
        Message("That scores a point."),
        Message("That scores two points."),
    )[points]


def _why_turn(view: View, position: Position) -> Message:
    takes = [move for move in position.legal_moves if move.cards]
    if not takes:
        return in_turn(Message("No pair is showing."), *_hopes(position))
    pair = max(takes, key=lambda move: worth(position, move))
    taken, after = slots_taken(position, pair), position.play(pair)
    cards = names(position, taken)
    if strands_a_card(position, pair):
        return _left_short(position, after, pair)
    if knows_enough(view):
        verdicts = (solve(each, budget=_NODES).verdict for each in (position, after))
        if next(verdicts) == Verdict.WINNABLE and next(verdicts) == Verdict.UNWINNABLE:
            return Message("Taking {cards} would throw away a game that can still be won.", cards=cards)
    layout = position.rules.layout
    if not taken & layout.stock:
        return Message("Let {cards} wait: they will still be there when you have seen more.", cards=cards)
    if can_look_first(view) and not knows_enough(view):
        return Message("Look through the stock first: you can come back to {cards}.", cards=cards)
    for kept in slots_in(taken & layout.tableau):
        card, others = names(position, 1 << kept), partners_of(position, kept) & ~taken
        if mates := names(position, others & layout.pyramid & ~hidden(position)):
            return Message("That keeps {card} for {mates} in the pyramid.", card=card, mates=_any_card(mates))
        if others:
            rank = rank_name(TARGET - position.deal.ranks[kept])
            return Message("That keeps {card} for another {rank}.", card=card, rank=rank)
    return Message("There is no hurry to take {cards}.", cards=cards)


def _left_short(position: Position, after: Position, pair: Move) -> Message:
    rank = min(card.rank for card in pair.cards)
    cards = names(position, slots_taken(position, pair))
    alike = of_rank(after, rank) | of_rank(after, TARGET - rank)
    for slot in slots_in(alike & _goal_in_sight(position)):
        if partners_of(position, slot) and not partners_of(after, slot):
            card = names(position, 1 << slot)
            return Message("Taking {cards} would leave {card} with no partner.", cards=cards, card=card)
    values: dict[str, Value] = {"cards": cards, "rank": rank_name(rank), "other": rank_name(TARGET - rank)}
    if stranded(position, rank):
        return Message(
            "Taking {cards} would leave another of the {rank}s and {other}s with no partner.", **values
        )
    return Message("Taking {cards} would leave one of the {rank}s and {other}s with no partner.", **values)


def _hopes(position: Position) -> Iterator[Message]:
    """The ranks that may yet be drawn and pair with a free card. Counting tells this."""
    ranks, stock = position.deal.ranks, position.stock
    wanted = {TARGET - ranks[slot] for slot in slots_in(position.free & _goal_in_sight(position))}
    if stock & hidden(position):
        stock |= hidden(position)
    coming = sorted(wanted & {ranks[slot] for slot in slots_in(stock)})
    if 0 < len(coming) <= _MOST_RANKS_TO_LIST:
        # Translators: {ranks} is such as "5", or "ace, 5 or jack".
        yield Message("Look for any {ranks}.", ranks=_any_rank([rank_name(rank) for rank in coming]))


def _any_card(cards: Sequence[Value]) -> Value:
    """As `_any_rank`. A language may give cards an article or a case that ranks do not take."""
    values = dict(zip(("card1", "card2", "card3", "card4"), cards, strict=False))
    return (
        cards[0],
        Message("{card1} or {card2}", **values),
        Message("{card1}, {card2} or {card3}", **values),
        Message("{card1}, {card2}, {card3} or {card4}", **values),
    )[len(cards) - 1]


def _any_rank(choices: Sequence[Value]) -> Value:
    """Up to four, of which any one will do."""
    values = dict(zip("abcd", choices, strict=False))
    return (
        choices[0],
        Message("{a} or {b}", **values),
        Message("{a}, {b} or {c}", **values),
        Message("{a}, {b}, {c} or {d}", **values),
    )[len(choices) - 1]


def _goal_in_sight(position: Position) -> int:
    return position.rules.goal & position.rules.layout.tableau & ~hidden(position)


def _in_reserve(position: Position, slot: int) -> bool:
    laid_out = position.rules.layout.slots
    return slot < len(laid_out) and laid_out[slot].area == "reserve"
