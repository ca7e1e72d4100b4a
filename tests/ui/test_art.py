import re
from pathlib import Path

import pytest

from khufu.engine.notation.vocabulary import RANK_LETTERS

ROOT = Path(__file__).parents[2]
ART = ROOT / "ui/art"
SOURCES = {
    path: path.read_text(encoding="utf-8")
    for pattern in ("src/khufu/**/*.html", "ui/**/*.ts", "ui/**/*.tsx", "ui/**/*.css")
    for path in ROOT.glob(pattern)
}


@pytest.mark.parametrize("naming", [r'\bicon\("([\w-]+)"', r'<Icon name="([\w-]+)"', r'\bicon="([\w-]+)"'])
def test_every_icon_that_is_named_is_drawn(naming):
    drawn = set(re.findall(r'id="([\w-]+)"', (ART / "icons.svg").read_text()))
    named = {name for text in SOURCES.values() for name in re.findall(naming, text)}

    assert named
    assert named - drawn == set()


def test_the_deck_draws_the_rank_letters_of_every_language():
    drawn = set(re.findall(r'id="rank-(\w+)"', (ART / "deck.svg").read_text()))
    letters = {each if each.isascii() else f"u{ord(each):x}" for each in map(str.upper, RANK_LETTERS)}

    assert letters
    assert letters - drawn == set()


def test_no_page_uses_a_character_that_phones_turn_into_emoji():
    arrows_shapes_and_symbols = re.compile("[\u2194-\u21aa\u23e9-\u23fa\u25aa-\u27bf\u2b05-\u2b55]")

    assert [path.name for path, text in SOURCES.items() if arrows_shapes_and_symbols.search(text)] == []


def test_the_deck_uses_nothing_that_webkit_drops_from_an_external_sprite():
    deck = (ART / "deck.svg").read_text()

    assert not re.search(r"url\(|<style|style=", deck)
