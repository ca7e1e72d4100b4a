"""Whether play can have led to a position, and which cards it must have taken on the way."""

from collections import Counter
from collections.abc import Sequence

from khufu.engine.cards import KING, TARGET, Card, rank_label
from khufu.engine.messages import Lettered, Message, Plural, Value, in_turn
from khufu.engine.notation.faults import FaultError, excerpt, few
from khufu.engine.notation.groups import joined
from khufu.engine.notation.parts import Parts, Section
from khufu.engine.notation.words import Blank
from khufu.engine.rules import Rules


def pass_number(sections: Sequence[Section], rules: Rules) -> int:
    """`Pass: 2` or `Pass 2 of 3`. Without either it is the first."""
    numbers: list[int] = []
    for label, words in sections:
        if label.part == "pass":
            text = words[0].text if words else ""
            if not (words and words[0].is_number and 1 <= int(text) <= (rules.passes or int(text))):
                cause = Message("{game} has no pass “{text}”.", game=rules.title, text=excerpt(text))
                raise FaultError(label.line, cause)
            if numbers:
                raise FaultError(label.line, Message("The pass is given twice."))
            numbers.append(int(text))
    return numbers[0] if numbers else 1


def check_piles(parts: Parts, rules: Rules, pass_: int) -> None:
    room, stock = rules.layout.stock.bit_count(), parts.stock
    piled = joined([*parts.wastes, stock])
    if piled and not room:
        raise FaultError(piled[0].line, Message("{game} has no stock.", game=rules.title))
    if len(piled) > room:
        cause = Message(
            "In {game} the stock and the waste hold at most {room} cards, not {size}.",
            game=rules.title,
            room=room,
            size=len(piled),
        )
        raise FaultError(piled[-1].line, cause)
    if not can_leave(len(stock), rules, pass_):
        cause = Message(
            "A draw turns {turned} of the {room} cards, so the first pass never leaves {size} in the stock.",
            turned=rules.draw * rules.layout.wastes,
            room=room,
            size=len(stock),
        )
        raise FaultError(stock[0].line, cause)


def can_leave(size: int, rules: Rules, pass_: int) -> bool:
    """Whether draws can leave a stock of this size."""
    if pass_ > 1 or not size or rules.open_stock:
        return True
    return not (rules.layout.stock.bit_count() - size) % (rules.draw * rules.layout.wastes or 1)


def check_covers(parts: Parts, rules: Rules) -> None:
    for laid_out, placed in zip(rules.layout.slots, parts.slots, strict=True):
        for cover in (parts.slots[slot] for slot in laid_out.covered_by):
            if placed.cell is Blank.GONE and cover.cell is not Blank.GONE:
                cause = Message("A card cannot have gone from under the {card}.", card=Lettered(cover.cell))
                raise FaultError(placed.line or cover.line, cause)


def known_to_have_gone(
    named: list[Card], unlisted: list[Card], count: int, line: int, suited: bool
) -> list[Card]:
    """`count` cards have gone, as pairs and kings: those `named`, and the rest from among the `unlisted`."""
    if len(named) > count:
        cause = Plural(
            "Only {count} card has gone, but Gone: names {size}.",
            "Only {count} cards have gone, but Gone: names {size}.",
            count,
            size=len(named),
        )
        raise FaultError(line, cause)
    least, most = Counter(card.rank for card in named), Counter(card.rank for card in named + unlisted)
    certain = named + unlisted if len(named) + len(unlisted) == count else named
    if lone := [card for card in certain if card.rank != KING and _is_lone(card, certain, most)]:
        cards = few(Lettered(card) if suited else Lettered(rank_label(card.rank)) for card in lone)
        raise FaultError(line, in_turn(_without_partners(cards, len(lone), count), _PAIRS_AND_KINGS))
    pairs = [(rank, TARGET - rank) for rank in range(1, TARGET // 2 + 1)]
    fewest = sum(max(least[low], least[high]) for low, high in pairs)
    possible = sum(min(most[low], most[high]) for low, high in pairs)
    kings = range(least[KING], most[KING] + 1)
    if not any(count - each in range(2 * fewest, 2 * possible + 1, 2) for each in kings):
        cause = Plural(
            "By this text {count} card has gone, which the cards that it leaves out cannot make up.",
            "By this text {count} cards have gone, which the cards that it leaves out cannot make up.",
            count,
        )
        raise FaultError(
            line, in_turn(cause, _PAIRS_AND_KINGS, Message("Count the stock and the waste again."))
        )
    return certain


_PAIRS_AND_KINGS = Message("Cards go only as kings, and as pairs that add up to 13.")


def _is_lone(card: Card, gone: list[Card], available: Counter[int]) -> bool:
    """Of the cards of a rank that have gone, the first few have the partners that there can have been."""
    return [each for each in gone if each.rank == card.rank].index(card) >= available[TARGET - card.rank]


def _without_partners(cards: Value, lone: int, gone: int) -> Message:
    if lone == gone == 2:
        return Message("The cards that have gone, {cards}, are no pair.", cards=cards)
    return Plural(
        "The {cards} is nowhere in play, but no partner for it has gone.",
        "The {cards} are nowhere in play, but no partners for them have gone.",
        lone,
        cards=cards,
    )
