"""The lines of one deal or position, read."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from itertools import count, islice

from khufu.engine.cards import DECK, LAST_DEAL, SUITS, Card, shuffled
from khufu.engine.errors import DealError
from khufu.engine.layouts import ALL_SLOTS, set_of, slots_in
from khufu.engine.messages import Message, in_turn
from khufu.engine.notation import history
from khufu.engine.notation.census import check_words, miscount
from khufu.engine.notation.counts import with_counts
from khufu.engine.notation.faults import Fault, FaultError, excerpt, not_a_label
from khufu.engine.notation.groups import Group, joined
from khufu.engine.notation.letters import other_meanings, respelt
from khufu.engine.notation.lines import Line
from khufu.engine.notation.parts import Parts, Section, parts_of, sections_in
from khufu.engine.notation.uncounted import Uncounted, check_places, filled, uncounted_in
from khufu.engine.notation.vocabulary import RANK_LETTERS
from khufu.engine.notation.words import RANKS_BY_NAME, Blank, Cell, TypedCard, Word, cells_in
from khufu.engine.piles import Piles
from khufu.engine.rules import DEFAULT_GAME, GAMES, Rules

_NEARLY_A_NUMBER = re.compile(r"[-+]\d+|\d+\.\d+|\d{1,3}(?:[,.' ]\d{3}){1,3}")


@dataclass(frozen=True)
class Reading:
    """Sound, with `cards` and the fields after it as a `View` has them, or else with a `problem`."""

    line: int
    """Where its fault is, or else where it starts."""
    number: int | None = None
    typed: tuple[Cell, ...] = field(default=(), compare=False)
    """Its cells in the order typed."""
    parts: Parts | None = field(default=None, compare=False)
    """Its cells as the game lays them out, if their shape allowed that."""
    problem: Message | None = None
    cards: tuple[Card | None, ...] = ()
    left: int = ALL_SLOTS
    piles: Piles = field(default=Piles((), ()))
    pass_number: int = 1
    uncounted: Uncounted | None = None

    @property
    def is_deal(self) -> bool:
        """No move has been made, and every card is known."""
        untouched = self.left == ALL_SLOTS and not any(self.piles.wastes) and self.pass_number == 1
        return untouched and all(self.cards)

    def check(self) -> None:
        if self.problem:
            raise DealError(self.problem)


def reading_of(lines: Sequence[Line], rules: Rules | None) -> Reading:
    """Without `rules`, the labels choose among the layouts."""
    rules = rules or _game_labelled(lines)
    first = lines[0]
    if len(lines) == 1 and first.is_number:
        return numbered(first.number, first.words[0].text, rules)
    if len(lines) == 1 and _NEARLY_A_NUMBER.fullmatch(first.text):
        return _not_a_number(first.number, f"“{excerpt(first.text)}”")
    sections = sections_in([item for line in lines for item in line.items])
    try:
        sections = with_counts(sections, rules)
    except FaultError as error:
        return replace(_attempt(sections, lines, rules), line=error.fault.line, problem=error.fault)
    readings = [_attempt(each, lines, rules) for each in _spellings(sections)]
    sound = [reading for reading in readings if not reading.problem]
    if len(sound) > 1 and sound[0] != sound[1]:
        return _ambiguous(sections)
    return sound[0] if sound else min(readings, key=lambda reading: abs(len(reading.typed) - len(DECK)))


def _game_labelled(lines: Sequence[Line]) -> Rules:
    """The first game that has the area which the labels name."""
    parts = {part for line in lines for part in line.parts}
    area = "reserve" if "reserve" in parts else "column" if parts & {"column", "columns"} else None
    fitting = (rules for rules in GAMES.values() if area and any(s.area == area for s in rules.layout.slots))
    return next(fitting, GAMES[DEFAULT_GAME])


def numbered(line: int, digits: str, rules: Rules | None) -> Reading:
    if not 1 <= (number := int(digits)) <= LAST_DEAL:
        return _not_a_number(line, digits)
    layout = (rules or GAMES[DEFAULT_GAME]).layout
    return Reading(line, number, cards=shuffled(number), piles=Piles.start(layout))


def _not_a_number(line: int, typed: str) -> Reading:
    cause = Message(
        "A deal number is a whole number from 1 to {last}, in digits alone, not {typed}.",
        last=str(LAST_DEAL),
        typed=typed,
    )
    return Reading(line, problem=Fault(line, cause))


def _spellings(sections: list[Section]) -> Iterator[list[Section]]:
    """Where ranks are run together, `10`, `12` and `--` may each be one card or two."""
    yield sections
    words = _words(sections)
    if not any(len(word.cards) > 1 for word in words):
        return
    # Among ranks in French or German, `7D` is a seven and a queen.
    is_foreign = any(name in RANK_LETTERS for word in words for name in word.names)
    suits = {card.suit for word in words if word.is_suited for card in word.cards}
    if suits <= ({"d"} if is_foreign else set()):
        has_letter_aces = any(
            name.isalpha() and RANKS_BY_NAME[name] == 1 for word in words for name in word.names
        )
        yield [
            Section(
                label,
                [
                    each.without_suits() if has_letter_aces and "1" in each.text else each.by_character()
                    for each in own
                ],
            )
            for label, own in sections
        ]


def _ambiguous(sections: list[Section]) -> Reading:
    word = next(word for word in _words(sections) if word.cells != word.by_character().cells)
    one, other = (" ".join(map(str, each.cells)) for each in (word, word.by_character()))
    cause = Message(
        "“{text}” could be {one} or {other}; put spaces between the cards.",
        text=excerpt(word.text),
        one=one,
        other=other,
    )
    return Reading(word.line, problem=Fault(word.line, cause))


def _words(sections: Sequence[Section]) -> list[Word]:
    return [word for label, words in sections if label.part != "pass" for word in words]


def _attempt(sections: list[Section], lines: Sequence[Line], rules: Rules) -> Reading:
    words = _words(sections)
    prose = {line.number for line in lines if line.is_prose} & {word.line for word in words if word.unread}
    typed = tuple(cells_in([word for word in words if word.line not in prose]))
    labels = {label.part for label, _ in sections}
    is_under_way = labels & {"waste", "pass", "gone"} or any(isinstance(cell, Blank) for cell in typed)
    try:
        check_words(words, lines)
        if len(words) <= 1 and not any(word.cards for word in words):
            raise FaultError(lines[0].number, Message("There are no cards."))
        if ranks := other_meanings(words):
            sections = [Section(label, [respelt(word, ranks) for word in own]) for label, own in sections]
            typed = tuple(cells_in(_words(sections)))
        _check_labels(sections)
        reading = (_position if is_under_way else _deal)(sections, rules)
        _check_title(sections, reading)
        return replace(reading, typed=typed)
    except FaultError as error:
        reading = Reading(error.fault.line, typed=typed, problem=error.fault)
    if not prose and (is_under_way or len(typed) >= len(rules.layout.slots)):
        # A faulty text is still laid out as far as can be, for the player to correct.
        with suppress(FaultError):
            reading = replace(reading, parts=parts_of(sections, rules))
            reading = replace(reading, pass_number=history.pass_number(sections, rules))
    return reading


def _check_labels(sections: Sequence[Section]) -> None:
    """Only before the first card can a label that names no part be a title."""
    started = False
    for label, words in sections:
        if started and label.text and not label.part:
            raise FaultError(label.line, not_a_label(label.text))
        started = started or bool(words)


def _check_title(sections: Sequence[Section], reading: Reading) -> None:
    """Before any cards but the pyramid's, it names their pile."""
    label, words = next(section for section in sections if section.words)
    if label.text and not label.part and reading.parts and not reading.parts.has_pyramid_on(words[0].line):
        raise FaultError(label.line, not_a_label(label.text))


def _deal(sections: list[Section], rules: Rules) -> Reading:
    """Nothing in the text shows that a move was made, so a card that it leaves out is a slip."""
    words = _words(sections)
    wrong_cards = miscount(words, whole=True)
    if not wrong_cards:
        return _laid_out(parts_of(sections, rules), rules, 1)
    if any(label.part in ("stock", "deck") for label, _ in sections):
        with suppress(FaultError):
            return _position(sections, rules)
    if len(cells_in(words)) == len(rules.layout.slots):
        advice = Message(
            "If you have not seen the stock, add Stock: ?*{size}.", size=len(DECK) - len(cells_in(words))
        )
        raise FaultError(wrong_cards.fault.line, in_turn(wrong_cards.fault.cause, advice))
    if len({word.line for word in words}) > 1 and abs(len(cells_in(words)) - len(DECK)) <= 2:
        try:
            parts_of(sections, rules)
        except FaultError as error:
            # A row of the wrong length is where to look.
            raise FaultError(error.fault.line, in_turn(error.fault.cause, wrong_cards.fault.cause)) from None
    raise wrong_cards


def _position(sections: list[Section], rules: Rules) -> Reading:
    if doubled := miscount(_words(sections), whole=False):
        raise doubled
    parts, pass_number = parts_of(sections, rules), history.pass_number(sections, rules)
    check_places(parts)
    parts = parts._replace(stock=_in_play(parts.stock), wastes=list(map(_in_play, parts.wastes)))
    if Blank.UNCOUNTED not in cells_in(_words(sections)):
        return _laid_out(parts, rules, pass_number)
    uncounted = uncounted_in(parts, rules, pass_number, lambda each: _laid_out(each, rules, pass_number))
    fullest = _laid_out(filled(parts, uncounted.starts, uncounted.counts[-1]), rules, pass_number)
    return replace(fullest, parts=parts, uncounted=uncounted if uncounted.counts[1:] else None)


def _laid_out(parts: Parts, rules: Rules, pass_number: int) -> Reading:
    """The piles take the last slots in the order in which a redeal would bring them, as play leaves them."""
    history.check_piles(parts, rules, pass_number)
    history.check_covers(parts, rules)
    piled = joined([*parts.wastes, parts.stock])
    taken = [Blank.GONE] * (rules.layout.stock.bit_count() - len(piled))
    cells = [*(each.cell for each in parts.slots), *taken, *(each.cell for each in piled + parts.gone)]
    suited = _suited(cells)
    cards, named = suited[: len(DECK)], list(filter(None, suited[len(DECK) :]))
    gone = set_of(slot for slot, cell in enumerate(cells[: len(DECK)]) if cell is Blank.GONE)
    lines = [each.line for each in parts.slots + piled if each.line]
    if gone or named:
        unlisted = sorted(set(DECK) - set(suited))
        gaps = [each.line for each in parts.slots if each.cell is Blank.GONE and each.line]
        line = parts.gone[0].line if parts.gone else gaps[0] if gaps else max(lines)
        has_suits = any(isinstance(cell, TypedCard) and cell.suit for cell in cells)
        certain = history.known_to_have_gone(named, unlisted, gone.bit_count(), line, has_suits)
        for slot, card in zip(slots_in(gone), sorted(certain), strict=False):
            cards[slot] = card
    slots = count(len(DECK) - len(piled))
    wastes = tuple(tuple(islice(slots, len(waste))) for waste in parts.wastes)
    piles = Piles(tuple(islice(slots, len(parts.stock))), wastes)
    return Reading(
        min(lines),
        parts=parts,
        cards=tuple(cards),
        left=ALL_SLOTS ^ gone,
        piles=piles,
        pass_number=pass_number,
    )


def _in_play(pile: Group) -> Group:
    return [placed for placed in pile if placed.cell is not Blank.GONE]


def _suited(cells: Sequence[TypedCard | Blank | None]) -> list[Card | None]:
    """Ranks alone take their suits in turn."""
    dealt: Counter[int] = Counter()
    cards: list[Card | None] = []
    for cell in cells:
        if isinstance(cell, TypedCard):
            cards.append(Card(cell.rank, cell.suit or SUITS[dealt[cell.rank]]))
            dealt[cell.rank] += 1
        else:
            cards.append(None)
    return cards
