"""To anyone but an admin, there is nothing at the admin's addresses."""

from contextlib import suppress
from typing import Annotated

from fastapi import Depends
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.types import ASGIApp, Receive, Scope, Send

from khufu.common.refusals import StorageError
from khufu.features.moderation import reports
from khufu.server.http import errors
from khufu.server.http.dependencies import check_owner, viewer_of
from khufu.server.identity import Viewer

_ADDRESSES = ("/admin", "/api/admin")


class AdminGate:
    """It stands before the router, whose redirects and complaints about a method or a body would tell."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http" or not scope["path"].startswith(_ADDRESSES):
            return await self._app(scope, receive, send)
        request = Request(scope)
        request.state.admin = await _admin_asking(request)
        answer = self._app if request.state.admin else await errors.answer(request, HTTPException(404))
        return await answer(scope, receive, send)


async def _admin_asking(request: Request) -> Viewer | None:
    with suppress(StorageError):
        viewer, read = await viewer_of(request), request.app.state.services.database.read
        if viewer.username is not None and await read(reports.is_admin, viewer.player_id):
            return viewer
    return None


async def admin_of(request: Request) -> Viewer:
    """A route that the gate does not cover is shut to everyone."""
    admin: Viewer | None = getattr(request.state, "admin", None)
    if admin is None:
        raise HTTPException(404)
    check_owner(request, admin)
    return admin


Admin = Annotated[Viewer, Depends(admin_of)]
