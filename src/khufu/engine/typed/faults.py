"""What is wrong with a deal's cards, and where."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate
from typing import NamedTuple

from khufu.engine.cards import DECK, KING, SUITS
from khufu.engine.layouts import PYRAMID, PYRAMID_AND_RESERVE
from khufu.engine.typed.lines import UNDECODED, Line
from khufu.engine.typed.words import TypedCard, quoted

_PYRAMID = len(PYRAMID.slots)
_STARTS = {
    "pyramid": (0,),
    "reserve": (_PYRAMID,),
    "columns": (_PYRAMID,),
    "stock": (_PYRAMID, len(PYRAMID_AND_RESERVE.slots)),
}
_ROWS = [1, 2, 3, 4, 5, 6, 7]
_ROWS_THAT_SHOW_A_PYRAMID = 5
_MOST_NAMED = 6
_SYMBOL_SAVED_AS_QUESTION_MARK = re.compile(r"(?:10|[0-9ATJQK])\?")
_FULL_DECK = Counter(TypedCard(*card) for card in DECK)
_FULL_RANKS = Counter({TypedCard(rank, ""): len(SUITS) for rank in range(1, KING + 1)})


class Fault(NamedTuple):
    line: int
    cause: str


def fault_in(lines: Sequence[Line]) -> Fault | None:
    """The most telling fault of these lines as one deal, if they have any."""
    if fault := _unread_word(lines):
        return fault
    placed = [(card, line.number) for line in lines for word in line.words for card in word.cards if card]
    cards, numbers = [card for card, _ in placed], [number for _, number in placed]
    if not cards:
        return Fault(lines[0].number, "there are no cards")
    return (
        _unreadable_section(lines)
        or _second_deal(cards, numbers)
        or _mixed_suits(cards, numbers)
        or _with_short_row(_wrong_cards(cards, numbers), lines)
        or _misplaced_section(lines)
    )


def _unread_word(lines: Sequence[Line]) -> Fault | None:
    for line in lines:
        for index, word in enumerate(line.words):
            if not word.unread:
                continue
            if UNDECODED in word.text or _SYMBOL_SAVED_AS_QUESTION_MARK.match(word.text):
                return Fault(line.number, f"{quoted(word.text)} is not a card; to keep ♣♦♥♠, save as UTF-8")
            if word.text.isalnum() and "1" in word.unread and not word.is_language and len(word.text) > 3:
                return Fault(line.number, "the ranks 1, 11, 12 and 13 need a space or a comma around them")
            if line.is_prose:
                return Fault(line.number, f"{quoted(line.text.strip())} is not cards; start a comment with #")
            position = sum(len(each.cards) for each in line.words[:index]) + word.cards.index(None) + 1
            where = f" (card {position} on the line)" if line.size > len(_ROWS) else ""
            return Fault(line.number, f"{quoted(word.unread)} is not a card{where}")
    return None


def _unreadable_section(lines: Sequence[Line]) -> Fault | None:
    for line in lines:
        sections = {label.section for label in line.labels}
        if "waste" in sections:
            return Fault(line.number, "a deal has no waste; give the stock as it was dealt, top card first")
        if "column" in sections:
            return Fault(line.number, "give the columns in three rounds of eight, not column by column")
    return None


def _second_deal(cards: list[TypedCard], numbers: list[int]) -> Fault | None:
    if len(cards) < 2 * len(DECK) - len(_ROWS):
        return None
    if numbers[0] == numbers[-1]:
        return Fault(numbers[0], f"there are {len(cards):,} cards; give each deal of 52 a line of its own")
    return Fault(numbers[len(DECK)], "a second deal starts here; in a file of many, each deal is one line")


def _mixed_suits(cards: list[TypedCard], numbers: list[int]) -> Fault | None:
    bare = [index for index, card in enumerate(cards) if not card.suit]
    if len(bare) in (0, len(cards)):
        return None
    if len(bare) * 2 <= len(cards):
        index, has = bare[0], "has no suit"
    else:
        index, has = next(index for index, card in enumerate(cards) if card.suit), "has a suit"
    cause = f"{cards[index]} (card {index + 1}) {has}; give suits to all of the cards or to none"
    return Fault(numbers[index], cause)


def _wrong_cards(cards: list[TypedCard], numbers: list[int]) -> Fault | None:
    full, counts = _FULL_DECK if cards[0].suit else _FULL_RANKS, Counter(cards)
    if counts == full:
        return None
    surplus, missing = counts - full, full - counts
    causes = [] if len(cards) == len(DECK) else [_total(len(cards))]
    if surplus:
        causes.append(_listed([f"{card} appears {_times(counts[card])}" for card in surplus]))
    if missing and missing.total() <= _MOST_NAMED + surplus.total():
        names = [str(card) if card.suit else _some(count, card) for card, count in missing.items()]
        causes.append(f"{_listed(names)} {'is' if missing.total() == 1 else 'are'} missing")
    cause = ", and ".join(causes) if len(causes) < 3 else f"{causes[0]}: {causes[1]}, and {causes[2]}"
    if not surplus:
        return Fault(numbers[-1], cause)
    doubled = next(iter(surplus))
    copies = [index for index, card in enumerate(cards) if card == doubled]
    on_lines = sorted({numbers[index] for index in copies})
    if len(on_lines) > 1:
        where = f"on lines {_listed(map(str, on_lines))}"
    else:
        where = f"at cards {_listed(str(index + 1) for index in copies)}"
    return Fault(numbers[copies[full[doubled]]], f"{cause} (see the {doubled} {where})")


def _with_short_row(fault: Fault | None, lines: Sequence[Line]) -> Fault | None:
    """A row of the wrong length is the place to look, and a fault even when all 52 cards are there."""
    rows = [line for line in lines if line.words][: len(_ROWS)]
    sizes = [row.size for row in rows]
    if sizes == _ROWS[::-1]:
        return Fault(rows[0].number, "the pyramid is upside down; start with the card at its top")
    if sum(size == due for size, due in zip(sizes, _ROWS, strict=False)) < _ROWS_THAT_SHOW_A_PYRAMID:
        return fault
    for row, size, due in zip(rows, sizes, _ROWS, strict=False):
        stock_follows = due == _ROWS[-1] and size > due and (size > due + 1 or not fault)
        if size != due and not stock_follows:
            cause = f"row {due} of the pyramid needs {_cards(due)}, not {size}"
            return Fault(row.number, f"{cause}; {fault.cause}" if fault else cause)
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
            order = "the order is pyramid, then any reserve or columns, then stock"
            return Fault(line, f"the {section} should follow {_cards(due[0])}, not {start}; {order}")
    return None


def _section_starts(lines: Sequence[Line]) -> Iterator[tuple[int, str, int]]:
    for line, before in zip(lines, accumulate((line.size for line in lines), initial=0), strict=False):
        for section, after in line.labels:
            start = before + sum(len(word.cards) for word in line.words[:after])
            if section in _STARTS and start < len(DECK):
                yield line.number, section, start


def _total(count: int) -> str:
    return f"there {'is' if count == 1 else 'are'} {_cards(count)} instead of 52"


def _cards(count: int) -> str:
    return f"{count} card{'' if count == 1 else 's'}"


def _times(count: int) -> str:
    return "twice" if count == 2 else f"{count} times"


def _some(count: int, rank: TypedCard) -> str:
    return f"one {rank}" if count == 1 else f"{('two', 'three', 'four')[count - 2]} {rank}s"


def _listed(items: Iterable[str]) -> str:
    *names, last = items
    if len(names) > _MOST_NAMED:
        names, last = names[:_MOST_NAMED], f"{len(names) + 1 - _MOST_NAMED} more"
    return f"{', '.join(names)} and {last}" if names else last
