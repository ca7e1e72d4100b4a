"""The bars of the stats page's charts. There are hundreds, and a template writes them slowly."""

from collections.abc import Sequence

from markupsafe import Markup

_LOWEST_PERCENT = 2


def score_bars(scores: Sequence[int], goal: int, slots: int) -> Markup:
    """A bar a game, from the left of `slots` equal columns."""
    bars = (
        _bar(column, slots, score, goal, f"{score:d} of {goal:d}", won=score == goal)
        for column, score in enumerate(scores)
    )
    return Markup("".join(bars))


def loss_bars(counts: Sequence[int], most: int, slots: int) -> Markup:
    """A bar for each score that a game ended on."""
    bars = (
        _bar(score, slots, count, most, f"{count:d} ended on {score}")
        for score, count in enumerate(counts)
        if count
    )
    return Markup("".join(bars))


def _bar(column: int, slots: int, value: int, top: int, title: str, *, won: bool = False) -> str:
    """`title` is not escaped."""
    height = max(100 * value / top, _LOWEST_PERCENT)
    opening = '<rect class="won"' if won else "<rect"
    across = f'x="{(column + 0.14) * 100 / slots:.2f}%" width="{72 / slots:.2f}%"'
    down = f'y="{100 - height:.1f}%" height="{height:.1f}%"'
    return f'{opening} {across} {down} rx="2"><title>{title}</title></rect>'
