"""The operator's list of words that a public name may not hold. See docs/host/moderation.md."""

import re
import unicodedata
from collections.abc import Iterable
from itertools import accumulate, groupby
from pathlib import Path

# Digits and signs that stand in for letters, and the Cyrillic and Greek letters that pass for Latin ones.
_STAND_INS = str.maketrans("013457@$!", "oieastasi")
_LOOK_ALIKES = str.maketrans("аеорсухіѕјкαεικορυχıøłđ", "aeopcyxisjkaeikopuxiold")
_TOKEN = re.compile(r"(?:[^\W_]|[@$]|!(?=\w))+")
_UNSPACED_SCRIPTS = ("CJK", "HIRAGANA", "KATAKANA", "THAI", "LAO", "KHMER", "MYANMAR")
_SEPARATORS = re.compile(r"[,;\t|，、،]")  # noqa: RUF001


class RefusedWords:
    """A word is refused where it starts and ends with words of the name, however it is split up within.

    So `ass` refuses `Big A.s.s` and not `Cassie`. A `*` at either end lets the name's word run on there.
    """

    def __init__(self, entries: Iterable[str] = ()) -> None:
        self._patterns = [pattern for entry in entries if (pattern := _pattern(entry))]

    @classmethod
    def read(cls, file: Path) -> "RefusedWords":
        """Raises `ValueError` with what an operator can do about it."""
        try:
            text = file.expanduser().read_text(encoding="utf-8-sig")
        except OSError as error:
            raise ValueError(f"cannot read {file}: {error.strerror}") from None
        except UnicodeDecodeError:
            text = "\0"
        if "\0" in text:
            raise ValueError(f"{file} is not UTF-8 text. Save it as that, with one word on each line")
        lines = (line.partition("#")[0] for line in text.splitlines())
        return cls(entry.strip(" \"'\u00a0") for line in lines for entry in _SEPARATORS.split(line))

    def __len__(self) -> int:
        return len(self._patterns)

    def refuses(self, name: str) -> bool:
        return any(self._has_one(_words(reading)) for reading in {name, _TOKEN.sub(_spelled, name)})

    def _has_one(self, words: list[str]) -> bool:
        letters, edges = "".join(words), [0, *accumulate(map(len, words))]
        return any(
            pattern.fullmatch(letters, start, end)
            for pattern in self._patterns
            if pattern.search(letters)
            for start in edges
            for end in edges
            if start < end
        )


def letters_of(name: str) -> str:
    """What two spellings of one name have in common."""
    return "".join(_words(name)) or name


def _spelled(token: re.Match[str]) -> str:
    """A number on its own is only a number."""
    return token[0] if token[0].isdigit() else token[0].translate(_STAND_INS)


def _pattern(entry: str) -> re.Pattern[str] | None:
    letters = "".join(_words(entry))
    if not letters:
        return None
    # A letter may be drawn out to three or more. Doubling makes too many other words: Bob is no boob.
    runs = [(re.escape(letter), len(list(run))) for letter, run in groupby(letters)]
    body = "".join(
        f"{letter}{{{count},}}" if count > 1 else f"{letter}(?:{letter}{{2,}})?" for letter, count in runs
    )
    return re.compile(".*" * entry.startswith("*") + body + ".*" * entry.endswith("*"))


def _words(text: str) -> list[str]:
    """Without case or accents. A word also ends where a capital or a number begins, as in `BigSam99`."""
    words, last = [""], ""
    for character in unicodedata.normalize("NFKD", text):
        if unicodedata.category(character) in ("Mn", "Me", "Cf", "Lm") and not _is_spelling(character):
            continue
        is_kept = character.isalnum() or unicodedata.category(character) in ("Mn", "Mc", "So")
        if not is_kept or _starts_word(last, character):
            words.append("")
        if is_kept:
            words[-1] += character.casefold().translate(_LOOK_ALIKES)
        last = character
    return list(filter(None, words))


def _is_spelling(mark: str) -> bool:
    """In India's scripts and in kana, a mark makes another word."""
    return "\u0900" <= mark <= "\u0eff" or "\u3099" <= mark <= "\u30fe"


def _starts_word(last: str, character: str) -> bool:
    return (
        (last.islower() and character.isupper())
        or last.isdigit() != character.isdigit()
        or any(_stands_alone(each) for each in last + character)
    )


def _stands_alone(character: str) -> bool:
    """An emoji, or a character of a script that has no spaces to say where its words end."""
    return unicodedata.category(character) == "So" or unicodedata.name(character, "").startswith(
        _UNSPACED_SCRIPTS
    )
