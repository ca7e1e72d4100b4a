"""A pile that is given by its size, as in `Stock: 22` or `Stock: 5s 19 cards`."""

import re
from collections.abc import Iterator, Sequence

from khufu.engine.cards import DECK
from khufu.engine.messages import Lettered, Message
from khufu.engine.notation.faults import FaultError
from khufu.engine.notation.lines import Label
from khufu.engine.notation.parts import Section
from khufu.engine.notation.words import Blank, Word, cells_in
from khufu.engine.rules import Rules

_PILES = ("stock", "deck", "waste")
_NUMBER = re.compile(r"\b[0-9]{1,2}\b")


def with_counts(sections: Sequence[Section], rules: Rules) -> list[Section]:
    """The sections with unknown cards in place of each count."""
    spelt = [
        Section(label, _spelt_out(label, words, rules)) if label.part in _PILES else Section(label, words)
        for label, words in sections
    ]
    counted = [_lone_number_read(section, spelt, rules) for section in spelt]
    return [Section(label, [each for each in words if each.cells]) for label, words in counted]


def _unknown(count: int, line: int) -> Word:
    return Word(f"?*{count}", (Blank.UNKNOWN,) * count, line=line, gap=" ")


def _spelt_out(label: Label, words: list[Word], rules: Rules) -> list[Word]:
    """A count that only heads its cards, as in `Stock (24)`, adds none."""
    if not words:
        is_index = label.part == "waste" and label.number and label.number <= rules.layout.wastes
        size = None if is_index else _NUMBER.search(label.text)
        return [_unknown(int(size[0]), label.line)] if size else []
    first, *rest = spelt = list(_with_so_many_cards(words))
    is_heading = first != words[0] and len(first.cells) == len(cells_in(rest))
    return rest if is_heading and Blank.UNKNOWN not in cells_in(rest) else spelt


def _with_so_many_cards(words: list[Word]) -> Iterator[Word]:
    waiting = words[::-1]
    while waiting:
        word = waiting.pop()
        if _is_a_size(word) and waiting and waiting[-1].counts_cards:
            waiting.pop()
            word = _unknown(int(word.text), word.line)
        yield word


def _is_a_size(word: Word) -> bool:
    return word.is_number and len(word.text) <= 2 and int(word.text) <= len(DECK)


def _lone_number_read(section: Section, sections: Sequence[Section], rules: Rules) -> Section:
    label, words = section
    if label.part not in (*_PILES, "gone") or not words or not _is_a_size(number := words[0]):
        return section
    others = [each for each in sections if each is not section and each.label.part != "pass"]
    rest = [word for each in others for word in each.words] + words[1:]
    if number.line == label.line and len(cells_in(rest)) == len(DECK) and _heads_a_line(words):
        return Section(label, words[1:])
    # Only the pyramid may follow it, on later lines.
    has_pyramid = any(each.words and each.label.part in (None, "pyramid", "row") for each in others)
    if words[1:] and (has_pyramid or words[1].line == number.line or len(cells_in(rest)) + 1 == len(DECK)):
        return section
    count = int(number.text)
    if _could_be_cards(number, rest):
        piled = cells_in([word for each in others if each.label.part in _PILES for word in each.words])
        room = rules.layout.stock.bit_count() - sum(
            cell not in (Blank.GONE, Blank.UNCOUNTED) for cell in piled
        )
        if count > room and label.part in _PILES:
            return section
        raise FaultError(number.line, _either(number))
    return Section(label, [_unknown(count, number.line), *words[1:]])


def _heads_a_line(words: list[Word]) -> bool:
    """Such as the count in `Stock 24`, with the cards on the next line."""
    return len(words) > 1 and words[1].line > words[0].line


def _could_be_cards(number: Word, rest: list[Word]) -> bool:
    """Whether the text writes its other cards so: without suits, and for a `23` without spaces."""
    if any(card.suit for word in rest for card in word.cards):
        return False
    return len(number.cells) == 1 or any(len(word.cards) > 1 for word in rest)


def _either(number: Word) -> Message:
    cards = " ".join(map(str, number.cells))
    as_count, as_cards = f"?*{int(number.text)}", cards if len(number.cells) > 1 else f"{cards} --"
    return Message(
        "“{text}” could be a count or a card. Write {count} for that many unknown cards, "
        "or {cards} if the pile holds only the {rank}.",
        text=number.text,
        count=as_count,
        cards=Lettered(as_cards),
        rank=Lettered(cards),
    )
