"""A text as one deal or position, or as many with one a line. It is read as it comes, within limits."""

import io
import json
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import chain, dropwhile

from khufu.engine.cards import DECK
from khufu.engine.errors import DealError
from khufu.engine.layouts import MOST_ROWS
from khufu.engine.messages import Message, in_turn
from khufu.engine.notation.faults import Fault, excerpt, not_a_label
from khufu.engine.notation.lines import LONGEST_LINE, Label, Line, line_of, plain
from khufu.engine.notation.reader import Reading, numbered, reading_of
from khufu.engine.notation.vocabulary import in_english
from khufu.engine.notation.words import MOST_OF_A_DEAL, card_in_columns
from khufu.engine.rules import Rules

MOST_LINES = 2_000
MOST_CHARACTERS = 100_000
"""With `MOST_LINES`, the most that a deal takes, and that a file may go on for without a sound one."""

_FAR_TOO_MANY = 3 * len(DECK)
_NAMED_NUMBER = re.compile(r"\s*(?:(?:deal|game)[\s:#]*+|#\s*)(\d{1,20})\s*", re.IGNORECASE | re.ASCII)
_PILE_SIZE = re.compile(r"[^\d:]+:\s*(?:1?[0-9]|2[0-4])(?:\s+\D+)?")
_FACT = re.compile(r"\s*(?:deal|game|passes|draw|score|points|level)\b", re.IGNORECASE)
_OTHER_LINE_ENDS = re.compile("[\x85\u2028\u2029]")


def read(text: str | bytes, rules: Rules | None = None) -> Reading:
    """The one deal or position in a text, as someone would paste it. This never raises.

    Without `rules`, a `Reserve` or `Columns` label chooses the layout that has them.
    """
    text = text if isinstance(text, str) else text.decode(json.detect_encoding(text), "replace")
    # Deals are shown as #617, which in a file would be a comment.
    named = _named_number(plain(text)) if len(text) <= LONGEST_LINE else None
    try:
        readings = _readings(io.StringIO(named[1] if named else text, newline=None), rules)
        first, second = next(readings), next(readings, None)
    except DealError as error:
        return Reading(1, problem=error.message)
    if second:
        fault = Fault(second.line, Message("A second deal starts here; give one deal at a time."))
        return replace(first, number=None, problem=first.problem or fault)
    if isinstance(first.problem, Fault) and len(text.strip().splitlines()) == 1:
        return replace(first, problem=first.problem.cause)
    return first


def read_file(file: io.BufferedReader, rules: Rules | None = None) -> Iterator[Reading]:
    """Every deal in a file. A bad one is a reading with a problem; `DealError` means that there are none."""
    return _readings(io.TextIOWrapper(file, json.detect_encoding(file.peek()), "replace"), rules)


class _Allowance:
    """How much more text may come without a sound deal."""

    def __init__(self) -> None:
        self.lines, self.characters = MOST_LINES, MOST_CHARACTERS

    def covers(self, line: Line) -> bool:
        self.lines -= 1
        self.characters -= line.length
        return min(self.lines, self.characters) >= 0


def _readings(text: io.TextIOBase, rules: Rules | None) -> Iterator[Reading]:
    source, allowance = _lines(text), _Allowance()
    head, is_whole = [], True
    for line in source:
        head.append(line)
        if not (is_whole := allowance.covers(line)):
            break
    head = _with_columns_joined(head)
    has_a_deal = sum(line.size for line in head) > len(DECK) or any(line.is_number for line in head[-1:])
    body = list(dropwhile(lambda line: _is_a_title(line, has_a_deal), head))
    if not any(line.words for line in body):
        # `Deal 617` is a title where cards follow it, and a deal where none do.
        body = list(dropwhile(lambda line: not (line.words and _named_number(line.text)), head))
        if not body:
            raise _no_deal(head)
    elif not _is_one_a_line([line for line in body if line.words]):
        if not is_whole:
            raise DealError(_too_long(head[0]))
        reading = _one([line for line in body if line.items], rules)
        yield _unless_a_label_was_skipped(head[: len(head) - len(body)], body[0], reading)
        return
    yield from _one_a_line(chain(body, source), rules)


def _named_number(text: str) -> re.Match[str] | None:
    return _NAMED_NUMBER.fullmatch(in_english(text))


def _with_columns_joined(lines: list[Line]) -> list[Line]:
    """It takes many such lines, since `D 3` is also a row of a queen and a three in German."""
    cards = [None if line.parts else card_in_columns(line.words) for line in lines]
    if len(cards) - cards.count(None) <= MOST_ROWS:
        return lines
    return [
        line._replace(items=[card], words=[card]) if card else line
        for line, card in zip(lines, cards, strict=True)
    ]


def _is_a_title(line: Line, has_a_deal: bool) -> bool:
    """`Deck 5` is one above a whole deal, and the size of the stock above less."""
    if line.parts == {"deck"} and len(line.words) == 1 and line.words[0].is_number:
        return has_a_deal and ":" not in line.text
    return line.is_prose or not (line.words or line.parts - {"pyramid", "deck"})


def _unless_a_label_was_skipped(title: Sequence[Line], first: Line, reading: Reading) -> Reading:
    """A title may end in a colon or state a fact, but not where that could be a pile or its size."""
    if reading.problem or not reading.parts:
        return reading
    lines = [line for line in title if line.items]
    suspects = [] if reading.is_deal else [line for line in lines if _PILE_SIZE.fullmatch(line.text)]
    if first.words and not first.parts and not reading.parts.has_pyramid_on(first.number):
        suspects += [line for line in lines[-1:] if isinstance(line.items[-1], Label) and not line.parts]
    for line in suspects:
        if not _FACT.match(in_english(line.text)):
            fault = Fault(line.number, not_a_label(line.text.partition(":")[0].strip()))
            return replace(reading, line=line.number, problem=fault)
    return reading


def _lines(text: io.TextIOBase) -> Iterator[Line]:
    pieces = iter(partial(text.readline, MOST_CHARACTERS + 1), "")
    for number, typed in enumerate(chain.from_iterable(map(_OTHER_LINE_ENDS.split, pieces)), 1):
        yield line_of(number, typed)


def _one_a_line(lines: Iterable[Line], rules: Rules | None) -> Iterator[Reading]:
    allowance, since = _Allowance(), None
    for line in lines:
        since = since or line
        if not allowance.covers(line):
            yield Reading(since.number, problem=_too_long(since))
            return
        if line.words:
            named = _named_number(line.text)
            reading = numbered(line.number, named[1], rules) if named else _one([line], rules)
            if not reading.problem:
                allowance, since = _Allowance(), None
            yield reading


def _one(lines: Sequence[Line], rules: Rules | None) -> Reading:
    for line in lines:
        if line.length > LONGEST_LINE:
            cause = Message("A line may hold at most {most} characters.", most=LONGEST_LINE)
            return Reading(line.number, problem=Fault(line.number, cause))
        if line.size > _FAR_TOO_MANY:
            cause = Message("There are far more than 52 cards; give each deal a line of its own.")
            return Reading(line.number, problem=Fault(line.number, cause))
    first, *rest = lines
    # `617` or `Jack` (J Ac K) could be cards, but not above a whole deal with suits.
    is_title = not first.parts and not any(word.is_suited for word in first.words)
    whole = sum(word.is_suited and len(word.cells) for line in rest for word in line.words) == len(DECK)
    return reading_of(rest if is_title and whole else lines, rules)


def _is_one_a_line(lines: Sequence[Line]) -> bool:
    filled = [line for line in lines if not line.is_prose]
    if len(lines) < 2 or not filled:
        return False
    whole = [line for line in filled if _is_whole(line)]
    if len(whole) > 1 or any(line.size >= len(DECK) for line in whole):
        return True
    numbers = sum(line.is_number for line in filled)
    if any(line.parts for line in filled if line not in whole) or (numbers + len(whole)) * 2 <= len(filled):
        return False
    are_rows = [line.size for line in filled[:4]] == [1, 2, 3, 4] and numbers < len(filled) > MOST_ROWS
    return not are_rows and not _is_column_of_ranks(filled)


def _is_whole(line: Line) -> bool:
    """Most of a deal, or a pyramid with its stock."""
    if "stock" in line.parts and ("pyramid" in line.parts or line.items[0] in line.words[:1]):
        return True
    return line.size >= MOST_OF_A_DEAL and line.parts != {"gone"}


def _is_column_of_ranks(lines: Sequence[Line]) -> bool:
    """One rank a line looks like small deal numbers, but nobody lists deals 1 to 13 four times over."""
    ranks = [line.words[0].cells for line in lines if line.size == 1]
    about_a_deal = MOST_OF_A_DEAL <= sum(line.size for line in lines) < 2 * len(DECK)
    return about_a_deal and len(ranks) * 4 >= len(lines) * 3 and len(set(ranks)) >= 12


def _no_deal(lines: Sequence[Line]) -> DealError:
    problem = Message("There is no deal here: give a deal number, or 52 cards such as 7h or 10♦.")
    if line := next((line for line in lines if line.items), None):
        found = Message("Line {line} has “{text}”.", line=str(line.number), text=excerpt(line.text))
        problem = in_turn(problem, found)
    return DealError(problem)


def _too_long(start: Line) -> Fault:
    cause = Message(
        "No deal ends within {lines} lines or {characters} characters from here, so the rest was not read.",
        lines=MOST_LINES,
        characters=MOST_CHARACTERS,
    )
    return Fault(start.number, cause)
