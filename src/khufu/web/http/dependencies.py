"""What a route can ask FastAPI for: the server's services, and who is asking."""

import ipaddress
from typing import Annotated

from fastapi import Depends, Path
from starlette.requests import HTTPConnection

from khufu.services.context import Services
from khufu.services.days import zone_in
from khufu.services.identity import Viewer, identify
from khufu.web.http import cookies
from khufu.web.http.language import language_of


async def _services(connection: HTTPConnection) -> Services:
    services: Services = connection.app.state.services
    return services


async def viewer_of(connection: HTTPConnection) -> Viewer:
    read = (await _services(connection)).database.read
    viewer = await read(identify, connection.state.token, address_of(connection), language_of(connection))
    connection.state.preferred_language = viewer.preferences.language
    zone = zone_in(connection.cookies.get(cookies.ZONE, ""))
    return viewer._replace(language=language_of(connection), zone=zone)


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
CurrentViewer = Annotated[Viewer, Depends(viewer_of)]
RoundNumber = Annotated[int, Path(ge=1, lt=2**31)]
