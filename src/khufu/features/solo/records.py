"""A player's records: their best try at each level, their best runs, and the solutions they have seen."""

from collections.abc import Sequence
from hashlib import sha256
from typing import Any, NamedTuple

import orjson
from sqlalchemy import Connection, Table, delete, func, select

from khufu.common import Json
from khufu.engine import Rules
from khufu.engine.runs import Tally
from khufu.store.database import upsert
from khufu.store.schema import level_results, runs, solutions_seen
from khufu.tables.log.device_types import BestRun, Records

RUNS_KEPT = 5
"""Of each game and its house rules, with help and without."""
SOLUTION_REMEMBERED = 24 * 3_600_000
_BEST_FIRST = runs.c.points.desc(), runs.c.ended_at, runs.c.key
_AS_JSON = "house", "deals", "moves"


class RunRecord(BestRun):
    boards: int
    assisted: bool
    ended_at: int


class Finish(NamedTuple):
    """Who played a level or a run to its end, and how. `boards` has each one's moves."""

    player_id: str
    boards: Sequence[Sequence[str]]
    assisted: bool
    at: int

    @property
    def row(self) -> Json:
        moves = _text(self.boards)
        return {"player_id": self.player_id, "assisted": self.assisted, "moves": moves, "ended_at": self.at}


def records_of(connection: Connection, player_id: str, now: int) -> Records:
    best = (
        select(runs.c.game, runs.c.house, func.max(runs.c.points))
        .where(runs.c.player_id == player_id)
        .group_by(runs.c.game, runs.c.house)
        .order_by(runs.c.game, runs.c.house)
    )
    return {
        "stars": stars_of(connection, player_id),
        "best_runs": [
            {"game": game, "house": orjson.loads(house), "points": points}
            for game, house, points in connection.execute(best)
        ],
        "solutions": solutions_of(connection, player_id, since=now - SOLUTION_REMEMBERED),
    }


def stars_of(connection: Connection, player_id: str) -> dict[str, int]:
    rows = connection.execute(
        select(*level_results.c["level", "stars"]).where(level_results.c.player_id == player_id)
    )
    return dict(rows.all())


def solutions_of(connection: Connection, player_id: str, since: int = 0) -> dict[str, int]:
    rows = connection.execute(
        select(*solutions_seen.c["level", "at"]).where(
            solutions_seen.c.player_id == player_id, solutions_seen.c.at > since
        )
    )
    return dict(rows.all())


def keep_level(connection: Connection, finish: Finish, level: int | str, stars: int) -> None:
    """Unless an earlier try has as many stars."""
    _keep_level(connection, finish.row | {"level": str(level), "stars": stars})


def keep_run(
    connection: Connection, finish: Finish, rules: Rules, deals: Sequence[int | str], tally: Tally
) -> None:
    """If it is among the best, and these deals have not brought as many points before."""
    house, numbers = _text(rules.house_rules), _text(deals)
    key = sha256(f"{rules.game} {house} {numbers}".encode()).hexdigest()[:24]
    row = {"key": key, "game": rules.game, "house": house, "deals": numbers}
    _keep_run(connection, finish.row | row | {"points": tally.points, "boards": tally.boards})


def keep_solution(connection: Connection, player_id: str, level: int | str, at: int) -> None:
    _keep_solution(connection, {"player_id": player_id, "level": str(level), "at": at})


def _keep_level(connection: Connection, result: Json) -> None:
    _keep_greater(connection, level_results, result, "stars")


def _keep_solution(connection: Connection, seen: Json) -> None:
    _keep_greater(connection, solutions_seen, seen, "at")


def _keep_run(connection: Connection, run: Json) -> None:
    _keep_greater(connection, runs, run, "points")
    alike = [runs.c[name] == run[name] for name in ("player_id", "game", "house", "assisted")]
    best = select(runs.c.key).where(*alike).order_by(*_BEST_FIRST).limit(RUNS_KEPT)
    connection.execute(delete(runs).where(*alike, runs.c.key.not_in(best)))


def _keep_greater(connection: Connection, table: Table, row: Json, figure: str) -> None:
    """The row takes the place of one with the same key only if this figure of it is greater."""
    connection.execute(
        upsert(connection, table)
        .values(row)
        .on_conflict_do_update(
            index_elements=list(table.primary_key), set_=row, where=table.c[figure] < row[figure]
        )
    )


def levels_of(connection: Connection, player_id: str) -> list[Json]:
    names = "level", "stars", "assisted", "ended_at", "moves"
    rows = connection.execute(
        select(*level_results.c[names])
        .where(level_results.c.player_id == player_id)
        .order_by(level_results.c.ended_at, level_results.c.level)
    )
    return [_decoded(names, row) for row in rows]


def best_runs(connection: Connection, player_id: str, *more: str) -> list[RunRecord]:
    """The best first. `more` names further columns."""
    names = *RunRecord.__annotations__, *more
    rows = connection.execute(
        select(*runs.c[names]).where(runs.c.player_id == player_id).order_by(*_BEST_FIRST)
    )
    return [_decoded(names, row) for row in rows]


def _text(value: object) -> str:
    return orjson.dumps(value, option=orjson.OPT_SORT_KEYS).decode()


def _decoded(names: Sequence[str], values: Sequence[Any]) -> Any:
    fields = zip(names, values, strict=True)
    return {name: orjson.loads(value) if name in _AS_JSON else value for name, value in fields}


def merge(connection: Connection, guest_id: str, account_id: str) -> None:
    for table, keep in ((level_results, _keep_level), (runs, _keep_run), (solutions_seen, _keep_solution)):
        for row in connection.execute(select(table).where(table.c.player_id == guest_id)).all():
            keep(connection, row._asdict() | {"player_id": account_id})
    erase(connection, guest_id)


def erase(connection: Connection, player_id: str) -> None:
    for table in (level_results, runs, solutions_seen):
        connection.execute(delete(table).where(table.c.player_id == player_id))


def download(connection: Connection, player_id: str) -> Json:
    return {
        "journey": levels_of(connection, player_id),
        "runs": best_runs(connection, player_id, "deals", "moves"),
        "solutions_seen": solutions_of(connection, player_id),
    }
