"""The games that a player has played, and which of them were clean."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, fields
from itertools import starmap
from operator import attrgetter
from typing import Any, NamedTuple
from urllib.parse import parse_qsl

import orjson
from sqlalchemy import Connection, select

from khufu.common import asked
from khufu.engine import Rules
from khufu.features import solo
from khufu.store.schema import RESULT_OF_MEMBER, members, results, tables
from khufu.tables import clocks
from khufu.tables.kinds.solo import Solo
from khufu.tables.model import SOLO_MEMBER
from khufu.tables.results import NO_PLACE, KeptMistake, Result, results_of
from khufu.tables.rules.tries import Summary


@dataclass
class Played(Result):
    """A result, or a game alone that is in progress: its `outcome` is `playing`.

    With `run` it is a whole try at a level or a run, whose first board is its `round`.
    """

    code: str
    ended_at: int
    accuracy: int | None = None
    mistakes_json: str | None = None
    kind: str = Solo.name
    run: Summary | None = None

    @property
    def mistakes(self) -> list[KeptMistake] | None:
        """Costliest first. None until the game has been judged."""
        return orjson.loads(self.mistakes_json) if self.mistakes_json else None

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


_OF_A_RESULT = [field.name for field in fields(Result)]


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
        select(*results.c[*_OF_A_RESULT, "table_code", "ended_at", "accuracy", "mistakes"], tables.c.kind)
        .join_from(results, members, RESULT_OF_MEMBER)
        .join(tables, tables.c.code == members.c.table_code)
        .where(members.c.player_id == player_id)
    )
    games = [*starmap(Played, rows.all())]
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
            so_far: dict[str, Any] = vars(result) | {"outcome": "playing"}
            yield Played(**so_far, code=code, ended_at=round_.boards[SOLO_MEMBER].acted_at)


def _as_played(code: str, run: Summary) -> Played:
    alone = {"round": 1, "member": SOLO_MEMBER, "mode": "solo", "place": 1, "players": 1, "ranked": False}
    known: dict[str, Any] = run._asdict() | alone
    known |= {"first_seq": 1, "deal_key": "", "daily": None, "score_ms": run.ms}
    return Played(**{name: known[name] for name in _OF_A_RESULT}, code=code, ended_at=run.ended_at, run=run)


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
