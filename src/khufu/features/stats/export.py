"""What a player's download holds beyond their history. Nothing here is about anyone else."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

import orjson
from sqlalchemy import Connection, func, literal, select, tuple_

from khufu.common.refusals import StorageError
from khufu.features.stats.history import Played
from khufu.store.schema import log, results
from khufu.tables.clocks import secret_until
from khufu.tables.log import facts
from khufu.tables.log.device import boards_in
from khufu.tables.model import SOLO_MEMBER

_LAST_SEQ = 2**31 - 1


def deals_and_moves(connection: Connection, games: Sequence[Played], now: int = 0) -> list[dict[str, Any]]:
    """For each game, in two queries for them all. It is empty for one that has been deleted meanwhile."""
    stored = defaultdict(list)
    for code, number, member, format_, entry in _log_rows(connection, games):
        if format_ > facts.FORMAT:
            raise StorageError("a newer release of Khufu has written to this table.")
        stored[code, number, member].append(entry)
    return [_deal_and_moves(game, _events(stored[game.code, game.round, game.member]), now) for game in games]


def _log_rows(connection: Connection, games: Sequence[Played]) -> Iterator[Sequence[Any]]:
    """A game alone has a log to itself. A round among friends runs from its deal to the next.

    Of a race, which may have 500 boards, only the deal and the player's own commands are read.
    """
    alone = [game.code for game in games if game.mode == "solo"]
    yield from connection.execute(
        select(log.c.table_code, literal(1), literal(SOLO_MEMBER), log.c.format, log.c.events)
        .where(log.c.table_code.in_(alone))
        .order_by(log.c.table_code, log.c.seq)
    ).all()

    wanted = [(game.code, game.round, game.member) for game in games if game.mode != "solo"]
    later = results.alias()
    next_deal = select(func.coalesce(func.min(later.c.first_seq), _LAST_SEQ)).where(
        later.c.table_code == results.c.table_code, later.c.round > results.c.round
    )
    rounds = (
        select(*results.c["table_code", "round", "member", "mode", "first_seq"])
        .add_columns(next_deal.scalar_subquery().label("next_seq"))
        # SQLite would not search the primary key for the triples alone.
        .where(results.c.table_code.in_({code for code, *_ in wanted}))
        .where(tuple_(results.c.table_code, results.c.round, results.c.member).in_(wanted))
        .group_by(*results.c["table_code", "round", "member", "mode", "first_seq"])
        .subquery()
    )
    yield from connection.execute(
        select(rounds.c.table_code, rounds.c.round, rounds.c.member, log.c.format, log.c.events)
        .join_from(rounds, log, log.c.table_code == rounds.c.table_code)
        .where(log.c.seq >= rounds.c.first_seq, log.c.seq < rounds.c.next_seq)
        .where(
            (rounds.c.mode != "race") | (log.c.seq == rounds.c.first_seq) | (log.c.actor == rounds.c.member)
        )
        .order_by(log.c.seq)
    ).all()


def _events(entries: Iterable[str]) -> Iterator[facts.Fact]:
    for entry in entries:
        yield from facts.decode(orjson.loads(entry))


def _deal_and_moves(game: Played, happened: Iterable[facts.Fact], now: int) -> dict[str, Any]:
    """The moves on the player's board. A try also has `boards`, with the same for each."""
    boards = boards_in(happened, None if game.mode == "together" else game.member)
    if not boards:
        return {}
    deal, moves = boards[0]  # The next round may be in play.
    if game.mode == "race":
        moves = moves[: game.moves]  # Any more are of the next round.
    secret = secret_until(game.daily, now) or (game.ranked and game.outcome in ("playing", "left"))
    first = {"deal": None if secret else deal, "history": moves}
    if game.run:
        return first | {"boards": [{"deal": deal, "history": moves} for deal, moves in boards]}
    return first
