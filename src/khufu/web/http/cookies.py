"""The session cookie, and the ids that derive from it."""

import re
import secrets
from hashlib import sha256

from starlette.requests import HTTPConnection

NAME = "khufu_session"

_GUEST, _ACCOUNT = "g", "a"
_TOKEN = re.compile(r"[ga][\w-]{43}", re.ASCII)
_LIFETIME = 400 * 24 * 3600  # The longest that browsers keep a cookie.


def new_token(*, account: bool = False) -> str:
    return (_ACCOUNT if account else _GUEST) + secrets.token_urlsafe(32)


def sent_token(connection: HTTPConnection) -> str | None:
    token = connection.cookies.get(NAME, "")
    return token if _TOKEN.fullmatch(token) else None


def may_have_session(token: str) -> bool:
    return token.startswith(_ACCOUNT)


def token_hash(token: str) -> str:
    return sha256(token.encode()).hexdigest()


def guest_id(token: str) -> str:
    """A guest needs no stored session, so looking at a page stores nothing. No account has such an id."""
    return "guest-" + sha256(f"guest {token}".encode()).hexdigest()[:32]


def header(token: str, *, secure: bool) -> str:
    return f"{NAME}={token}; Path=/; Max-Age={_LIFETIME}; HttpOnly; SameSite=Lax" + "; Secure" * secure
