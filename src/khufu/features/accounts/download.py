"""A player's data as one JSON document, made a batch of games at a time since there may be thousands."""

from collections.abc import AsyncIterator, Iterator, Sequence

import orjson
from sqlalchemy import Connection, select
from typing_extensions import TypedDict

from khufu.common import Json
from khufu.engine.messages import Language
from khufu.features import stats
from khufu.features.accounts import queries
from khufu.features.stats import History, PastGame, Played, game_json, history_of
from khufu.server.features import Features
from khufu.server.identity import Viewer
from khufu.store import acts
from khufu.store.database import Database
from khufu.store.schema import chat, members
from khufu.tables.model import SOLO_MEMBER

_FORMAT = 1
_BOARDS_AT_ONCE = 200


class Download(TypedDict):
    """Each feature adds its own keys. A game also has its `deal`, and its moves as `history`.

    A try also has `boards`, with the same two for each board. `mistakes` is null until a game is judged.
    """

    format: int
    exported_at: int
    account: Json | None
    sessions: list[Json]
    preferences: Json
    tables: list[Json]
    moderation: list[Json]
    games: list[PastGame]


async def document(features: Features, database: Database, viewer: Viewer, now: int) -> AsyncIterator[bytes]:
    """The first read comes before the first byte, so that its failure can still be answered as one."""
    head, history = await database.read(_head, features, viewer, now)

    async def parts() -> AsyncIterator[bytes]:
        yield head.removesuffix(b"}") + b',"games":['
        for number, batch in enumerate(_batches(history.games)):
            yield (b",\n" if number else b"\n") + await database.read(_games, history, batch, viewer.language)
        yield b"\n]}\n"

    return parts()


def _head(connection: Connection, features: Features, viewer: Viewer, now: int) -> tuple[bytes, History]:
    player_id = viewer.player_id
    account = queries.of_player(connection, player_id)
    head = {
        "format": _FORMAT,
        "exported_at": now,
        "account": account and {"username": account.username, "created_at": account.created_at},
        "sessions": queries.session_times(connection, player_id),
        "preferences": viewer.preferences.model_dump(),
        "tables": tables_joined(connection, player_id),
        "moderation": [
            {name: getattr(act, name) for name in ("at", "kind", "reason", "name", "until", "undone_at")}
            for act in acts.against(connection, player_id)
        ],
    }
    for data in features.personal_data:
        head |= data.in_download(connection, player_id)
    return orjson.dumps(head), history_of(connection, player_id, now)


def _batches(games: Sequence[Played]) -> Iterator[list[Played]]:
    """A race's log holds every racer's moves, and a try's every board, so they count for as many games."""
    batch, boards = [], 0
    for game in games:
        batch.append(game)
        boards += game.run.dealt if game.run else game.players
        if boards >= _BOARDS_AT_ONCE or game is games[-1]:
            yield batch
            batch, boards = [], 0


def _games(connection: Connection, history: History, games: Sequence[Played], language: Language) -> bytes:
    played = zip(games, stats.deals_and_moves(connection, games, history.now), strict=True)
    return b",\n".join(
        orjson.dumps({**game_json(game, history), **moves, "mistakes": game.mistakes}, language.say)
        for game, moves in played
    )


def tables_joined(connection: Connection, player_id: str) -> list[Json]:
    """Each table of friends, with the player's name there and what they said."""
    theirs = members.c.player_id == player_id, members.c.member != SOLO_MEMBER
    seats = connection.execute(
        select(members.c.table_code, members.c.member, members.c.name)
        .where(*theirs)
        .order_by(members.c.active_at)
    )
    joined = {(code, member): {"code": code, "name": name, "chat": []} for code, member, name in seats}
    said = connection.execute(
        select(chat.c.table_code, chat.c.member, chat.c.at, chat.c.text)
        .join(members, (members.c.table_code == chat.c.table_code) & (members.c.member == chat.c.member))
        .where(*theirs, chat.c.kind == "said")
        .order_by(chat.c.id)
    )
    for code, member, at, text in said:
        joined[code, member]["chat"].append({"at": at, "text": text})
    return list(joined.values())
