"""Reads a position from a screenshot. The picture stays in memory, and only a search worker decodes it."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Literal

from fastapi import Request
from starlette.types import Message as Received

from khufu.common.clock import Clock
from khufu.common.refusals import RefusalError, overloaded
from khufu.engine import GAMES, message_of
from khufu.features.coaching.solver_page import Understood, understood
from khufu.pictures import MAX_BYTES, PictureError, Reading, read_picture
from khufu.server.http.dependencies import AppServices, CurrentViewer
from khufu.server.http.guard import read_body
from khufu.server.http.routing import Router
from khufu.server.jobs.search_pool import NotReady

router = Router()

ADDRESS = "/api/solver/picture"


class Pictured(Understood):
    """`game` is the one that fits. `doubtful` has indexes into `cards`, of those that may be misread.

    `frame` is the left, top, right and bottom of the part that was read, as shares of the picture's size.
    """

    ready: Literal[True]
    game: str
    doubtful: list[int]
    doubtful_waste: bool
    frame: list[float]


class Uploads:
    """Bounds the memory of all the pictures that are arriving or waiting to be read."""

    def __init__(self, most_bytes: int) -> None:
        self._room = most_bytes

    @asynccontextmanager
    async def held(self, request: Request, clock: Clock) -> AsyncIterator[bytes]:
        size = 0

        async def receive() -> Received:
            nonlocal size
            message = await request.receive()
            more = len(message.get("body", b""))
            if more > self._room:
                raise overloaded()
            size += more
            self._room -= more
            return message

        try:
            yield await read_body(receive, clock, MAX_BYTES)
        finally:
            self._room += size


_uploads = Uploads(8 * MAX_BYTES)


@router.post(ADDRESS)
async def read_screenshot(
    request: Request, viewer: CurrentViewer, services: AppServices
) -> Pictured | NotReady:
    """Reads a position from a screenshot, which is never stored. The body is the file, not JSON."""
    try:
        if int(request.headers.get("content-length", 0)) > MAX_BYTES:
            raise PictureError("too_large")
        await services.limits.spend_search(viewer.player_id, viewer.address)
        async with _uploads.held(request, services.clock) as picture:
            if not services.searches.ready:
                return {"ready": False}
            reading = await services.searches.run(read_picture, picture)
    except PictureError as error:
        is_size = error.code in ("too_large", "too_many_pixels")
        raise RefusalError("too_large" if is_size else "malformed", message_of(error)) from None
    return {
        **understood(reading.position, GAMES[reading.game]),
        "ready": True,
        "game": reading.game,
        "doubtful": _doubtful(reading),
        "doubtful_waste": "waste" in reading.doubtful_beside or reading.waste == "?",
        "frame": list(reading.frame),
    }


def _doubtful(reading: Reading) -> list[int]:
    """A card that could not be read is in doubt too."""
    first_beside, stock = len(reading.pyramid), len(GAMES[reading.game].layout.slots)
    seen = dict(enumerate([*reading.pyramid, *reading.reserve])) | {stock: reading.stock}
    slots = {*reading.doubtful, *(slot for slot, rank in seen.items() if rank == "?")}
    if "reserve" in reading.doubtful_beside:
        slots.update(slot for slot, rank in enumerate(reading.reserve, first_beside) if rank != "-")
    if "stock" in reading.doubtful_beside and reading.stock:
        slots.add(stock)
    return sorted(slots)
