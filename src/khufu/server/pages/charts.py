"""The shapes of the stats page's charts. There are hundreds, and a template writes them slowly."""

from collections.abc import Mapping, Sequence
from datetime import date, timedelta
from typing import NamedTuple

from markupsafe import Markup, escape

from khufu.engine.messages import Language, Message, Plural

_LOWEST_PERCENT = 2
_RATING_STEP = 50


class Line(NamedTuple):
    """`points` lie in a square of 100, from the value `top` down to `bottom`."""

    points: str
    top: int
    bottom: int


def rating_line(changes: Sequence[Mapping[str, int]]) -> Line:
    """From the rating before the first of these changes."""
    values = [changes[0]["rating"] - changes[0]["change"], *(change["rating"] for change in changes)]
    bottom = min(values) // _RATING_STEP * _RATING_STEP
    top = (max(values) // _RATING_STEP + 1) * _RATING_STEP
    points = (
        f"{100 * race / len(changes):.1f},{100 * (top - value) / (top - bottom):.1f}"
        for race, value in enumerate(values)
    )
    return Line(" ".join(points), top, bottom)


def score_bars(language: Language, scores: Sequence[int], goal: int, slots: int) -> Markup:
    """A bar a game, from the left of `slots` equal columns."""
    titles = {
        score: escape(language.say(Message("{score} of {goal}", score=score, goal=goal)))
        for score in set(scores)
    }
    bars = (
        _bar(column, slots, score, goal, titles[score], won=score == goal)
        for column, score in enumerate(scores)
    )
    return Markup("".join(bars))


def loss_bars(language: Language, counts: Sequence[int], most: int, slots: int) -> Markup:
    """A bar for each score that a game ended on."""

    def title(score: int, count: int) -> Markup:
        # Translators: how many lost games ended on a score.
        ended = Plural("{count} ended on {score}", "{count} ended on {score}", count, score=score)
        return escape(language.say(ended))

    bars = (
        _bar(score, slots, count, most, title(score, count)) for score, count in enumerate(counts) if count
    )
    return Markup("".join(bars))


def day_bars(first_day: int, values: Sequence[int]) -> Markup:
    """For the admin, and so in English. `first_day` counts days since 1970."""

    def title(index: int) -> Markup:
        return escape(f"{date(1970, 1, 1) + timedelta(first_day + index)}: {values[index]:,}")

    bars = (
        _bar(index, len(values), value, max(values), title(index))
        for index, value in enumerate(values)
        if value
    )
    return Markup("".join(bars))


def _bar(column: int, slots: int, value: int, top: int, title: Markup, *, won: bool = False) -> str:
    height = max(100 * value / top, _LOWEST_PERCENT)
    opening = '<rect class="won"' if won else "<rect"
    across = f'x="{(column + 0.14) * 100 / slots:.2f}%" width="{72 / slots:.2f}%"'
    down = f'y="{100 - height:.1f}%" height="{height:.1f}%"'
    return f'{opening} {across} {down} rx="2"><title>{title}</title></rect>'
