"""The link that brings friends to a page, such as a table's."""

from urllib.parse import urlsplit

import segno
from starlette.requests import Request

from khufu.common import Json
from khufu.server.listening import Address, Reach, is_loopback
from khufu.server.pages.render import origin_of


def invitation(request: Request, path: str) -> Reach:
    """A host who plays at `localhost` is given an address that others can open, if there is one."""
    origin = origin_of(request)
    host = urlsplit(origin).hostname or ""
    reach: Reach = request.app.state.reach
    if is_loopback(host) and not reach.loopback_only:
        origin = reach.url
    # Only someone at this machine is told of its other networks.
    client = request.client.host if request.client else ""
    at_this_machine = origin == reach.url and (is_loopback(client) or client == host)
    others = tuple(Address(url + path, adapter) for url, adapter in reach.others if at_this_machine)
    return Reach(origin + path, is_loopback(host) and reach.loopback_only, others)


def invitation_view(request: Request, path: str) -> Json:
    """For a page that shows the link. The QR code is the address of a picture."""
    url, loopback_only, others = invitation(request, path)
    return {
        "url": url,
        "qr_code": segno.make(url, error="m").svg_data_uri(border=3, light="#fff", omitsize=True),
        "loopback_only": loopback_only,
        "others": [other._asdict() for other in others],
    }
