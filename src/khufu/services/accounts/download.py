"""A player's data as one JSON document, made a batch of games at a time since there may be thousands."""

from collections.abc import AsyncIterator, Iterator, Sequence

import orjson
from sqlalchemy import Connection

from khufu.engine.messages import Language
from khufu.services.identity import Viewer
from khufu.services.past_games import game_json
from khufu.services.ratings import rating_json
from khufu.store import accounts, acts, admins, export, recordings, reports, runs
from khufu.store.database import Database
from khufu.store.history import History, Played, history_of
from khufu.store.recordings import Recording
from khufu.tables.views import Json

_FORMAT = 1
_BOARDS_AT_ONCE = 200


async def document(database: Database, viewer: Viewer, now: int) -> AsyncIterator[bytes]:
    """The first read comes before the first byte, so that its failure can still be answered as one."""
    head, history = await database.read(_head, viewer, now)

    async def parts() -> AsyncIterator[bytes]:
        yield head.removesuffix(b"}") + b',"games":['
        for number, batch in enumerate(_batches(history.games)):
            yield (b",\n" if number else b"\n") + await database.read(_games, history, batch, viewer.language)
        yield b"\n]}\n"

    return parts()


def _head(connection: Connection, viewer: Viewer, now: int) -> tuple[bytes, History]:
    player_id = viewer.player_id
    account = accounts.of_player(connection, player_id)
    head = {
        "format": _FORMAT,
        "exported_at": now,
        "account": account and {"username": account.username, "created_at": account.created_at},
        "sessions": accounts.session_times(connection, player_id),
        "admin": admins.is_admin(connection, player_id),
        "preferences": viewer.preferences.model_dump(),
        "tables": export.tables_joined(connection, player_id),
        "journey": runs.levels_of(connection, player_id),
        "runs": runs.best_runs(connection, player_id, with_moves=True),
        "solutions_seen": runs.solutions_of(connection, player_id),
        "rating": rating_json(connection, player_id, latest=None),
        "recordings": [_recording_json(each) for each in recordings.made_by(connection, player_id)],
        "reports": reports.concerning(connection, player_id),
        "moderation": [
            {name: getattr(act, name) for name in ("at", "kind", "reason", "name", "until", "undone_at")}
            for act in acts.against(connection, player_id)
        ],
    }
    return orjson.dumps(head), history_of(connection, player_id, now)


def _recording_json(recording: Recording) -> Json:
    """Its deal is among the games."""
    return {
        "link": recording.code if recording.is_link else None,
        "name": recording.link_name if recording.is_link else None,
        "game": recording.rules.game,
        "created_at": recording.created_at,
        "score": recording.score,
        "moves": recording.script.moves,
        "times": recording.script.times,
    }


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
    played = zip(games, export.deals_and_moves(connection, games, history.now), strict=True)
    return b",\n".join(orjson.dumps(game_json(game, history) | moves, language.say) for game, moves in played)
