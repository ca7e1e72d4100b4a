"""The ways into an account, and out. Each way in ends in `_enter`, which takes or leaves the guest."""

import secrets
from collections.abc import Callable, Sequence
from typing import Literal, NamedTuple

from sqlalchemy import Connection
from sqlalchemy.exc import IntegrityError

from khufu.common.refusals import RefusalError
from khufu.engine import Message
from khufu.features.accounts import attempts, credentials, guests, queries, seats
from khufu.features.accounts.queries import Account
from khufu.server import identity
from khufu.server.identity import GuestAside, Viewer
from khufu.server.services import Services

Taking = Literal["nothing", "games", "everything"]
"""What an account takes of the guest's. `games` is all but the penalties, which only a new account takes."""


class Session(NamedTuple):
    """`token` is its only copy. `shared` are the tables that both the guest and the account had joined."""

    account: Account
    token: str
    shared: Sequence[guests.SharedTable]
    aside: GuestAside | None
    is_only_session: bool = False
    recovery_code: str | None = None


async def create_account(services: Services, viewer: Viewer, username: str, password: str) -> Session:
    if not services.policy.new_accounts:
        raise RefusalError("forbidden", Message("This server takes no new accounts."))
    await attempts.spend_sign_up(services.limits, viewer)
    code = credentials.new_recovery_code()
    account = Account(
        player_id=secrets.token_hex(16),
        username=username,
        username_key=credentials.username_key(username),
        password_hash=await credentials.password_hash(password),
        recovery_hash=credentials.code_hash(code),
        created_at=services.clock.now(),
    )
    try:
        session = await _enter(
            services, viewer, account, "everything", lambda on: queries.create(on, account)
        )
    except IntegrityError:
        reason = Message("That username is taken. Choose another, or sign in if it is yours.")
        raise RefusalError("taken", reason, field="username") from None
    return session._replace(recovery_code=code)


async def account_with_password(
    services: Services, viewer: Viewer, username: str, password: str, browser_proof: str
) -> Account:
    key = credentials.username_key(username)
    account = await services.database.read(queries.named, key)
    await attempts.spend_sign_in(services.limits, viewer, key, account, browser_proof)
    if account is None:
        await credentials.password_hash(password)  # An unknown name takes as long as a wrong password.
    if account is None or not await credentials.password_matches(password, account.password_hash):
        reason = Message("That username and password do not match.")
        raise RefusalError("wrong_password", reason, field="password")
    return account


async def sign_in(services: Services, viewer: Viewer, account: Account, taking: Taking) -> Session:
    return await _enter(services, viewer, account, taking, lambda on: replace_secrets(on, account, account))


async def account_with_code(services: Services, viewer: Viewer, username: str, typed_code: str) -> Account:
    key = credentials.username_key(username)
    account = await services.database.read(queries.named, key)
    right = account is not None and credentials.code_matches(typed_code, account.recovery_hash)
    await attempts.spend_recovery(services.limits, viewer, key, right=right)
    if account is None or not right:
        reason = Message("That username and recovery code do not match. A code works once.")
        raise RefusalError("wrong_code", reason, field="recovery_code")
    return account


async def recover(
    services: Services, viewer: Viewer, account: Account, password: str, taking: Taking
) -> Session:
    code = credentials.new_recovery_code()
    changed = account._replace(
        password_hash=await credentials.password_hash(password), recovery_hash=credentials.code_hash(code)
    )
    return (await renew(services, viewer, account, changed, taking))._replace(recovery_code=code)


async def renew(
    services: Services, viewer: Viewer, checked: Account, changed: Account, taking: Taking = "nothing"
) -> Session:
    """Store a new password, and end every session but the one that this starts."""

    def change(connection: Connection) -> None:
        replace_secrets(connection, checked, changed)
        queries.end_all_sessions(connection, checked.player_id)

    return (await _enter(services, viewer, changed, taking, change))._replace(is_only_session=True)


async def move_over(services: Services, viewer: Viewer, session: Session) -> None:
    """Call this once the token has gone out: a page reloads when its socket closes, and needs the new one."""
    player_id = session.account.player_id
    if session.is_only_session:
        await services.tables.disconnect(player_id, keep=identity.token_hash(session.token))
    await services.tables.disconnect(viewer.player_id, session=viewer.session)
    for table in session.shared:
        await seats.keep_one_seat(services.tables, player_id, table)


async def sign_out(services: Services, viewer: Viewer, *, everywhere: bool) -> None:
    if everywhere:
        await services.database.write(queries.end_all_sessions, viewer.player_id)
    else:
        await services.database.write(queries.end_session, viewer.session)
    await services.tables.disconnect(viewer.player_id, session=None if everywhere else viewer.session)


def replace_secrets(connection: Connection, checked: Account, changed: Account) -> None:
    if not queries.replace_secrets(connection, checked, changed):
        raise RefusalError("stale", Message("The account changed at this very moment. Try again."))


async def _enter(
    services: Services, viewer: Viewer, account: Account, taking: Taking, first: Callable[[Connection], None]
) -> Session:
    token, now = identity.new_token(account=True), services.clock.now()

    def write(connection: Connection) -> Session:
        first(connection)
        queries.end_session(connection, viewer.session)
        queries.start_session(connection, account.player_id, identity.token_hash(token), now)
        if viewer.username is not None:
            return Session(account, token, [], viewer.aside)
        if taking == "nothing":
            guest = viewer.guest_token or identity.new_token()
            return Session(account, token, [], GuestAside(guest, now, keeps_games=True))
        # Codes derive from a guest's id, and this one's are the account's now. So another guest takes over.
        heir = GuestAside(identity.new_token(), now, keeps_games=False)
        left = taking == "games" and guests.leave_penalties(
            connection, viewer.player_id, identity.guest_id(heir.token), now
        )
        shared = guests.merge(services.features, connection, viewer.player_id, account.player_id, now)
        return Session(account, token, shared, heir if left else None)

    return await services.database.write(write)
