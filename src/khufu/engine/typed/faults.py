"""What is wrong with a deal's cards, and where."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate

from khufu.engine.cards import DECK, KING, SUITS
from khufu.engine.layouts import MOST_ROWS, PYRAMID, PYRAMID_AND_RESERVE, Layout
from khufu.engine.messages import CLAUSES, Message, Plural, Value, both, in_turn
from khufu.engine.typed.lines import UNDECODED, Line
from khufu.engine.typed.words import TypedCard, excerpt

_PYRAMID = len(PYRAMID.slots)
_STARTS = {
    "pyramid": (0,),
    "reserve": (_PYRAMID,),
    "columns": (_PYRAMID,),
    "stock": (_PYRAMID, len(PYRAMID_AND_RESERVE.slots)),
}
_ROWS_THAT_SHOW_A_PYRAMID = 5
_MOST_NAMED = 6
_SYMBOL_SAVED_AS_QUESTION_MARK = re.compile(r"(?:10|[0-9ATJQK])\?")
_FULL_DECK = Counter(TypedCard(*card) for card in DECK)
_FULL_RANKS = Counter({TypedCard(rank, ""): len(SUITS) for rank in range(1, KING + 1)})


class Fault(Message):
    """A cause with its line. `str` gives it as a command would: "line 3: there are no cards"."""

    def __init__(self, line: int, cause: Message) -> None:
        # Translators: {cause} is one or more whole sentences.
        placed = Message("Line {line}: {cause}", line=str(line), cause=cause)
        super().__init__(placed.key, **placed.values)
        self.line = line
        self.cause = cause

    def __str__(self) -> str:
        return CLAUSES.say(self)


def fault_in(lines: Sequence[Line], layout: Layout) -> Fault | None:
    """The most telling fault of these lines as one deal, if they have any."""
    if fault := _unread_word(lines):
        return fault
    placed = [(card, line.number) for line in lines for word in line.words for card in word.cards if card]
    cards, numbers = [card for card, _ in placed], [number for _, number in placed]
    if not cards:
        return Fault(lines[0].number, Message("There are no cards."))
    return (
        _unreadable_section(lines)
        or _second_deal(cards, numbers)
        or _mixed_suits(cards, numbers)
        or _with_short_row(_wrong_cards(cards, numbers), lines, layout)
        or _misplaced_section(lines)
    )


def _unread_word(lines: Sequence[Line]) -> Fault | None:
    unread = ((line, index) for line in lines for index, word in enumerate(line.words) if word.unread)
    return next((Fault(line.number, _why_unread(line, index)) for line, index in unread), None)


def _why_unread(line: Line, index: int) -> Message:
    word = line.words[index]
    if UNDECODED in word.text or _SYMBOL_SAVED_AS_QUESTION_MARK.match(word.text):
        return Message("“{text}” is not a card; to keep ♣♦♥♠, save as UTF-8.", text=excerpt(word.text))
    if word.text.isalnum() and "1" in word.unread and not word.is_language and len(word.text) > 3:
        return Message("The ranks 1, 11, 12 and 13 need a space or a comma around them.")
    if line.is_prose:
        return Message("“{text}” is not cards; start a comment with #.", text=excerpt(line.text.strip()))
    text = excerpt(word.unread)
    if line.size <= MOST_ROWS:
        return Message("“{text}” is not a card.", text=text)
    number = sum(len(each.cards) for each in line.words[:index]) + word.cards.index(None) + 1
    return Message("“{text}” is not a card (card {number} on the line).", text=text, number=str(number))


def _unreadable_section(lines: Sequence[Line]) -> Fault | None:
    for line in lines:
        sections = {label.section for label in line.labels}
        if "waste" in sections:
            return Fault(
                line.number, Message("A deal has no waste; give the stock as it was dealt, top card first.")
            )
        if "column" in sections:
            return Fault(
                line.number, Message("Give the columns in three rounds of eight, not column by column.")
            )
    return None


def _second_deal(cards: list[TypedCard], numbers: list[int]) -> Fault | None:
    if len(cards) < 2 * len(DECK) - MOST_ROWS:
        return None
    if numbers[0] == numbers[-1]:
        return Fault(
            numbers[0],
            Plural(
                "There is {count} card; give each deal of 52 a line of its own.",
                "There are {count} cards; give each deal of 52 a line of its own.",
                len(cards),
            ),
        )
    return Fault(
        numbers[len(DECK)], Message("A second deal starts here; in a file of many, each deal is one line.")
    )


def _mixed_suits(cards: list[TypedCard], numbers: list[int]) -> Fault | None:
    bare = [index for index, card in enumerate(cards) if not card.suit]
    if len(bare) in (0, len(cards)):
        return None
    odd = bare[0] if len(bare) * 2 <= len(cards) else next(at for at, card in enumerate(cards) if card.suit)
    values: dict[str, Value] = {"card": str(cards[odd]), "number": odd + 1}
    if cards[odd].suit:
        cause = Message(
            "{card} (card {number}) has a suit; give suits to all of the cards or to none.", **values
        )
    else:
        cause = Message(
            "{card} (card {number}) has no suit; give suits to all of the cards or to none.", **values
        )
    return Fault(numbers[odd], cause)


def _wrong_cards(cards: list[TypedCard], numbers: list[int]) -> Fault | None:
    full, counts = _FULL_DECK if cards[0].suit else _FULL_RANKS, Counter(cards)
    if counts == full:
        return None
    facts, doubled = _miscount(counts, full), next(iter(counts - full), None)
    if doubled is None:
        # Translators: ends a sentence such as "There are 51 cards instead of 52, and 6h is missing".
        return Fault(numbers[-1], Message("{facts}.", facts=facts))
    copies = [index for index, card in enumerate(cards) if card == doubled]
    on_lines = sorted({numbers[index] for index in copies})
    values: dict[str, Value] = {"facts": facts, "card": str(doubled)}
    if len(on_lines) > 1:
        # Translators: {facts} is a sentence such as "7h appears twice, and 7d is missing".
        cause = Message(
            "{facts} (see the {card} on lines {lines}).", lines=_few(map(str, on_lines)), **values
        )
    else:
        places = _few(index + 1 for index in copies)
        # Translators: {facts} is a sentence such as "7h appears twice", and {places} count from 1.
        cause = Message("{facts} (see the {card} at cards {places}).", places=places, **values)
    return Fault(numbers[copies[full[doubled]]], cause)


def _miscount(counts: Counter[TypedCard], full: Counter[TypedCard]) -> Value:
    surplus, missing, total = counts - full, full - counts, counts.total()
    facts: list[Value] = []
    if total != len(DECK):
        # Translators: begins a sentence, which may go on to say which cards are wrong.
        facts.append(
            Plural("There is {count} card instead of 52", "There are {count} cards instead of 52", total)
        )
    if surplus:
        facts.append(_few(_appears(str(card), counts[card]) for card in surplus))
    if missing and missing.total() <= _MOST_NAMED + surplus.total():
        cards = _few(str(card) if card.suit else _some(count, str(card)) for card, count in missing.items())
        # Translators: ends a sentence, after "and". {cards} is such as "7d", or "one J and two 7s".
        facts.append(Plural("{cards} is missing", "{cards} are missing", missing.total(), cards=cards))
    if len(facts) == 3:
        # Translators: joins three whole clauses, of which the last two explain the first.
        return Message("{total}: {one}, and {other}", total=facts[0], one=facts[1], other=facts[2])
    return both(*facts)


def _with_short_row(fault: Fault | None, lines: Sequence[Line], layout: Layout) -> Fault | None:
    """A row of the wrong length is the place to look, and a fault even when all 52 cards are there."""
    shape = [row.bit_count() for row in reversed(layout.rows)]
    rows = [line for line in lines if line.words][: len(shape)]
    sizes = [row.size for row in rows]
    if sizes == shape[::-1] != shape:
        return Fault(
            rows[0].number,
            Message("The pyramid is upside down; start with the card at its top.")
            if shape[0] == 1
            else Message("In this game the pyramid stands on its tip; start with its widest row."),
        )
    if sum(size == due for size, due in zip(sizes, shape, strict=False)) < _ROWS_THAT_SHOW_A_PYRAMID:
        return fault
    for number, (row, size, due) in enumerate(zip(rows, sizes, shape, strict=False), 1):
        stock_follows = number == len(shape) and size > due and (size > due + 1 or not fault)
        if size != due and not stock_follows:
            cause = Plural(
                "Row {row} of the pyramid needs {count} card, not {size}.",
                "Row {row} of the pyramid needs {count} cards, not {size}.",
                due,
                row=number,
                size=size,
            )
            return Fault(row.number, in_turn(cause, fault.cause) if fault else cause)
    return fault


def _misplaced_section(lines: Sequence[Line]) -> Fault | None:
    """The cards are read in the order typed, so a label that says otherwise must not pass."""
    starts = list(_section_starts(lines))
    stock_seen = False
    for line, section, start in starts:
        if section == "stock" and stock_seen:
            continue
        stock_seen |= section == "stock"
        has_reserve = any(other == "reserve" for _, other, _ in starts)
        due = _STARTS[section][-1:] if section == "stock" and has_reserve else _STARTS[section]
        if start not in due:
            order = Message("The order is pyramid, then any reserve or columns, then stock.")
            return Fault(line, in_turn(_should_follow(section, due[0], start), order))
    return None


def _section_starts(lines: Sequence[Line]) -> Iterator[tuple[int, str, int]]:
    for line, before in zip(lines, accumulate((line.size for line in lines), initial=0), strict=False):
        for section, after in line.labels:
            start = before + sum(len(word.cards) for word in line.words[:after])
            if section in _STARTS and start < len(DECK):
                yield line.number, section, start


def _should_follow(section: str, due: int, start: int) -> Message:
    return {
        "pyramid": Message("The pyramid should follow 0 cards, not {start}.", start=start),
        "reserve": Message("The reserve should follow 28 cards, not {start}.", start=start),
        "columns": Message("The columns should follow 28 cards, not {start}.", start=start),
        "stock": Plural(
            "The stock should follow {count} card, not {start}.",
            "The stock should follow {count} cards, not {start}.",
            due,
            start=start,
        ),
    }[section]


def _appears(card: str, count: int) -> Message:
    if count == 2:
        return Message("{card} appears twice", card=card)
    return Plural("{card} appears {count} time", "{card} appears {count} times", count, card=card)


def _some(count: int, rank: str) -> Message:
    return (
        # Translators: in a list of missing cards. {rank} is a symbol such as 7 or J.
        Message("one {rank}", rank=rank),
        Message("two {rank}s", rank=rank),
        Message("three {rank}s", rank=rank),
        Message("four {rank}s", rank=rank),
    )[count - 1]


def _few(items: Iterable[Value]) -> Value:
    every = tuple(items)
    if (more := len(every) - _MOST_NAMED) > 1:
        # Translators: the last item of a list that was cut short.
        return (*every[:_MOST_NAMED], Plural("{count} more", "{count} more", more))
    return every
