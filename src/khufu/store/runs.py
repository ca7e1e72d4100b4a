"""A player's best try at each level and daily challenge, and their best runs."""

from collections.abc import Sequence
from typing import Any

import orjson
from sqlalchemy import Connection, delete, select

from khufu.store.database import upsert
from khufu.store.schema import level_results, runs

RUNS_KEPT = 5
"""Of each game and its house rules, with help and without."""
_BEST_FIRST = runs.c.points.desc(), runs.c.ended_at, runs.c.key
_AS_JSON = "house", "deals", "moves"

Row = dict[str, Any]


def stars_of(connection: Connection, player_id: str) -> dict[str, int]:
    rows = connection.execute(
        select(*level_results.c["level", "stars"]).where(level_results.c.player_id == player_id)
    )
    return dict(rows.tuples().all())


def keep_level(connection: Connection, result: Row) -> None:
    """Unless an earlier try has as many stars."""
    connection.execute(
        upsert(connection, level_results)
        .values(result)
        .on_conflict_do_update(
            index_elements=["player_id", "level"], set_=result, where=level_results.c.stars < result["stars"]
        )
    )


def keep_run(connection: Connection, run: Row) -> None:
    """If it is among the best, and is not here already."""
    connection.execute(upsert(connection, runs).values(run).on_conflict_do_nothing())
    alike = [runs.c[name] == run[name] for name in ("player_id", "game", "house", "assisted")]
    best = select(runs.c.key).where(*alike).order_by(*_BEST_FIRST).limit(RUNS_KEPT)
    connection.execute(delete(runs).where(*alike, runs.c.key.not_in(best)))


def levels_of(connection: Connection, player_id: str) -> list[Row]:
    names = "level", "stars", "assisted", "ended_at", "moves"
    rows = connection.execute(
        select(*level_results.c[names])
        .where(level_results.c.player_id == player_id)
        .order_by(level_results.c.ended_at, level_results.c.level)
    )
    return [_decoded(names, row) for row in rows]


def best_runs(connection: Connection, player_id: str, *, with_moves: bool = False) -> list[Row]:
    """The best first."""
    names = "game", "house", "points", "boards", "assisted", "ended_at", *(("deals", "moves") * with_moves)
    rows = connection.execute(
        select(*runs.c[names]).where(runs.c.player_id == player_id).order_by(*_BEST_FIRST)
    )
    return [_decoded(names, row) for row in rows]


def _decoded(names: Sequence[str], values: Sequence[Any]) -> Row:
    fields = zip(names, values, strict=True)
    return {name: orjson.loads(value) if name in _AS_JSON else value for name, value in fields}


def merge(connection: Connection, guest_id: str, account_id: str) -> None:
    for table, keep in ((level_results, keep_level), (runs, keep_run)):
        for row in connection.execute(select(table).where(table.c.player_id == guest_id)).all():
            keep(connection, row._asdict() | {"player_id": account_id})
    erase(connection, guest_id)


def erase(connection: Connection, player_id: str) -> None:
    for table in (level_results, runs):
        connection.execute(delete(table).where(table.c.player_id == player_id))
