"""The most of a prize, and the shortest way to enough of it.

The kernels prune best when they know which cards must go. So the ways in which a line can end are divided,
card by card, into those where it has gone and those where it stays, and each *ending* gets its own search.
"""

from collections.abc import Iterator
from heapq import heappop, heappush
from itertools import count
from typing import NamedTuple

from khufu.engine import Move, Position, set_of, slots_in
from khufu.solver.prizes import Prize
from khufu.solver.runner import Aim, Outcome, search_turning
from khufu.solver.turning import spell_out


class OutOfBudgetError(Exception):
    """The nodes ran out before the search was settled."""


class _Ending(NamedTuple):
    """The sets of slots that must go and must stay, and what a line that ends so leaves, if one is known."""

    gone: int
    kept: int
    example: int | None


class PrizeSearch:
    """Holds the best line so far, which is all there is when a search raises `OutOfBudgetError`."""

    def __init__(self, position: Position, prize: Prize, budget: int, *, winnable: bool) -> None:
        self._position, self._prize, self._budget, self._winnable = position, prize, budget, winnable
        self._best = Outcome(True, 0, 0, [], left=position.left), 0
        self.worth = prize.worth(position.left)
        self.nodes = 0
        rules, left = position.rules, position.left
        buries = rules.layout.buries
        ends = set_of(at for at in slots_in(left & rules.layout.pyramid) if not buries[at] & left)
        self._ends = 0 if rules.clear_all else ends
        """The cards that a win can end on, where a win can come too soon."""

    def line(self) -> tuple[tuple[Move, ...], int]:
        """The moves, and the set of slots that they leave."""
        return spell_out(self._position, *self._best)

    def find_most(self, enough: int | None) -> None:
        """Try the endings that promise most first, and stop early at `enough`."""
        enough = self._prize.most(0) if enough is None else enough
        queue: list[tuple[int, int, _Ending]] = []
        order = count(step=-1)

        def offer(ending: _Ending, promise: int) -> None:
            heappush(queue, (-min(promise, self._prize.most(ending.kept)), next(order), ending))

        offer(_Ending(0, 0, self._position.left), enough)
        while queue and (promise := -queue[0][0]) > self.worth:
            *_, ending = heappop(queue)
            if ending.example is None:
                if found := self._improve(ending, takes=0):
                    offer(ending._replace(example=found.left), promise)
            elif halves := self._halves(ending):
                for half in halves:
                    offer(half, promise)
            elif not self._improve(ending, self._prize.takes_for(promise, ending.kept)):
                offer(ending, (promise - 1) // self._prize.step * self._prize.step)

    def shorten(self, enough: int) -> None:
        """If the line earns `enough`, find the shortest that does."""
        if not self._prize.worth(self._position.left) < enough <= self.worth:
            return
        length = len(self.line()[0])
        for ending in self._endings(enough):
            if ending.gone.bit_count() > 2 * (length - 1):
                continue
            aim = self._aim(ending, self._prize.takes_for(enough, ending.kept), to_beat=length)
            if (found := self._search(aim)).won:
                self._best = found, aim.prompt
                length = len(self.line()[0])

    def _endings(self, enough: int) -> Iterator[_Ending]:
        """Those that are wholly decided, can be reached and may earn `enough`. Staying comes first."""
        endings = [_Ending(0, 0, self._position.left)]
        while endings:
            ending = endings.pop()
            if self._prize.most(ending.kept) < enough:
                continue
            if ending.example is None:
                if (found := self._search(self._aim(ending))).won:
                    endings.append(ending._replace(example=found.left))
            elif halves := self._halves(ending):
                endings += halves
            else:
                yield ending

    def _halves(self, ending: _Ending) -> list[_Ending]:
        """The endings in which one more deciding card goes, and stays. None are left once all are decided."""
        gone, kept, example = ending
        undecided = self._prize.deciding & ~gone & ~kept
        if not undecided:
            return []
        layout, left, card = self._position.rules.layout, self._position.left, undecided & -undecided
        slot = card.bit_length() - 1
        over, under = (layout.buried_by[slot], layout.buries[slot]) if card & layout.tableau else (0, 0)
        stays = example is not None and example & card
        return [
            _Ending(gone | card | over & left, kept, None if stays else example),
            _Ending(gone, kept | card | under, example if stays else None),
        ]

    def _improve(self, ending: _Ending, takes: int) -> Outcome | None:
        aim = self._aim(ending, takes)
        found = self._search(aim)
        if found.won and (worth := self._prize.worth(found.left)) > self.worth:
            self.worth, self._best = worth, (found, aim.prompt)
        return found if found.won else None

    def _aim(self, ending: _Ending, takes: int = 0, to_beat: int = 0) -> Aim:
        gone, kept, _ = ending
        pyramid = self._position.rules.layout.pyramid
        late = 0 if kept & pyramid else self._ends
        prompt = gone & ~late & pyramid
        return Aim(gone, prompt, kept, late, takes, to_beat=to_beat)

    def _search(self, aim: Aim) -> Outcome:
        position = self._position
        if not self._winnable and not position.left & position.rules.goal & ~aim.goal:
            return Outcome(False, 0, 0, [])
        found = search_turning(position, self._budget - self.nodes, aim)
        self.nodes += found.nodes
        if found.won is None:
            raise OutOfBudgetError
        return found
