"""The answer to "Can I win?". It looks at the unseen cards."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

from khufu.engine import Game, Message, Move, Position
from khufu.solver import Solution, Verdict, solve

_NODES = 2_000_000


@dataclass(frozen=True, slots=True)
class Outlook:
    state: Literal["winnable", "no_longer_winnable", "never_winnable", "unknown"]
    moves: tuple[Move, ...] = ()
    """If winnable, a win from here. Follow it to its end: asking again on the way may give another."""
    reason: Message | None = None
    """If lost, a simple cause when there is one, such as "The 9♦ lies under all four 4s"."""
    undo: int | None = None
    """If no longer winnable, how many moves back the game could last be won.

    None in the rare case that the budget finds no such position, and cannot rule one out either.
    """


def outlook(game: Game, *, budget: int = _NODES) -> Outlook:
    """Whether `game` can still be won, with every card known.

    `budget` bounds each search. There is one while the game is winnable, and a few more once it is lost,
    which are remembered from one move to the next.
    """
    now = solved(game.position, budget)
    if now.verdict == Verdict.WINNABLE:
        return Outlook("winnable", moves=now.moves)
    if now.verdict == Verdict.UNKNOWN:
        return Outlook("unknown")
    positions = game.positions
    start = solved(positions[0], budget)
    if start.verdict == Verdict.UNWINNABLE:
        return Outlook("never_winnable", reason=start.message)
    last = last_winnable(positions, budget)
    undo = None if last is None else len(game.moves) - last
    return Outlook("no_longer_winnable", reason=now.message, undo=undo)


def last_winnable(positions: Sequence[Position], budget: int) -> int | None:
    """The index of the last position that is known to be winnable. A win, once gone, never comes back."""
    last = -1
    # Strides that are powers of two ask about the same positions however long the game has grown.
    stride = 1 << len(positions).bit_length()
    while stride := stride // 2:
        at = last + stride
        if at < len(positions) and solved(positions[at], budget).verdict == Verdict.WINNABLE:
            last = at
    return None if last < 0 else last


@lru_cache(maxsize=1024)
def solved(position: Position, budget: int) -> Solution:
    return solve(position, budget=budget)
