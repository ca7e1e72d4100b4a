"""A hint: the expert's move, and a reason that a player can check on the board."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from khufu.coach.bots.levels import choose_move
from khufu.coach.bots.simple import likeliest_first, worth
from khufu.coach.bots.unseen import can_look_first, is_safe_king, knows_enough, some_have_gone
from khufu.coach.counting import (
    freed_by,
    goal_in_sight,
    hidden,
    partners_of,
    slots_taken,
)
from khufu.coach.ideas import Reason, why_better
from khufu.coach.ideas.comparing import clearing_the_way, is_cleared_for
from khufu.coach.judging.judge import best_line, best_move
from khufu.engine import DRAW, TARGET, Message, Move, Plural, Position, View, in_turn, slots_in
from khufu.engine.messages import Value
from khufu.engine.text import names, rank_name
from khufu.solver import Verdict, solve

_NODES = 300_000
_MOST_RANKS_TO_LIST = 4


@dataclass(frozen=True, slots=True)
class Hint:
    """`reason` is whole sentences that begin with the move: "Take the 6♦ and the 7♠. That …".

    `move` is None when the game is over or no move can add to the score, and `reason` says which.
    `idea` is the id of the idea behind the move, where there was a choice and one explains it.
    """

    move: Move | None
    reason: Message
    idea: str | None = None


def hint(view: View, level: str = "expert") -> Hint:
    """A bot's move, and why. It knows only what `view` holds, and names no unseen card."""
    if not isinstance(view, View):
        raise TypeError(f"hint takes what a player sees, such as game.view, not {view!r}.")
    position = view.imagine()
    if position.free & view.unknown:
        raise ValueError("A card that is showing is unknown. Say which it is, and ask again.")
    move = best_move(view) if level == "expert" else choose_move(view, level)
    if move is None:
        why = Message("The game is over.") if position.over else Message("No move can add to your score.")
        return Hint(None, why)
    move = position.in_dealing_order(move)
    told = {
        "take": Message("Take {cards}.", cards=names(position, slots_taken(position, move))),
        "draw": Message("Draw a card."),
        "redeal": Message("Turn the waste over."),
    }[move.kind]
    # Every reason rests on counting, which a typed position may not allow.
    if position.seen & view.unknown or some_have_gone(view):
        return Hint(move, told)
    line = list(best_line(view)) if level == "expert" else [move]
    if reason := next(_ideas_behind(position, move, line), None):
        return Hint(move, in_turn(told, reason.words), reason.idea)
    return Hint(
        move, in_turn(told, *(_why_take(position, line) if move.cards else [_why_turn(view, position)]))
    )


def _ideas_behind(position: Position, move: Move, line: Sequence[Move]) -> Iterator[Reason]:
    """Why this move, and not the one that a player would make instead. `line` is how the bot will go on."""
    if len(move.cards) == 1 or position.play(move).won:
        return
    taken, layout = slots_taken(position, move), position.rules.layout
    others = [each for each in likeliest_first(position) if len(each.cards) == 2 and each != move]
    rivals = [each for each in others if not taken or slots_taken(position, each) & taken]
    if taken and not taken & layout.stock:
        if not rivals and (only := _only_partner(position, taken)):
            yield only
        if last := next((each for each in line if is_cleared_for(position, move, each)), None):
            yield clearing_the_way(position, last)
    if taken & position.waste and position.stock:
        rivals.append(DRAW)
    for rival in rivals:
        # Whether a move clears the way is for the line to say, and not for what else it might lead to.
        if (reason := why_better(position, move, rival)) and reason.idea != "clear-the-way":
            yield reason


def _only_partner(position: Position, taken: int) -> Reason | None:
    for slot in slots_in(taken & position.rules.goal):
        if partners_of(position, slot).bit_count() == 1:
            words = Message("There is no other partner for {card}.", card=names(position, 1 << slot))
            return Reason("last-partner", words)
    return None


def _why_take(position: Position, line: Sequence[Move]) -> list[Message]:
    move = line[0]
    after, taken = position.play(move), slots_taken(position, move)
    if after.won:
        return [Message("That wins the game.")]
    gains = list(_what_opens(position, after, [slots_taken(position, each) for each in line]))
    if len(move.cards) == 1:
        return (
            [Message("A king goes alone."), *gains[:1]]
            if gains or not is_safe_king(position, move)
            else [Message("A king goes alone, at no cost.")]
        )
    return gains or [_smallest_gain(position, after, taken)]


def _what_opens(position: Position, after: Position, line: Sequence[int]) -> Iterator[Message]:
    """`line` has the sets that the bot takes, now and next. A pair is promised only if it is one of them."""

    def mate_of(card: int) -> tuple[Message, ...]:
        return names(after, next((pair ^ card for pair in line if pair & card), 0) & after.free)

    freed = freed_by(position, line[0])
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
    if knows_enough(view):
        verdicts = (solve(each, budget=_NODES).verdict for each in (position, after))
        if next(verdicts) == Verdict.WINNABLE and next(verdicts) == Verdict.UNWINNABLE:
            return Message("Taking {cards} would throw away a game that can still be won.", cards=cards)
    layout = position.rules.layout
    if not taken & layout.stock:
        return Message("Let {cards} wait: they will still be there when you have seen more.", cards=cards)
    if can_look_first(view) and not knows_enough(view):
        return Message("Look through the stock first: you can come back to {cards}.", cards=cards)
    return Message("There is no hurry to take {cards}.", cards=cards)


def _hopes(position: Position) -> Iterator[Message]:
    """The ranks that may yet be drawn and pair with a free card. Counting tells this."""
    ranks, stock = position.deal.ranks, position.stock
    wanted = {TARGET - ranks[slot] for slot in slots_in(position.free & goal_in_sight(position))}
    if stock & hidden(position):
        stock |= hidden(position)
    coming = sorted(wanted & {ranks[slot] for slot in slots_in(stock)})
    if 0 < len(coming) <= _MOST_RANKS_TO_LIST:
        # Translators: {ranks} is such as "5", or "ace, 5 or jack".
        yield Message("Look for any {ranks}.", ranks=_any_rank([rank_name(rank) for rank in coming]))


def _any_rank(choices: Sequence[Value]) -> Value:
    """Up to four, of which any one will do."""
    values = dict(zip("abcd", choices, strict=False))
    return (
        choices[0],
        Message("{a} or {b}", **values),
        Message("{a}, {b} or {c}", **values),
        Message("{a}, {b}, {c} or {d}", **values),
    )[len(choices) - 1]
