"""Whose search runs next. It only decides, and knows nothing of processes or of time.

Nobody can tell beforehand what a search will cost. So each starts as short, and becomes long once it has used
`SHORT_SECONDS` of CPU. Long ones always give up one worker to the short ones. Within each of these two lanes,
work is shared equally among addresses, and an address's share among its players.
"""

from collections import Counter
from dataclasses import dataclass
from typing import Generic, NamedTuple, TypeVar

SHORT_SECONDS = 0.5
WAITING_A_WORKER = 16
_WEIGHT_OF_LATEST = 0.25

_Account = tuple[object, ...]
"""A lane and an address, or those and a player. Accounts that differ only in the last part are rivals."""


class Asker(NamedTuple):
    """A new cookie makes a new player, so it is the address that limits what one visitor gets."""

    address: str
    player_id: str = ""


@dataclass(eq=False)
class Search:
    asker: Asker
    kind: str
    """Searches of one kind are expected to cost about the same."""
    is_long: bool = False
    is_stopping: bool = False
    has_given_way: bool = False

    @property
    def accounts(self) -> tuple[_Account, _Account]:
        return (self.is_long, self.asker.address), (self.is_long, *self.asker)

    def is_like(self, other: "Search") -> bool:
        return (self.asker, self.kind) == (other.asker, other.kind)


S = TypeVar("S", bound=Search)


class SearchQueue(Generic[S]):
    def __init__(self, workers: int) -> None:
        self.waiting: list[S] = []
        self.running: list[S] = []
        self._workers = workers
        self._ahead: dict[_Account, float] = {}
        """How many seconds each has had beyond its share. Less than nothing is owed to it."""
        self._usual: dict[str, float] = {}

    @property
    def searches(self) -> list[S]:
        return self.running + self.waiting

    def add(self, search: S) -> S | None:
        """If that makes too many, gives the one that is turned away: one of whoever has the most."""
        search.is_long = any(other.is_long and other.is_like(search) for other in self.searches)
        self.waiting.append(search)
        if len(self.searches) <= WAITING_A_WORKER * self._workers:
            return None
        of_address = Counter(each.asker.address for each in self.searches)
        of_player = Counter(each.asker for each in self.searches)
        refused = max(
            reversed(self.waiting),
            key=lambda each: (of_address[each.asker.address], of_player[each.asker], self._expected(each)),
        )
        self.waiting.remove(refused)
        return refused

    def start_next(self) -> S | None:
        """Gives a search that may start now, and counts it as running."""
        if len(self.running) == self._workers:
            return None
        short = [each for each in self.waiting if not each.is_long]
        long = [each for each in self.waiting if each.is_long]
        long_running = sum(each.is_long for each in self.running)
        # Long ones are sure of one worker too, or a stream of hints would keep them out for ever.
        is_longs_turn = long and (long_running == 0 or (not short and long_running < self._workers - 1))
        if not (is_longs_turn or short):
            return None
        search = self._most_owed(long if is_longs_turn else short)
        self.waiting.remove(search)
        self.running.append(search)
        return search

    def stop_next(self) -> S | None:
        """Gives a long search that must give way to a short one and start again. None does so twice."""
        staying = [each for each in self.running if each.is_long and not each.is_stopping]
        if len(staying) < self._workers or all(each.is_long for each in self.waiting):
            return None
        # The latest loses the least work. Long ones never start on every worker, so one has not given way.
        search = next(each for each in reversed(staying) if not each.has_given_way)
        search.is_stopping = search.has_given_way = True
        return search

    def overran(self, search: S) -> None:
        """It has used a short search's time. Its asker's others of the kind are then taken for long too."""
        self._charge(search, SHORT_SECONDS)
        for each in filter(search.is_like, self.searches):
            each.is_long = True

    def ended(self, search: S, seconds: float, *, waits_again: bool = False) -> None:
        self.running.remove(search)
        search.is_stopping = False
        if waits_again:
            self.waiting.insert(0, search)
        self._charge(search, seconds)

    def _expected(self, search: S) -> float:
        return SHORT_SECONDS if search.is_long else self._usual.get(search.kind, SHORT_SECONDS / 2)

    def _most_owed(self, searches: list[S]) -> S:
        """The one that would leave its asker least ahead: first within each address, then among them."""

        def ahead_after(search: S, account: _Account) -> float:
            return self._ahead.get(account, 0) + self._expected(search)

        firsts: dict[str, S] = {}
        for search in sorted(searches, key=lambda each: ahead_after(each, each.accounts[1])):
            firsts.setdefault(search.asker.address, search)
        return min(firsts.values(), key=lambda each: ahead_after(each, each.accounts[0]))

    def _charge(self, search: S, seconds: float) -> None:
        if not search.is_long:
            usual = self._usual.get(search.kind, seconds)
            self._usual[search.kind] = usual + _WEIGHT_OF_LATEST * (seconds - usual)
        present = {account for each in self.searches for account in each.accounts}
        ahead = dict.fromkeys((*present, *search.accounts), 0.0) | self._ahead
        for account in search.accounts:
            rivals = {other for other in ahead if other[:-1] == account[:-1]}
            share = seconds / len(rivals & present | {account})
            for other in rivals:
                ahead[other] -= share
            ahead[account] += seconds
        # Whoever has left is remembered until the others catch up, so asking one at a time gains nothing.
        kept = {account for account, lead in ahead.items() if account in present or (present and lead > 0)}
        self._ahead = {account: ahead[account] for account in kept if account[:2] in kept}
