"""A player's data as one JSON document, made a batch of games at a time since there may be thousands."""

from collections.abc import AsyncIterator, Iterator, Sequence

import orjson
from sqlalchemy import Connection

from khufu import clock
from khufu.services.past_games import game_json
from khufu.services.preferences import Preferences
from khufu.store import accounts, export
from khufu.store.database import Database
from khufu.store.history import History, Played, history_of

_FORMAT = 1
_BOARDS_AT_ONCE = 200


async def document(database: Database, player_id: str, preferences: Preferences) -> AsyncIterator[bytes]:
    """The first read comes before the first byte, so that its failure can still be answered as one."""
    head, history = await database.read(_head, player_id, preferences)

    async def parts() -> AsyncIterator[bytes]:
        yield head.removesuffix(b"}") + b',"games":['
        for number, batch in enumerate(_batches(history.games)):
            yield (b",\n" if number else b"\n") + await database.read(_games, history, batch)
        yield b"\n]}\n"

    return parts()


def _head(connection: Connection, player_id: str, preferences: Preferences) -> tuple[bytes, History]:
    account = accounts.of_player(connection, player_id)
    head = {
        "format": _FORMAT,
        "exported_at": clock.now(),
        "account": account and {"username": account.username, "created_at": account.created_at},
        "preferences": preferences.model_dump(),
        "tables": export.tables_joined(connection, player_id),
    }
    return orjson.dumps(head), history_of(connection, player_id)


def _batches(games: Sequence[Played]) -> Iterator[list[Played]]:
    """A race's log holds every racer's moves, so it counts for as many games alone."""
    batch, boards = [], 0
    for game in games:
        batch.append(game)
        boards += game.players
        if boards >= _BOARDS_AT_ONCE or game is games[-1]:
            yield batch
            batch, boards = [], 0


def _games(connection: Connection, history: History, games: Sequence[Played]) -> bytes:
    played = zip(games, export.deals_and_moves(connection, games), strict=True)
    return b",\n".join(orjson.dumps(game_json(game, history) | moves) for game, moves in played)
