"""A hint: the expert's move, and a reason that a player can check on the board."""

from collections.abc import Iterator
from dataclasses import dataclass

from khufu.coach.bots import choose_move
from khufu.coach.counting import freed_by, of_rank, partners_of, places_of, stranded, strands_a_card
from khufu.coach.expert import knows_enough
from khufu.coach.steady import worth
from khufu.coach.wording import a_rank, instruction, listed, names, rank_name
from khufu.engine import KING, TARGET, Move, Position, View, places_in
from khufu.solver import Verdict, solve

_NODES = 300_000
_MOST_RANKS_TO_LIST = 4


@dataclass(frozen=True, slots=True)
class Hint:
    """`reason` is whole sentences, ready to show, that begin with the move: "Take the 6♦ and the 7♠. That …".

    `move` is None when the game is over or no move can add to the score, and `reason` says which.
    """

    move: Move | None
    reason: str


def hint(view: View) -> Hint:
    """The expert's move, and why. It knows only what `view` holds, and names no unseen card."""
    position = view.imagine()
    move = choose_move(view, "expert")
    if move is None:
        return Hint(None, "The game is over." if position.over else "No move can add to your score.")
    move = position.in_dealing_order(move)
    why = _why_take(position, move) if move.cards else _why_turn(view, position)
    return Hint(move, f"{instruction(move)}. {why}")


def _why_take(position: Position, move: Move) -> str:
    after, taken = position.play(move), places_of(position, move)
    if after.won:
        return "That wins the game."
    gains = [*_what_opens(position, after, taken), *_what_is_kept(position, after, taken)][:2]
    if len(move.cards) == 1:
        return f"A king goes alone, and this one {gains[0]}." if gains else "A king goes alone, at no cost."
    sentences = [f"That {', and '.join(gains)}."] if gains else []
    for place in places_in(taken & position.rules.goal):
        if partners_of(position, place).bit_count() == 1:
            sentences.append(f"There is no other partner for {names(position, 1 << place)}.")
            break
    return " ".join(sentences) or f"That {_smallest_gain(position, after, taken)}."


def _what_opens(position: Position, after: Position, taken: int) -> Iterator[str]:
    """Face-up cards only: the stock's next card, which an open stock turns up, is not known yet."""

    def pairing(card: int) -> str:
        mates = after.free & ~after.stock & partners_of(after, card.bit_length() - 1)
        return f", which pairs with {names(after, mates & -mates)}" if mates else ""

    if freed := freed_by(position, taken):
        # Naming a partner for one of two cards would leave it unclear which.
        yield f"frees {names(after, freed)}{pairing(freed) if freed.bit_count() == 1 else ''}"
    if (dug := after.free & after.waste & ~position.free) and pairing(dug):
        yield f"uncovers {names(after, dug)} in the waste{pairing(dug)}"


def _what_is_kept(position: Position, after: Position, taken: int) -> Iterator[str]:
    """What becomes of a free card that could have been used instead."""
    rules, ranks = position.rules, position.deal.ranks
    for place in places_in(taken):
        twins = of_rank(after, ranks[place]) & position.free & rules.layout.tableau
        for twin in places_in(twins if ranks[place] != KING else 0):
            for needy in places_in(partners_of(after, twin) & rules.goal & rules.layout.tableau):
                if partners_of(after, needy) == 1 << twin:
                    yield f"keeps {names(after, 1 << twin)} for {names(after, 1 << needy)}, which needs it"
                    return
            usable = any(position.deal.cards[twin] in move.cards for move in position.legal_moves)
            if usable and _in_reserve(position, twin) and not _in_reserve(position, place):
                yield f"saves {names(after, 1 << twin)} in the reserve"
                return


def _smallest_gain(position: Position, after: Position, taken: int) -> str:
    covers = position.rules.layout.covers
    if under := [place for place, cover in enumerate(covers) if cover & taken and after.left >> place & 1]:
        return f"leaves one card fewer on {names(position, sum(1 << place for place in under))}"
    points = after.score - position.score
    if not points and (dug := after.free & after.waste & ~position.free):
        return f"uncovers {names(after, dug)} in the waste"
    return ("clears two cards that do not score", "scores a point", "scores two points")[points]


def _why_turn(view: View, position: Position) -> str:
    takes = [move for move in position.legal_moves if move.cards]
    if not takes:
        return f"No pair is showing.{_hopes(position)}"
    pair = max(takes, key=lambda move: worth(position, move))
    taken, after = places_of(position, pair), position.play(pair)
    taking = f"Taking {names(position, taken)}"
    if strands_a_card(position, pair):
        return f"{taking} would leave {_left_short(position, after, pair)}."
    if knows_enough(view):
        verdicts = (solve(each, budget=_NODES).verdict for each in (position, after))
        if next(verdicts) == Verdict.WINNABLE and next(verdicts) == Verdict.UNWINNABLE:
            return f"{taking} would throw away a game that can still be won."
    layout = position.rules.layout
    if not taken & layout.stock:
        return f"Let {names(position, taken)} wait: they will still be there when you have seen more."
    for kept in places_in(taken & layout.tableau):
        card, others = names(position, 1 << kept), partners_of(position, kept) & ~taken
        if wanting := others & layout.pyramid:
            return f"That keeps {card} for {names(position, wanting, 'or')} in the pyramid."
        if others:
            return f"That keeps {card} for another {rank_name(TARGET - position.deal.ranks[kept])}."
    return f"There is no hurry to take {names(position, taken)}."


def _left_short(position: Position, after: Position, pair: Move) -> str:
    rank, rules = min(card.rank for card in pair.cards), position.rules
    cards = (of_rank(after, rank) | of_rank(after, TARGET - rank)) & rules.goal & rules.layout.tableau
    for place in places_in(cards):
        if partners_of(position, place) and not partners_of(after, place):
            return f"{names(position, 1 << place)} with no partner"
    extra = "another" if stranded(position, rank) else "one"
    return f"{extra} of the {rank_name(rank)}s and {rank_name(TARGET - rank)}s with no partner"


def _hopes(position: Position) -> str:
    """The ranks still to be drawn that pair with a free card. Counting tells this, without their order."""
    ranks, rules = position.deal.ranks, position.rules
    wanted = {TARGET - ranks[place] for place in places_in(position.free & rules.goal & rules.layout.tableau)}
    coming = sorted(wanted & {ranks[place] for place in places_in(position.stock)})
    if not 0 < len(coming) <= _MOST_RANKS_TO_LIST:
        return ""
    return f" Look for {listed([a_rank(rank) for rank in coming], 'or')}."


def _in_reserve(position: Position, place: int) -> bool:
    slots = position.rules.layout.slots
    return place < len(slots) and slots[place].area == "reserve"
