"""One deal or many, and what was read of each."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import dropwhile

from khufu.engine.cards import DECK, SUITS, Card
from khufu.engine.errors import DealError
from khufu.engine.layouts import PYRAMID, Layout
from khufu.engine.messages import Message, in_turn
from khufu.engine.shuffle import LAST_DEAL
from khufu.engine.typed.faults import Fault, fault_in
from khufu.engine.typed.lines import Line, decoded, lines_in
from khufu.engine.typed.words import MOST_OF_A_DEAL, TypedCard, excerpt

_NAMED_NUMBER = re.compile(r"\s*(?:(?:deal|game)[\s:#]*+|#\s*)(\d{1,20})\s*", re.IGNORECASE | re.ASCII)
_NEARLY_A_NUMBER = re.compile(r"[-+]\d+|\d+\.\d+|\d{1,3}(?:[,.' ]\d{3}){1,3}")


@dataclass(frozen=True)
class Reading:
    """One deal of a text, whether or not it is sound."""

    line: int
    """Where its fault is, or else where it starts."""
    number: int | None = None
    typed: tuple[TypedCard | None, ...] = ()
    """Its cards in the order typed, with None for what could not be read."""
    problem: Message | None = None

    def suited(self) -> Iterator[Card]:
        """The cards that were read. Ranks alone take their suits in turn."""
        dealt: Counter[int] = Counter()
        for rank, suit in filter(None, self.typed):
            yield Card(rank, suit or SUITS[dealt[rank]])
            dealt[rank] += 1


def read_deals(text: str | bytes, layout: Layout = PYRAMID) -> list[Reading]:
    """Every deal in a file. A bad one is a reading with a problem; `DealError` means that there are none."""
    lines = list(lines_in(text if isinstance(text, str) else decoded(text)))
    filled = list(dropwhile(lambda line: line.is_prose, (line for line in lines if line.words)))
    if not filled:
        return _named_numbers(lines, layout)
    if len(filled) > 1 and _one_a_line(filled):
        return [_reading([line], layout) for line in filled]
    start = filled[1 if _is_title_like_cards(filled) else 0].number
    return [_reading([line for line in lines if line.number >= start or not line.words], layout)]


def read_deal(text: str | bytes, layout: Layout = PYRAMID) -> Reading:
    """The one deal in a text, as someone would paste it. This never raises."""
    try:
        text = text if isinstance(text, str) else decoded(text)
        # Deals are shown as #617, which in a file would be a comment.
        named = _NAMED_NUMBER.fullmatch(text)
        first, *others = read_deals(named[1] if named else text, layout)
    except DealError as error:
        return Reading(1, problem=error.message)
    if others:
        second = Fault(others[0].line, Message("A second deal starts here; give one deal at a time."))
        return replace(first, number=None, problem=first.problem or second)
    if isinstance(first.problem, Fault) and len(text.strip().splitlines()) == 1:
        return replace(first, problem=first.problem.cause)
    return first


def _named_numbers(lines: Sequence[Line], layout: Layout) -> list[Reading]:
    """`Deal 617` is a title where cards follow it, and a deal where none do."""
    named = [(line.number, _NAMED_NUMBER.fullmatch(line.text)) for line in lines]
    if not any(found for _, found in named):
        problem = Message("There is no deal here: give a deal number, or 52 cards such as 7h or 10♦.")
        if lines:
            line, text = str(lines[0].number), excerpt(lines[0].text.strip())
            problem = in_turn(problem, Message("Line {line} has “{text}”.", line=line, text=text))
        raise DealError(problem)
    return [
        _numbered(number, found[1]) if found else _reading([line], layout)
        for line, (number, found) in dropwhile(lambda pair: not pair[1][1], zip(lines, named, strict=True))
    ]


def _one_a_line(lines: Sequence[Line]) -> bool:
    sizes = [line.size for line in lines if not line.is_prose]
    whole = sum(size >= MOST_OF_A_DEAL for size in sizes)
    if whole > 1 or max(sizes) >= len(DECK):
        return True
    numbers = sum(line.is_number for line in lines)
    return (whole + numbers) * 2 > len(sizes) and not _is_column_of_ranks(lines)


def _is_column_of_ranks(lines: Sequence[Line]) -> bool:
    """One rank a line looks like small deal numbers, but nobody lists deals 1 to 13 four times over."""
    ranks = [line.words[0].cards for line in lines if line.words[0].is_one_card]
    about_a_deal = MOST_OF_A_DEAL <= sum(line.size for line in lines) < 2 * len(DECK)
    return about_a_deal and len(ranks) * 4 >= len(lines) * 3 and len(set(ranks)) >= 12


def _is_title_like_cards(lines: Sequence[Line]) -> bool:
    """`617` or `Jack` (J Ac K) could be cards, but not above a whole deal with suits."""
    first, *rest = lines
    suited = all(word.is_suited for line in rest for word in line.words)
    whole = sum(line.size for line in rest) == len(DECK)
    return suited and whole and not any(word.is_suited for word in first.words)


def _reading(lines: Sequence[Line], layout: Layout) -> Reading:
    filled = [line for line in lines if line.words] or lines
    first = filled[0]
    if len(filled) == 1 and first.is_number:
        return _numbered(first.number, first.words[0].text)
    if len(filled) == 1 and _NEARLY_A_NUMBER.fullmatch(text := first.text.strip()):
        return _not_a_number(first.number, f"“{excerpt(text)}”")
    typed = tuple(card for line in lines if not line.is_prose for word in line.words for card in word.cards)
    if fault := fault_in(lines, layout):
        return Reading(fault.line, typed=typed, problem=fault)
    return Reading(first.number, typed=typed)


def _numbered(line: int, digits: str) -> Reading:
    return Reading(line, int(digits)) if 1 <= int(digits) <= LAST_DEAL else _not_a_number(line, digits)


def _not_a_number(line: int, typed: str) -> Reading:
    cause = Message(
        "A deal number is a whole number from 1 to {last}, in digits alone, not {typed}.",
        last=str(LAST_DEAL),
        typed=typed,
    )
    return Reading(line, problem=Fault(line, cause))
