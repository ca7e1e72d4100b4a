"""Who is asking."""

from typing import Annotated, NamedTuple

from fastapi import Depends
from sqlalchemy import Connection
from starlette.requests import HTTPConnection

from khufu.store import players
from khufu.web import cookies
from khufu.web.preferences import Preferences
from khufu.web.services import AppServices


class Viewer(NamedTuple):
    """A guest has no `username`. `session` is the hash of the cookie."""

    player_id: str
    session: str
    username: str | None
    preferences: Preferences


def identify(connection: Connection, token: str) -> Viewer:
    session = cookies.token_hash(token)
    account = players.signed_in(connection, session) if cookies.may_have_session(token) else None
    player_id, username = account or (cookies.guest_id(token), None)
    return Viewer(
        player_id, session, username, Preferences.stored(players.preferences(connection, player_id))
    )


async def _viewer(connection: HTTPConnection, services: AppServices) -> Viewer:
    return await services.database.read(identify, connection.state.token)


CurrentViewer = Annotated[Viewer, Depends(_viewer)]
