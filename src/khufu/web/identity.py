"""Who is asking."""

from typing import Annotated, NamedTuple

from fastapi import Depends
from sqlalchemy import Connection
from starlette.requests import Request

from khufu.services.limits import NEW_GUESTS
from khufu.services.preferences import Preferences
from khufu.store import players
from khufu.web.context import AppServices
from khufu.web.http import cookies


class Viewer(NamedTuple):
    """A guest has no `username`. `session` is the hash of the cookie. Nothing is stored of a new one."""

    player_id: str
    session: str
    username: str | None
    preferences: Preferences
    is_new: bool


def identify(connection: Connection, token: str) -> Viewer:
    session = cookies.token_hash(token)
    account = players.signed_in(connection, session) if cookies.may_have_session(token) else None
    player_id, username = account or (cookies.guest_id(token), None)
    stored = players.stored_preferences(connection, player_id)
    return Viewer(player_id, session, username, Preferences.stored(stored or {}), is_new=stored is None)


async def _viewer(request: Request, services: AppServices) -> Viewer:
    viewer = await services.database.read(identify, request.state.token)
    if viewer.is_new and request.method not in ("GET", "HEAD"):
        await services.limits.spend(NEW_GUESTS, services.limits.address_of(request))
    return viewer


CurrentViewer = Annotated[Viewer, Depends(_viewer)]
