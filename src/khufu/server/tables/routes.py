"""What every kind of table answers: its page, its past rounds and its socket."""

import asyncio
from contextlib import suppress

from fastapi import Request, Response
from starlette.responses import RedirectResponse
from starlette.websockets import WebSocket, WebSocketDisconnect, WebSocketState
from typing_extensions import TypedDict

from khufu.common import limits, refusals
from khufu.common.refusals import RefusalError, StorageError
from khufu.engine import Message
from khufu.live.connection import FINISHED, TRY_AGAIN, Connection, closed_message, encode
from khufu.server.http import cookies
from khufu.server.http.dependencies import (
    AppServices,
    CurrentViewer,
    RoundNumber,
    address_of,
    expected_viewer,
)
from khufu.server.http.language import language_of
from khufu.server.http.routing import Router
from khufu.server.services import Services
from khufu.server.tables import doors
from khufu.server.tables.past_rounds import past_round
from khufu.server.tables.socket_handler import SocketHandler
from khufu.tables.view_types import MemberView, RoundView

router = Router()


class PastRoundAnswer(TypedDict):
    round: RoundView
    members: list[MemberView]


@router.page("/t/{typed_code}")
async def table_page(
    request: Request, typed_code: str, viewer: CurrentViewer, services: AppServices
) -> Response:
    """The page of a table, whatever its kind."""
    live = await doors.find(services, viewer, typed_code)
    if live.code != typed_code:
        return RedirectResponse(live.kind.address(live.code))
    await live.refresh()
    return await services.features.handlers[live.kind.name].page(request, viewer, services, live)


@router.get("/api/tables/{typed_code}/rounds/{number}")
async def one_round(
    typed_code: str, number: RoundNumber, viewer: CurrentViewer, services: AppServices
) -> PastRoundAnswer:
    """Gives a round that you may replay, as in a view and with its `recap`."""
    past = await past_round(services, viewer, typed_code, number)
    return {"round": past.view, "members": past.members}


@router.websocket("/ws/{typed_code}")
async def table_socket(socket: WebSocket, typed_code: str, services: AppServices) -> None:
    """The socket of a table, which speaks the protocol."""
    await serve_socket(socket, typed_code, services, on_projector=False)


async def serve_socket(socket: WebSocket, typed_code: str, services: Services, *, on_projector: bool) -> None:
    with suppress(WebSocketDisconnect):
        await socket.accept()
        try:
            status = await _converse(socket, typed_code, services, on_projector)
        except (RefusalError, StorageError) as error:
            refusal = refusals.for_failure(error)
            status = TRY_AGAIN if refusal.code in ("unavailable", "unconfirmed") else FINISHED
            if status == FINISHED:
                await socket.send_text(encode(closed_message(refusal), language_of(socket)))
        if socket.client_state is socket.application_state is WebSocketState.CONNECTED:
            await socket.close(status)


async def _converse(socket: WebSocket, typed_code: str, services: Services, on_projector: bool) -> int:
    """Until either end hangs up. Returns the status to close with."""
    if cookies.sent_token(socket) is None:
        reason = Message("Khufu needs its cookie to know whose game this is. Allow it, and reload.")
        raise RefusalError("forbidden", reason)
    await services.limits.spend(limits.NEW_SOCKETS, address_of(socket))
    viewer = await expected_viewer(socket)
    with services.sockets.counted(viewer.player_id, viewer.address):
        live = await doors.find(services, viewer, typed_code)
        signed_in, now = viewer.username is not None, services.clock.monotonic()
        connection = Connection(viewer.player_id, viewer.session, signed_in, viewer.language, now)
        connection.on_projector = on_projector
        await live.attach(connection)
        try:
            async with asyncio.TaskGroup() as tasks:
                handler = SocketHandler(services, viewer, connection, live)
                listening = tasks.create_task(_listen(socket, connection, handler))
                try:
                    async for text in connection.texts():
                        await socket.send_text(text)
                    listening.cancel()
                except WebSocketDisconnect:
                    # A page that is closing sends its last command and hangs up, so the listener reads on.
                    pass
        finally:
            live.detach(connection)
    return connection.status


async def _listen(socket: WebSocket, connection: Connection, handler: SocketHandler) -> None:
    while (frame := await socket.receive())["type"] == "websocket.receive" and not connection.closed:
        await handler.hear(frame.get("text") or (frame.get("bytes") or b"").decode(errors="replace"))
    connection.close()
