"""Copies the labels and rank letters of every catalogue to where the reader of typed deals finds them."""

import json
import re
from collections.abc import Iterable
from typing import TypeVar

from khufu.engine.messages import ENGLISH, LETTERS, Language
from khufu.engine.notation import vocabulary
from khufu.engine.notation.vocabulary import NAMES, NUMBER, folded
from khufu.locales import Languages

Meaning = TypeVar("Meaning")

_LETTERED_RANKS = (1, 11, 12, 13)


def text_of(languages: Iterable[Language]) -> str:
    every = [ENGLISH, *languages]
    names = _agreed((folded(name), meaning) for language in every for name, meaning in _names(language))
    letters = _agreed(pair for language in every for pair in _letters(language))
    english = {name for name, _ in [*_names(ENGLISH), *_letters(ENGLISH)]}
    foreign = {folded(name) for language in every for name, _ in _names(language) if name not in english}
    found = {
        "names": {name: names[name] for name in sorted(foreign)},
        "letters": {letter: letters[letter] for letter in sorted(letters.keys() - english)},
    }
    return json.dumps(found, ensure_ascii=False, indent=2) + "\n"


def _names(language: Language) -> list[tuple[str, str]]:
    return [
        (form.lower().removesuffix(NUMBER).strip(), english)
        for english, messages in NAMES.items()
        for message in messages
        for form in re.split("[,،，]", language.say(message))  # noqa: RUF001
    ]


def _letters(language: Language) -> list[tuple[str, int]]:
    letters = language.say(LETTERS).lower().split()
    if [len(letter) for letter in letters] != [1] * len(_LETTERED_RANKS):
        raise ValueError(f"{language.code}: “{LETTERS}” needs four single letters, not {letters}.")
    return list(zip(letters, _LETTERED_RANKS, strict=True))


def _agreed(pairs: Iterable[tuple[str, Meaning]]) -> dict[str, Meaning]:
    """The reader never guesses, so no word may mean one thing here and another there."""
    meanings: dict[str, Meaning] = {}
    for typed, meaning in pairs:
        if meanings.setdefault(typed, meaning) != meaning:
            raise ValueError(f"“{typed}” would mean both {meanings[typed]} and {meaning}.")
    return meanings


if __name__ == "__main__":
    vocabulary.FILE.write_bytes(text_of(Languages().translations).encode())
