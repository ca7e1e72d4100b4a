"""The socket that a table is played over."""

import asyncio
from contextlib import suppress

from fastapi import APIRouter
from starlette.websockets import WebSocket, WebSocketDisconnect

from khufu.engine import DealError, RulesError
from khufu.store.errors import StorageError
from khufu.tables import commands
from khufu.tables.commands import OpenSolo, RefusalError
from khufu.web import clock, cookies, dealing, links, refusals
from khufu.web.hosting import codes, messages
from khufu.web.hosting.live_table import LiveTable, Request
from khufu.web.hosting.peer import Peer, encode
from khufu.web.identity import identify
from khufu.web.services import AppServices, Services

router = APIRouter()

_UNANSWERED = 256
"""Past this many commands without an answer, a socket is not read until there is room again."""
_TRY_AGAIN_LATER = 1013


@router.websocket("/ws/{typed_code}")
async def play_over_socket(socket: WebSocket, typed_code: str, services: AppServices) -> None:
    with suppress(WebSocketDisconnect):
        await socket.accept()
        try:
            viewer = await services.database.read(identify, socket.state.token)
            peer = Peer(socket, viewer.player_id, viewer.session)
            try:
                live = await _find_table(socket, typed_code, viewer.player_id, services)
                await live.attach(peer)
            except RefusalError as refusal:
                peer.close(refusal)
                await peer.deliver()
                return
        except StorageError:
            await socket.close(_TRY_AGAIN_LATER)
            return
        try:
            await peer.serve(_listen(socket, peer, live, services))
        finally:
            live.detach(peer)


async def _find_table(socket: WebSocket, typed_code: str, player_id: str, services: Services) -> LiveTable:
    if cookies.sent_token(socket) is None:
        raise RefusalError(
            "forbidden", "Khufu needs its cookie to know whose game this is. Allow it, and reload."
        )
    code, query = codes.as_stored(typed_code), socket.query_params
    if code is None:
        raise refusals.not_found()
    if not codes.is_solo(code) or "game" not in query:
        return await services.hall.table(code)
    try:
        opening = OpenSolo(links.rules_in(query["game"], query), links.deal_in(query.get("deal", "")))
    except (RulesError, DealError) as error:
        raise RefusalError("not_found", str(error)) from None
    return await services.hall.table(code, draft=(player_id, opening))


async def _listen(socket: WebSocket, peer: Peer, live: LiveTable, services: Services) -> None:
    room = asyncio.Semaphore(_UNANSWERED)

    def submit(command_id: str | None, action: commands.Action | RefusalError) -> None:
        def answer(refusal: RefusalError | None) -> None:
            room.release()
            if refusal is None:
                peer.send(encode({"type": "ack", "id": command_id}))
            else:
                peer.send(
                    encode(
                        {"type": "refused", "id": command_id, "code": refusal.code, "reason": refusal.reason}
                    )
                )
                live.audience.send_view(peer)

        live.submit(Request(command_id or "", action, answer, peer.player_id))

    while True:
        frame = await socket.receive()
        if frame["type"] == "websocket.disconnect":
            return
        if peer.closed:
            continue
        peer.heard_at = clock.now()
        message = messages.read(frame.get("text") or frame.get("bytes") or "")
        if isinstance(message, messages.Ping):
            peer.send(encode({"type": "pong", "now": clock.now()}))
        elif isinstance(message, messages.Select):
            live.audience.share_selection(peer.member, message.place)
        elif isinstance(message, messages.Start):
            await room.acquire()
            submit(message.id, await _start(message.round, peer, live, services))
        else:
            await room.acquire()
            submit(message.id, message.action)


async def _start(
    number: int, peer: Peer, live: LiveTable, services: Services
) -> commands.Action | RefusalError:
    # The deal must suit the settings that this client's earlier commands leave.
    await live.settled()
    table = live.table
    wanted = peer.member == table.host and not table.in_play and number == table.next_round
    try:
        deal = await dealing.secret_deal(
            services, table.settings.rules, table.settings.deals if wanted else "any"
        )
    except RefusalError as refusal:
        return refusal
    except StorageError as error:
        return refusals.unavailable(error)
    return commands.Start(number, deal)
