"""Limits on guessing, none of which lets a stranger lock an owner out.

Nothing is counted against an account as a whole. Guesses count against the browser and the address that they
come from, and a browser that has signed in to the account before is spared its address's limits.
"""

import hmac
import secrets

from starlette.requests import Request
from starlette.responses import Response

from khufu.services.limits import Limit, Limits
from khufu.store.accounts import Account
from khufu.web.http import cookies
from khufu.web.identity import Viewer
from khufu.web.render.pages import origin_of

KNOWN_BROWSER = "khufu_browser"

_WAIT = "Too many attempts. Wait five minutes, then try again."
_CROWDED = "Too many attempts have come from your network. Wait a few minutes, then try again."
_A_BROWSER = Limit("guesses-browser", "10 per 5 minutes", _WAIT)
_A_NAME_AT_AN_ADDRESS = Limit("guesses-name", "40 per 15 minutes", _CROWDED)
_AN_ADDRESS = Limit("guesses-address", "1000 per 15 minutes", _CROWDED)
_RECOVERIES = Limit("recoveries", "10 per 5 minutes", _WAIT)
_SIGN_UPS = Limit("sign-ups", "500/hour", "Too many accounts were made on your network. Try again later.")
_KNOWN_FOR = 400 * 24 * 3600


async def spend_sign_up(limits: Limits, request: Request) -> None:
    await limits.spend(_SIGN_UPS, limits.address_of(request))


async def spend_sign_in(
    limits: Limits, request: Request, viewer: Viewer, username_key: str, account: Account | None
) -> None:
    nonce, _, proof = request.cookies.get(KNOWN_BROWSER, "").partition(".")
    if account and hmac.compare_digest(proof.encode(), _proof(account, nonce).encode()):
        await limits.spend(_A_BROWSER, nonce)
        return
    # The narrowest comes first, so that one stubborn browser does not use up its neighbours' share.
    name, address = cookies.token_hash(username_key), limits.address_of(request)
    await limits.spend(_A_BROWSER, viewer.session, name)
    await limits.spend(_A_NAME_AT_AN_ADDRESS, address, name)
    await limits.spend(_AN_ADDRESS, address)


async def spend_confirmation(limits: Limits, viewer: Viewer) -> None:
    """For a password asked of someone who is signed in."""
    await limits.spend(_A_BROWSER, viewer.session)


async def spend_recovery(limits: Limits, request: Request, username_key: str, *, right: bool) -> None:
    """A code cannot be guessed, so wrong ones never stand in the way of the right one."""
    await limits.spend(_RECOVERIES, limits.address_of(request), cookies.token_hash(username_key), str(right))


def remember_browser(request: Request, response: Response, account: Account) -> None:
    nonce = secrets.token_hex(12)
    secure = request.url.scheme == "https" or origin_of(request) == f"https://{request.url.netloc}"
    value = f"{nonce}.{_proof(account, nonce)}"
    response.set_cookie(KNOWN_BROWSER, value, _KNOWN_FOR, secure=secure, httponly=True, samesite="lax")


def _proof(account: Account, nonce: str) -> str:
    """Keyed by the password's salted hash, so a new password forgets the browsers that knew the old one."""
    return hmac.new(account.password_hash.encode(), nonce.encode(), "sha256").hexdigest()
