"""`?*` in a pile: unknown cards that the player has not counted."""

from collections.abc import Callable, Sequence
from itertools import product
from typing import NamedTuple

from khufu.engine.messages import Message
from khufu.engine.notation import history
from khufu.engine.notation.faults import FaultError
from khufu.engine.notation.groups import Group, Placed
from khufu.engine.notation.parts import Parts
from khufu.engine.notation.words import Blank
from khufu.engine.rules import Rules

Counts = tuple[int, ...]
"""How many cards the `?*` of each waste, and then of the stock, stands for. A pile without one has 0."""


class Uncounted(NamedTuple):
    starts: tuple[int | None, ...]
    """By pile, where its `?*` stands."""
    counts: tuple[Counts, ...]
    """All that play can have led to, from the fewest cards to the most. The last is the one laid out."""

    def spread(self, most: int) -> list[Counts]:
        """Up to so many of the counts, at even steps from the first to the last."""
        last, steps = len(self.counts) - 1, min(most, len(self.counts)) - 1
        return [self.counts[at * last // steps] for at in range(steps + 1)]


def uncounted_in(parts: Parts, rules: Rules, pass_number: int, check: Callable[[Parts], object]) -> Uncounted:
    """`check` raises `FaultError` for parts that play cannot reach."""
    piles = [*parts.wastes, parts.stock]
    starts = tuple(map(_start, piles))
    sizes = [len(pile) - (start is not None) for pile, start in zip(piles, starts, strict=True)]
    room = rules.layout.stock.bit_count()
    # Three wastes are dealt to in turn, so each holds at most a third.
    rooms = [*(-(-room // len(parts.wastes)) for _ in parts.wastes), room]
    choices = [
        range(1 if start is None else max(1, most - size + 1))
        for start, size, most in zip(starts, sizes, rooms, strict=True)
    ]
    by_total: dict[int, list[Counts]] = {}
    for counts in product(*choices):
        if sum(counts) + sum(sizes) <= room and history.can_leave(sizes[-1] + counts[-1], rules, pass_number):
            by_total.setdefault(sum(counts), []).append(counts)

    def can_come_about(counts: Counts) -> bool:
        try:
            check(filled(parts, starts, counts))
        except FaultError:
            return False
        return True

    # Which cards can have gone depends only on how many are left. The most even share comes last.
    possible = [
        counts
        for _, shares in sorted(by_total.items())
        if can_come_about(shares[0])
        for counts in sorted(shares, key=lambda counts: -sum(count * count for count in counts))
    ]
    # Without any, laying out the fullest says what is wrong.
    fullest = by_total[max(by_total)][0] if by_total else (0,) * len(piles)
    return Uncounted(starts, tuple(possible or [fullest]))


def filled(parts: Parts, starts: Sequence[int | None], counts: Counts) -> Parts:
    """With so many unknown cards for each `?*`."""
    *wastes, stock = (
        pile if at is None else [*pile[:at], *[Placed(Blank.UNKNOWN, pile[at].line)] * count, *pile[at + 1 :]]
        for pile, at, count in zip([*parts.wastes, parts.stock], starts, counts, strict=True)
    )
    return parts._replace(wastes=wastes, stock=stock)


def check_places(parts: Parts) -> None:
    extra = [each for pile in (*parts.wastes, parts.stock) for each in _marks(pile)[1:]]
    if misplaced := _marks(parts.slots + parts.gone) + extra:
        cause = Message("?* is any number of unknown cards, and may stand once in a waste or the stock.")
        raise FaultError(misplaced[0].line, cause)


def _marks(pile: Group) -> Group:
    return [each for each in pile if each.cell is Blank.UNCOUNTED]


def _start(pile: Group) -> int | None:
    return next((at for at, each in enumerate(pile) if each.cell is Blank.UNCOUNTED), None)
