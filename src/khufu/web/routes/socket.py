"""The socket that a table is played over."""

import asyncio
from contextlib import suppress

from fastapi import APIRouter
from starlette.websockets import WebSocket, WebSocketDisconnect, WebSocketState

from khufu.engine import DealError, Message, RulesError, message_of
from khufu.live import codes, limits, refusals
from khufu.live.connection import FINISHED, TRY_AGAIN, Connection, closed_message, encode
from khufu.live.table import LiveTable
from khufu.services import crowds, links
from khufu.services.context import Services
from khufu.services.conversation import Conversation
from khufu.services.identity import Viewer
from khufu.services.moderation import checks
from khufu.store.errors import StorageError
from khufu.tables.refusal import RefusalError
from khufu.web.http import cookies
from khufu.web.http.dependencies import AppServices, address_of, expected_viewer
from khufu.web.http.language import language_of

router = APIRouter()


@router.websocket("/ws/{typed_code}")
@router.websocket("/ws/{typed_code}/projector")
async def play_over_socket(socket: WebSocket, typed_code: str, services: AppServices) -> None:
    with suppress(WebSocketDisconnect):
        await socket.accept()
        try:
            status = await _converse(socket, typed_code, services)
        except (RefusalError, StorageError) as error:
            refusal = refusals.for_failure(error)
            status = TRY_AGAIN if refusal.code in ("unavailable", "unconfirmed") else FINISHED
            if status == FINISHED:
                await socket.send_text(encode(closed_message(refusal), language_of(socket)))
        if socket.client_state is socket.application_state is WebSocketState.CONNECTED:
            await socket.close(status)


async def _converse(socket: WebSocket, typed_code: str, services: Services) -> int:
    """Until either end hangs up. Returns the status to close with."""
    if cookies.sent_token(socket) is None:
        reason = Message("Khufu needs its cookie to know whose game this is. Allow it, and reload.")
        raise RefusalError("forbidden", reason)
    await services.limits.spend(limits.NEW_SOCKETS, address_of(socket))
    viewer = await expected_viewer(socket)
    with services.sockets.counted(viewer.player_id, viewer.address):
        live = await _find_table(socket, typed_code, viewer, services)
        signed_in, now = viewer.username is not None, services.clock.monotonic()
        connection = Connection(viewer.player_id, viewer.session, signed_in, viewer.language, now)
        connection.is_projector = socket.url.path.endswith("/projector")
        await live.attach(connection)
        try:
            async with asyncio.TaskGroup() as tasks:
                conversation = Conversation(services, viewer, connection, live)
                listening = tasks.create_task(_listen(socket, connection, conversation))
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


async def _listen(socket: WebSocket, connection: Connection, conversation: Conversation) -> None:
    while (frame := await socket.receive())["type"] == "websocket.receive" and not connection.closed:
        await conversation.hear(frame.get("text") or (frame.get("bytes") or b"").decode(errors="replace"))
    connection.close()


async def _find_table(socket: WebSocket, typed_code: str, viewer: Viewer, services: Services) -> LiveTable:
    code = codes.as_stored(typed_code)
    if code is None:
        raise refusals.not_found()
    if codes.is_event(code):
        return await crowds.find(services, viewer, code)
    await checks.may_enter(services, viewer, code)
    try:
        draft = links.draft_in(socket.query_params) if codes.is_solo(code) else None
    except (RulesError, DealError) as error:
        raise RefusalError("not_found", message_of(error)) from None
    return await services.tables.find(code, (viewer.player_id, draft) if draft else None)
