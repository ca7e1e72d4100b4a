"""Race now, with its ratings and the recordings that stand in for people."""

from sqlalchemy import Connection

from khufu.common import Json
from khufu.features.racing import race_now, ratings, recordings, routes
from khufu.features.racing.leaderboard import leaders, rating_json
from khufu.features.racing.race_now import as_rival
from khufu.features.racing.rating_model import Rating
from khufu.features.racing.ratings import rating_of
from khufu.features.racing.recordings import (
    Recording,
    keep_recording,
    maker_is_not_banned,
    recording_row,
    recordings_where,
)
from khufu.server.features import Feature, PersonalData
from khufu.store import schema

__all__ = [
    "FEATURE",
    "Rating",
    "Recording",
    "as_rival",
    "keep_recording",
    "leaders",
    "maker_is_not_banned",
    "rating_json",
    "rating_of",
    "recording_row",
    "recordings_where",
]


def _merge(connection: Connection, guest_id: str, account_id: str) -> None:
    ratings.merge(connection, guest_id, account_id)
    recordings.hand_over(connection, guest_id, to=account_id)


def _download(connection: Connection, player_id: str) -> Json:
    return {
        "rating": rating_json(connection, player_id, latest=None),
        "recordings": list(map(recordings.recording_json, recordings.made_by(connection, player_id))),
    }


def _erase(connection: Connection, player_id: str) -> None:
    ratings.erase(connection, player_id)
    recordings.hand_over(connection, player_id, to=None)


FEATURE = Feature(
    __name__,
    routers=[routes.router],
    public_pages=["/race"],
    tables=race_now.MatchHandler(),
    personal_data=PersonalData(
        columns=[table.c.player_id for table in (schema.ratings, schema.rating_changes, schema.recordings)],
        at_sign_in=_merge,
        in_download=_download,
        on_deletion=_erase,
    ),
    expiry={"recordings": recordings.delete_some_recordings},
)
