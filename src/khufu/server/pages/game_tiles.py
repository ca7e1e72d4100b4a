"""What the list of games shows of each: a line, a small picture drawn from its rules, and how hard it is."""

from collections import Counter
from functools import cache
from typing import Literal, NamedTuple

from khufu.coach.dealing.odds import GameOdds
from khufu.common import Json
from khufu.engine import GAMES, Rules
from khufu.engine.rules import TAGLINES
from khufu.tables.views import rules_view

Tone = Literal["covered", "free", "back", "empty", "passes"]


_WIDTH, _HEIGHT = 8, 12
_ACROSS, _DOWN = 12, 8
_GAP = 4
_FAN = 5
_FRAME_WIDTH, _FRAME_HEIGHT = 104, 108


def game_choices() -> Json:
    """Every plain game, for a page where a host chooses one."""
    return {game: {**rules_view(rules)["rules"], "tagline": TAGLINES[game]} for game, rules in GAMES.items()}


class Picture(NamedTuple):
    view_box: str
    outlines: dict[Tone, str]
    """SVG path data."""


@cache
def game_picture(rules: Rules) -> Picture:
    """The layout in centred rows, and under it the piles, with a dot for each pass."""
    outlines: dict[Tone, str] = {}

    def draw(tone: Tone, outline: str) -> None:
        outlines[tone] = outlines.get(tone, "") + outline

    def card(tone: Tone, x: int, y: int) -> None:
        # Of a covered card, only the top shows.
        height = _DOWN - _GAP if tone == "covered" else _HEIGHT
        draw(tone, f"M{x - _WIDTH // 2} {y}h{_WIDTH}v{height}h-{_WIDTH}z")

    y = 0
    for (area, row), length in Counter((slot.area, slot.row) for slot in rules.layout.slots).items():
        slots = [slot for slot in rules.layout.slots if (slot.area, slot.row) == (area, row)]
        for index, slot in enumerate(slots):
            card("covered" if slot.covered_by else "free", (2 * index + 1 - length) * _ACROSS // 2, y)
        y += _DOWN if slots[0].covered_by else _HEIGHT + 2 * _GAP
    if rules.layout.stock:
        for waste in range(1, rules.layout.wastes + 1):
            for under in reversed(range(1, rules.draw)):
                draw("covered", f"M{-waste * _ACROSS - _WIDTH // 2 - under * _FAN} {y}h1v{_HEIGHT}h-1z")
            card("free" if rules.draw > 1 else "empty", -waste * _ACROSS, y)
        card("free" if rules.open_stock else "back", 0, y)
        middle = y + _HEIGHT // 2
        dots = "".join(f"M{_ACROSS + 6 * each} {middle}h1v1h-1z" for each in range(rules.passes or 0))
        draw("passes", dots or f"M{_ACROSS + 7} {middle}c-9-9-9 9 0 0s9 9 0 0")
        y += _HEIGHT + 2 * _GAP
    top = (y - 2 * _GAP - _FRAME_HEIGHT) // 2
    return Picture(f"{-_FRAME_WIDTH // 2} {top} {_FRAME_WIDTH} {_FRAME_HEIGHT}", outlines)


def difficulty(odds: GameOdds) -> Literal["easy", "medium", "hard"]:
    """By the share of winnable deals that the steady bot wins, since it plays as a careful person does."""
    share = odds.bots["steady"].rate / odds.winnable.rate
    return "easy" if share >= 0.6 else "medium" if share >= 0.3 else "hard"
