"""Whether the words are cards, and the cards those of one deck."""

from collections import Counter
from collections.abc import Sequence

from khufu.engine.cards import DECK, KING, SUITS
from khufu.engine.layouts import MOST_ROWS
from khufu.engine.messages import Lettered, Message, Plural, Value, both, in_turn
from khufu.engine.notation.faults import FaultError, excerpt, few
from khufu.engine.notation.lines import Line
from khufu.engine.notation.words import LOST_SYMBOL, TypedCard, Word, cells_in

_UNDECODED = "\ufffd"
_MOST_MISSING_NAMED = 6
_FULL_DECK = Counter(TypedCard(*card) for card in DECK)
_FULL_RANKS = Counter({TypedCard(rank, ""): len(SUITS) for rank in range(1, KING + 1)})


def check_words(words: list[Word], lines: Sequence[Line]) -> None:
    """Every word is cards, and all are written in one way."""
    for word in words:
        if word.unread:
            raise FaultError(word.line, _why_unread(next(at for at in lines if at.number == word.line), word))
    cards = [(card, word) for word in words for card in word.cards]
    if odd := _odd_one_out([bool(card.suit) for card, _ in cards]):
        card, word = cards[odd - 1]
        values: dict[str, Value] = {"card": Lettered(card), "number": odd}
        raise FaultError(
            word.line,
            Message("{card} (card {number}) has a suit; give suits to all of the cards or to none.", **values)
            if card.suit
            else Message(
                "{card} (card {number}) has no suit; give suits to all of the cards or to none.", **values
            ),
        )
    if odd := _odd_one_out([word.suit_first for _, word in cards]):
        word = cards[odd - 1][1]
        cause = Message("“{text}” has its suit on the other side than the rest.", text=excerpt(word.text))
        raise FaultError(word.line, cause)
    for word in words:
        if cards and cards[0][0].suit and not word.text.strip("?") and (count := len(word.cells)) > 1:
            cause = Message(
                "“{text}” could count one ? a card, or two; put spaces between them, or write ?*{count}.",
                text=excerpt(word.text),
                count=count,
            )
            raise FaultError(word.line, cause)


def _odd_one_out(kinds: list[bool]) -> int:
    """The first of the rarer kind, counting from 1, or 0 if all are alike."""
    return kinds.index(sum(kinds) * 2 < len(kinds)) + 1 if len(set(kinds)) > 1 else 0


def _why_unread(line: Line, word: Word) -> Message:
    if _UNDECODED in word.text or LOST_SYMBOL.fullmatch(word.text):
        return Message("“{text}” is not a card; to keep ♣♦♥♠, save as UTF-8.", text=excerpt(word.text))
    if line.is_prose:
        return Message("“{text}” is not cards; start a comment with #.", text=excerpt(line.text))
    text = excerpt(word.unread)
    if line.size <= MOST_ROWS:
        return Message("“{text}” is not a card.", text=text)
    number = cells_in(line.words).index(None) + 1
    return Message("“{text}” is not a card (card {number} on the line).", text=text, number=str(number))


def miscount(words: list[Word], whole: bool) -> FaultError | None:
    """What is wrong with the cards: one too often, or if the deck should be `whole`, one missing."""
    cards = [card for word in words for card in word.cards]
    numbers = [word.line for word in words for _ in word.cards]
    full, counts = _FULL_DECK if any(card.suit for card in cards) else _FULL_RANKS, Counter(cards)
    if counts == full or (counts <= full and not whole):
        return None
    if len(cards) >= 2 * len(DECK) - MOST_ROWS:
        return _second_deal(numbers)
    runs = [word for word in words if len(word.cards) > 1]
    if len(runs) == 1 and runs[0].is_number and len(words) > MOST_ROWS:
        return FaultError(runs[0].line, Message("“{text}” is not a card.", text=runs[0].text))
    facts = (
        _facts(counts, full)
        if whole
        else few(_appears(Lettered(card), counts[card]) for card in counts - full)
    )
    doubled = next(iter(counts - full), None)
    if doubled is None:
        # Translators: ends a sentence such as "There are 51 cards instead of 52, and 6h is missing".
        return FaultError(numbers[-1], Message("{facts}.", facts=facts))
    copies = [index for index, card in enumerate(cards) if card == doubled]
    on_lines = sorted({numbers[index] for index in copies})
    values: dict[str, Value] = {"facts": facts, "card": Lettered(doubled)}
    if len(on_lines) > 1:
        # Translators: {facts} is a sentence such as "7h appears twice, and 7d is missing".
        cause = Message("{facts} (see the {card} on lines {lines}).", lines=few(map(str, on_lines)), **values)
    else:
        ordinals = few(index + 1 for index in copies)
        # Translators: {facts} is a sentence such as "7h appears twice", and {places} count from 1.
        cause = Message("{facts} (see the {card} at cards {places}).", places=ordinals, **values)
    if len(cards) > len(DECK) and any(rank in run.text for run in runs for rank in ("11", "12", "13")):
        cause = in_turn(cause, Message("The ranks 11, 12 and 13 need a space or a comma around them."))
    return FaultError(numbers[copies[full[doubled]]], cause)


def _second_deal(numbers: list[int]) -> FaultError:
    if numbers[0] == numbers[-1]:
        cause: Message = Plural(
            "There is {count} card; give each deal of 52 a line of its own.",
            "There are {count} cards; give each deal of 52 a line of its own.",
            len(numbers),
        )
    else:
        cause = Message("A second deal starts here; in a file of many, each deal is one line.")
    return FaultError(numbers[len(DECK)], cause)


def _facts(counts: Counter[TypedCard], full: Counter[TypedCard]) -> Value:
    surplus, missing, total = counts - full, full - counts, counts.total()
    facts: list[Value] = []
    if total != len(DECK):
        # Translators: begins a sentence, which may go on to say which cards are wrong.
        facts.append(
            Plural("There is {count} card instead of 52", "There are {count} cards instead of 52", total)
        )
    if surplus:
        facts.append(few(_appears(Lettered(card), counts[card]) for card in surplus))
    if missing and missing.total() <= _MOST_MISSING_NAMED + surplus.total():
        cards = few(
            Lettered(card) if card.suit else _some(count, Lettered(card)) for card, count in missing.items()
        )
        # Translators: ends a sentence, after "and". {cards} is such as "7d", or "one J and two 7s".
        facts.append(Plural("{cards} is missing", "{cards} are missing", missing.total(), cards=cards))
    if len(facts) == 3:
        # Translators: joins three whole clauses, of which the last two explain the first.
        return Message("{total}: {one}, and {other}", total=facts[0], one=facts[1], other=facts[2])
    return both(*facts)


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
