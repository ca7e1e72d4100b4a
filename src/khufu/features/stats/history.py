"""The games that a player has played, and which of them were clean."""

from collections import Counter
from collections.abc import Iterator, Mapping
from operator import attrgetter
from typing import Any, NamedTuple
from urllib.parse import parse_qsl

from sqlalchemy import Connection, select

from khufu.common import asked
from khufu.engine import Rules
from khufu.features import solo
from khufu.store.schema import RESULT_OF_MEMBER, members, results, tables
from khufu.tables import clocks
from khufu.tables.kinds.solo import Solo
from khufu.tables.model import SOLO_MEMBER
from khufu.tables.results import NO_PLACE, results_of
from khufu.tables.rules.tries import Summary


class Played(NamedTuple):
    """A `khufu.tables.results.Result`, or a game alone that is in progress: its `outcome` is `playing`.

    With `run` it is a whole try at a level or a run, whose first board is its `round`.
    """

    code: str
    round: int
    member: str
    mode: str
    game: str
    house: str
    deal_number: int | None
    deal_key: str
    daily: str | None
    ranked: bool
    outcome: str
    score: int
    goal: int
    moves: int
    ms: int
    assisted: bool
    place: int
    players: int
    started_at: int
    ended_at: int
    accuracy: int | None
    kind: str = Solo.name
    run: Summary | None = None

    @property
    def rules(self) -> Rules:
        return asked.rules_in(self.game, dict(parse_qsl(self.house)))

    @property
    def touched(self) -> bool:
        """If not, it counts for nothing, but its deal was seen or peeked into."""
        return bool(self.moves or self.assisted)

    @property
    def won(self) -> bool:
        """A race is won by coming first with a score, whether or not the board was cleared."""
        return self.place == 1 and self.score > 0 if self.mode == "race" else self.outcome == "won"


_OF_A_RESULT = Played._fields[1:-2]


class History(NamedTuple):
    """`games` are in the order they ended. `retries` holds the codes of those that were no first attempt."""

    games: list[Played]
    retries: set[str]
    now: int = 0

    def is_clean(self, game: Played) -> bool:
        return not game.assisted and game.code not in self.retries

    def secret_until(self, game: Played) -> int | None:
        return clocks.secret_until(game.daily, self.now)


def history_of(connection: Connection, player_id: str, now: int = 0) -> History:
    """Unless it is told the time, it takes every daily deal to be secret."""
    rows = connection.execute(
        select(*results.c["table_code", *_OF_A_RESULT], tables.c.kind)
        .join_from(results, members, RESULT_OF_MEMBER)
        .join(tables, tables.c.code == members.c.table_code)
        .where(members.c.player_id == player_id)
    )
    games = [Played._make((*row, None)) for row in rows.all()]
    games = _one_a_round(games) + list(_in_progress(connection, player_id))
    runs = [_as_played(code, run) for code, run in solo.summaries(connection, player_id).items()]
    touched = [game for game in games + runs if game.touched]
    brought = set(
        connection.scalars(select(members.c.table_code).filter_by(player_id=player_id, gives_way=True))
    )
    retries = brought | _retries([game for game in games if game.code not in brought])
    return History(sorted(touched, key=attrgetter("ended_at", "started_at", "code", "round")), retries, now)


def _in_progress(connection: Connection, player_id: str) -> Iterator[Played]:
    """Those that were begun or peeked into."""
    for code, round_ in solo.games_in_progress(connection, player_id).items():
        for result in results_of(round_._replace(set_aside=True)):
            now = {"outcome": "playing", "ended_at": round_.boards[SOLO_MEMBER].acted_at}
            yield _played(code, result._asdict() | now | {"accuracy": None})


def _played(code: str, fields: Mapping[str, Any]) -> Played:
    return Played(code, *(fields[name] for name in _OF_A_RESULT))


def _as_played(code: str, run: Summary) -> Played:
    alone = {"round": 1, "member": SOLO_MEMBER, "mode": "solo", "place": 1, "players": 1, "ranked": False}
    fields = run._asdict() | alone | {"deal_key": "", "daily": None, "accuracy": None}
    return _played(code, fields)._replace(run=run)


def _one_a_round(games: list[Played]) -> list[Played]:
    """Someone who played a round both as a guest and signed in has two results for it. The better counts."""
    with_friends = sorted(
        (game for game in games if game.mode != "solo"),
        key=lambda game: (game.place != NO_PLACE, -game.place, game.moves, game.member),
    )
    best = {(game.code, game.round): game for game in with_friends}
    return [game for game in games if game.mode == "solo"] + list(best.values())


def _retries(games: list[Played]) -> set[str]:
    attempts = Counter(map(attrgetter("deal_key"), games))
    first: dict[str, Played] = {}
    retries = set()
    for game in sorted((game for game in games if attempts[game.deal_key] > 1), key=attrgetter("started_at")):
        earliest = first.setdefault(game.deal_key, game)
        if earliest is not game:
            retries.add(game.code)
            if earliest.mode == "solo" and earliest.outcome == "won" and game.started_at < earliest.ended_at:
                # It was set aside, and won after a practice run.
                retries.add(earliest.code)
    return retries
