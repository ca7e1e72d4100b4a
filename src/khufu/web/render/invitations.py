"""The link that brings friends to a table."""

from urllib.parse import urlsplit

from starlette.requests import Request

from khufu.web.listening import Reach, is_loopback
from khufu.web.render.pages import origin_of


def invitation(request: Request, code: str) -> Reach:
    """A host who plays at `localhost` is given an address that others can open, if there is one."""
    origin = origin_of(request)
    if not is_loopback(urlsplit(origin).hostname or ""):
        return Reach(f"{origin}/t/{code}", loopback_only=False)
    reach: Reach = request.app.state.reach
    return Reach(f"{origin if reach.loopback_only else reach.url}/t/{code}", reach.loopback_only)
