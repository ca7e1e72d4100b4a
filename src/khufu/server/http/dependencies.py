"""What a route can ask FastAPI for: the server's services, and who is asking."""

import ipaddress
from functools import partial
from typing import Annotated

from fastapi import Depends, Path
from sqlalchemy import Connection
from starlette.requests import ClientDisconnect, HTTPConnection, Request

from khufu.common import refusals
from khufu.common.days import zone_in
from khufu.server.http import cookies
from khufu.server.http.language import language_of, settle_language
from khufu.server.identity import Viewer, identify
from khufu.server.jobs.search_pool import search_as
from khufu.server.jobs.search_queue import Asker
from khufu.server.services import Services


async def _services(connection: HTTPConnection) -> Services:
    services: Services = connection.app.state.services
    return services


async def viewer_of(connection: HTTPConnection) -> Viewer:
    services, token, aside = (
        await _services(connection),
        connection.state.token,
        cookies.sent_aside(connection),
    )
    address, language = address_of(connection), language_of(connection)

    def read(database: Connection) -> Viewer:
        viewer = identify(database, token, aside, address, language)
        return viewer._replace(about=services.features.about(database, viewer))

    viewer = await services.database.read(read)
    watch = partial(_watch, connection) if isinstance(connection, Request) else None
    search_as(Asker(address, viewer.player_id), watch)
    connection.state.preferred_language = viewer.preferences.language
    zone = zone_in(connection.cookies.get(cookies.ZONE, ""))
    return viewer._replace(language=await settle_language(connection), zone=zone)


async def _watch(request: Request) -> None:
    """Raises once the client has hung up. A route has read its body by the time that it searches."""
    while (await request.receive())["type"] != "http.disconnect":
        pass
    raise ClientDisconnect


def check_owner(connection: HTTPConnection, viewer: Viewer) -> None:
    """A page acts only for the player that it was made for. A link or a socket names them in its address."""
    named = connection.headers.get("khufu-owner") or connection.query_params.get("owner")
    if named and named != viewer.owner:
        raise refusals.signed_out() if viewer.username else refusals.not_signed_in()


async def expected_viewer(connection: HTTPConnection) -> Viewer:
    viewer = await viewer_of(connection)
    check_owner(connection, viewer)
    return viewer


def address_of(connection: HTTPConnection) -> str:
    """The client's address, as a trusted proxy gave it. One IPv6 network counts as one address."""
    host = connection.client.host if connection.client else ""
    try:
        address = ipaddress.ip_address(host)
    except ValueError:
        return host
    if isinstance(address, ipaddress.IPv6Address):
        return str(address.ipv4_mapped or ipaddress.ip_network((int(address), 64), strict=False))
    return host


AppServices = Annotated[Services, Depends(_services)]
CurrentViewer = Annotated[Viewer, Depends(expected_viewer)]
AnyViewer = Annotated[Viewer, Depends(viewer_of)]
"""For the routes by which a page finds out that someone else is here now."""
RoundNumber = Annotated[int, Path(ge=1, lt=2**31)]
