"""Limits on guessing, none of which lets a stranger lock an owner out.

Nothing is counted against an account as a whole. Guesses count against the browser and the address that they
come from, and a browser that has signed in to the account before is spared its address's limits.
"""

import hmac
import secrets

from khufu.common.limits import Limit
from khufu.engine import Message
from khufu.features.accounts.queries import Account
from khufu.server.identity import Viewer, token_hash
from khufu.server.rate_limits import RateLimits

_WAIT = Message("Too many attempts. Wait five minutes, then try again.")
_CROWDED = Message("Too many attempts have come from your network. Wait a few minutes, then try again.")
_A_BROWSER = Limit("guesses-browser", "10 per 5 minutes", _WAIT)
_A_NAME_AT_AN_ADDRESS = Limit("guesses-name", "40 per 15 minutes", _CROWDED)
_AN_ADDRESS = Limit("guesses-address", "1000 per 15 minutes", _CROWDED)
_RECOVERIES = Limit("recoveries", "10 per 5 minutes", _WAIT)
_SIGN_UPS = Limit(
    "sign-ups", "500/hour", Message("Too many accounts were made on your network. Try again later.")
)


async def spend_sign_up(limits: RateLimits, viewer: Viewer) -> None:
    await limits.spend(_SIGN_UPS, viewer.address)


async def spend_sign_in(
    limits: RateLimits, viewer: Viewer, username_key: str, account: Account | None, browser_proof: str
) -> None:
    nonce, _, proof = browser_proof.partition(".")
    if account and hmac.compare_digest(proof.encode(), _proof(account, nonce).encode()):
        await limits.spend(_A_BROWSER, nonce)
        return
    # The narrowest comes first, so that one stubborn browser does not use up its neighbours' share.
    name, address = token_hash(username_key), viewer.address
    await limits.spend(_A_BROWSER, viewer.session, name)
    await limits.spend(_A_NAME_AT_AN_ADDRESS, address, name)
    await limits.spend(_AN_ADDRESS, address)


async def spend_confirmation(limits: RateLimits, viewer: Viewer) -> None:
    """For a password asked of someone who is signed in."""
    await limits.spend(_A_BROWSER, viewer.session)


async def spend_recovery(limits: RateLimits, viewer: Viewer, username_key: str, *, right: bool) -> None:
    """A code cannot be guessed, so wrong ones never stand in the way of the right one."""
    await limits.spend(_RECOVERIES, viewer.address, token_hash(username_key), str(right))


def new_browser_proof(account: Account) -> str:
    nonce = secrets.token_hex(12)
    return f"{nonce}.{_proof(account, nonce)}"


def _proof(account: Account, nonce: str) -> str:
    """Keyed by the password's salted hash, so a new password forgets the browsers that knew the old one."""
    return hmac.new(account.password_hash.encode(), nonce.encode(), "sha256").hexdigest()
