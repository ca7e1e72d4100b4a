"""Who is asking: the token in their cookie, and the player behind it."""

import re
import secrets
from collections.abc import Mapping, Sequence
from datetime import UTC, tzinfo
from hashlib import sha256
from typing import NamedTuple

from sqlalchemy import Connection

from khufu.engine.messages import Language
from khufu.server.preferences import Preferences
from khufu.store import players
from khufu.store.acts import Act, against

TOKEN = re.compile(r"[ga][\w-]{43}", re.ASCII)
_GUEST, _ACCOUNT = "g", "a"
ANY_GUEST = "guest"
"""Owns what a device plays while nobody is signed in, so that its games outlast a cookie."""


class GuestAside(NamedTuple):
    """The browser's guest, who waits from `since` until the account signs out.

    Without `keeps_games`, the account took all that the guest had but their penalties.
    """

    token: str
    since: int
    keeps_games: bool


class Viewer(NamedTuple):
    """A guest has no `username`. `session` is the hash of the token. Nothing is stored of a new one.

    `was_signed_out` means that their session was ended elsewhere, and they have not played on as a guest.
    `acts` are those of admins against them.
    """

    player_id: str
    session: str
    username: str | None
    preferences: Preferences
    is_new: bool
    address: str
    language: Language
    was_signed_out: bool = False
    acts: Sequence[Act] = ()
    about: Mapping[str, object] = {}
    """What features add for the frame of a page."""
    zone: tzinfo = UTC
    aside: GuestAside | None = None
    guest_token: str | None = None
    """Of who the browser is while nobody is signed in. None if that is nobody yet."""

    @property
    def guest_stays(self) -> bool:
        """Whether the account that is signed in has said that the guest's games are not its own."""
        return bool(self.username and self.aside and self.aside.keeps_games)

    @property
    def owner(self) -> str:
        """What a device files this player's games under. The player's own id never leaves the server."""
        digest = sha256(f"owner {self.player_id}".encode()).hexdigest()
        return f"account-{digest[:24]}" if self.username else ANY_GUEST


def new_token(*, account: bool = False) -> str:
    return (_ACCOUNT if account else _GUEST) + secrets.token_urlsafe(32)


def token_hash(token: str) -> str:
    return sha256(token.encode()).hexdigest()


def guest_id(token: str) -> str:
    """A guest needs no stored session, so looking at a page stores nothing. No account has such an id."""
    return "guest-" + sha256(f"guest {token}".encode()).hexdigest()[:32]


def identify(
    connection: Connection, token: str, aside: GuestAside | None, address: str, language: Language
) -> Viewer:
    """A browser whose session has ended is its guest again: the one set aside, or else a new one."""
    session, has_signed_in = token_hash(token), token.startswith(_ACCOUNT)
    account = players.signed_in(connection, session) if has_signed_in else None
    aside = aside if has_signed_in else None
    guest_token = aside.token if aside else token
    player_id, username = account or (guest_id(guest_token), None)
    stored = players.stored_preferences(connection, player_id)
    preferences, is_new = Preferences.stored(stored or {}), stored is None
    was_signed_out = (
        has_signed_in
        and account is None
        and not players.has_acted_since(connection, player_id, aside.since if aside else 0)
        and not players.deleted_among(connection, [session])
    )
    is_nobody = has_signed_in and not aside and (is_new or account is not None)
    viewer = Viewer(player_id, session, username, preferences, is_new, address, language, was_signed_out)
    return viewer._replace(
        acts=() if is_new else against(connection, player_id),
        aside=aside,
        guest_token=None if is_nobody else guest_token,
    )
