"""What a player's download holds beyond their history. Nothing here is about anyone else."""

from collections.abc import Iterable, Sequence
from typing import Any

from sqlalchemy import Connection, select

from khufu.features.stats.history import Played
from khufu.store import logs
from khufu.store.schema import results
from khufu.tables.clocks import secret_until
from khufu.tables.log import facts
from khufu.tables.log.device import boards_in


def deals_and_moves(connection: Connection, games: Sequence[Played], now: int = 0) -> list[dict[str, Any]]:
    """For each game. It is empty for one that has been deleted meanwhile."""
    alone = logs.whole_logs(connection, [game.code for game in games if game.mode == "solo"])
    found = (alone[game.code] if game.mode == "solo" else _round_of(connection, game) for game in games)
    return [
        _deal_and_moves(game, (fact for entry in entries for fact in entry.facts), now)
        for game, entries in zip(games, found, strict=True)
    ]


def _round_of(connection: Connection, game: Played) -> list[facts.Entry]:
    """A round among friends runs from its deal to the next.

    Of a race, which may have 500 boards, only the deal and the player's own commands are wanted.
    """
    deals = connection.scalars(
        select(results.c.first_seq)
        .distinct()
        .where(results.c.table_code == game.code, results.c.round >= game.round)
        .order_by(results.c.first_seq)
        .limit(2)
    ).all()
    if not deals:
        return []
    first, length = deals[0], deals[1] - deals[0] - 1 if deals[1:] else None
    dealt = logs.entries(connection, game.code, first, limit=1)
    actor = game.member if game.mode == "race" else None
    return dealt + logs.entries(connection, game.code, first + 1, length, actor)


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
