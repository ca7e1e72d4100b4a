"""A player's data as one JSON document, made a few games at a time since there may be thousands."""

from collections.abc import AsyncIterator, Sequence

import orjson
from sqlalchemy import Connection

from khufu import clock
from khufu.services.past_games import game_json
from khufu.store import accounts, export
from khufu.store.database import Database
from khufu.store.history import History, Played, history_of
from khufu.web.identity import Viewer

_FORMAT = 1
_GAMES_AT_ONCE = 10


async def document(database: Database, viewer: Viewer) -> AsyncIterator[bytes]:
    """The first read comes before the first byte, so that its failure can still be answered as one."""
    head, history = await database.read(_head, viewer)

    async def parts() -> AsyncIterator[bytes]:
        yield head.removesuffix(b"}") + b',"games":['
        for start in range(0, len(history.games), _GAMES_AT_ONCE):
            games = await database.read(_games, history, history.games[start : start + _GAMES_AT_ONCE])
            yield (b",\n" if start else b"\n") + games
        yield b"\n]}\n"

    return parts()


def _head(connection: Connection, viewer: Viewer) -> tuple[bytes, History]:
    account = accounts.of_player(connection, viewer.player_id)
    head = {
        "format": _FORMAT,
        "exported_at": clock.now(),
        "account": account and {"username": account.username, "created_at": account.created_at},
        "preferences": viewer.preferences.model_dump(),
        "tables": export.tables_joined(connection, viewer.player_id),
    }
    return orjson.dumps(head), history_of(connection, viewer.player_id)


def _games(connection: Connection, history: History, games: Sequence[Played]) -> bytes:
    return b",\n".join(
        orjson.dumps(game_json(game, history) | export.deal_and_moves(connection, game)) for game in games
    )
