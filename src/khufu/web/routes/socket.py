"""The socket that a table is played over."""

from contextlib import suppress

from fastapi import APIRouter
from starlette.websockets import WebSocket, WebSocketDisconnect, WebSocketState

from khufu.engine import DealError, RulesError
from khufu.live import codes, refusals
from khufu.live.connection import Peer, closing_words
from khufu.live.table import LiveTable
from khufu.services import limits, links
from khufu.store.errors import StorageError
from khufu.tables.commands import RefusalError
from khufu.web.context import AppServices, Services
from khufu.web.hosting.conversation import Conversation
from khufu.web.http import cookies
from khufu.web.identity import identify
from khufu.web.wire import Wire

router = APIRouter()

_TRY_AGAIN_LATER = 1013


@router.websocket("/ws/{typed_code}")
async def play_over_socket(socket: WebSocket, typed_code: str, services: AppServices) -> None:
    with suppress(WebSocketDisconnect):
        await socket.accept()
        try:
            await _converse(socket, typed_code, services)
        except RefusalError as refusal:
            Wire.of(socket).send_text(closing_words(refusal))
        except StorageError:
            await socket.close(_TRY_AGAIN_LATER)
            return
        if socket.client_state is WebSocketState.CONNECTED:
            await socket.close()


async def _converse(socket: WebSocket, typed_code: str, services: Services) -> None:
    if cookies.sent_token(socket) is None:
        raise RefusalError(
            "forbidden", "Khufu needs its cookie to know whose game this is. Allow it, and reload."
        )
    address = services.limits.address_of(socket)
    await services.limits.spend(limits.NEW_SOCKETS, address)
    viewer = await services.database.read(identify, socket.state.token)
    with services.hall.doors.entered(viewer.player_id, address):
        live = await _find_table(socket, typed_code, viewer.player_id, services)
        peer = Peer(Wire.of(socket), viewer.player_id, viewer.session, signed_in=viewer.username is not None)
        await live.attach(peer)
        try:
            await peer.serve(Conversation(socket, viewer, peer, live, services).listen())
        finally:
            live.detach(peer)
            services.hall.let_go += 1


async def _find_table(socket: WebSocket, typed_code: str, player_id: str, services: Services) -> LiveTable:
    code = codes.as_stored(typed_code)
    if code is None:
        raise refusals.not_found()
    try:
        draft = links.draft_in(socket.query_params) if codes.is_solo(code) else None
    except (RulesError, DealError) as error:
        raise RefusalError("not_found", str(error)) from None
    return await services.hall.table(code, (player_id, draft) if draft else None)
