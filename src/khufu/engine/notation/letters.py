"""What a text's rank letters mean together, where one alone leaves doubt."""

from collections.abc import Sequence

from khufu.engine.cards import rank_label
from khufu.engine.messages import Message
from khufu.engine.notation.faults import FaultError
from khufu.engine.notation.vocabulary import RANK_LETTERS
from khufu.engine.notation.words import ENGLISH_RANKS, LOOK_ALIKES, RANKS_BY_NAME, TypedCard, Word

_TWINS = {
    letter: twin
    for letter, twin in LOOK_ALIKES.items()
    if letter in RANK_LETTERS and twin in ENGLISH_RANKS and RANK_LETTERS[letter] != ENGLISH_RANKS[twin]
}
"""Such as the Russian ace, which looks like the T of a ten."""
_ONLY_ENGLISH = {letter for letter in ENGLISH_RANKS if letter.isalpha()} - {
    LOOK_ALIKES.get(letter) for letter in RANK_LETTERS
}
_NEVER_ENGLISH = {
    letter for letter in RANK_LETTERS if not letter.isascii() and LOOK_ALIKES.get(letter) not in ENGLISH_RANKS
}


def other_meanings(words: Sequence[Word]) -> dict[str, int]:
    """The letters that mean another rank here than they do alone. No rank may have two letters."""
    first = {name: word for word in reversed(words) for name in word.names if name}
    if first.keys().isdisjoint(RANK_LETTERS):
        return {}
    ranks = {name: RANKS_BY_NAME[name] for name in first}
    for letter, twin in _TWINS.items():
        if letter in first or (twin in first and _NEVER_ENGLISH & first.keys()):
            rank = _settled(letter, twin, ranks, first.get(letter) or first[twin])
            ranks |= {name: rank for name in (letter, twin) if name in first}
    letters: dict[int, str] = {}
    for name in sorted(filter(str.isalpha, first), key=lambda name: (first[name].line, name)):
        other = letters.setdefault(ranks[name], name)
        if LOOK_ALIKES.get(other, other) != LOOK_ALIKES.get(name, name):
            cause = Message(
                "{one} and {other} are one rank in two languages; keep to the letters of one.",
                one=other.upper(),
                other=name.upper(),
            )
            raise FaultError(first[name].line, cause)
    return {name: rank for name, rank in ranks.items() if rank != RANKS_BY_NAME[name]}


def _settled(letter: str, twin: str, ranks: dict[str, int], word: Word) -> int:
    """A letter is not the rank that the text writes in another way. Failing that, its company decides."""
    own, english = RANK_LETTERS[letter], ENGLISH_RANKS[twin]
    others = {name: rank for name, rank in ranks.items() if name not in (letter, twin)}
    fitting = {own, english} - set(others.values())
    if len(fitting) > 1:
        fitting = {own} if _NEVER_ENGLISH & others.keys() and twin not in ranks else set()
        fitting ^= {english} if _ONLY_ENGLISH & others.keys() else set()
    if len(fitting) == 1:
        return fitting.pop()
    cause = Message(
        "“{text}” could be {one} or {other}; write it as one of those.",
        text=(letter if letter in ranks else twin).upper(),
        one=rank_label(own),
        other=rank_label(english),
    )
    raise FaultError(word.line, cause)


def respelt(word: Word, ranks: dict[str, int]) -> Word:
    if ranks.keys().isdisjoint(word.names):
        return word
    cells = (
        cell._replace(rank=ranks[name]) if name in ranks and isinstance(cell, TypedCard) else cell
        for cell, name in zip(word.cells, word.names, strict=True)
    )
    return word._replace(cells=tuple(cells))
