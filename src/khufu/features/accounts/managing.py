"""What an account's owner can do with it, once they have given their password again."""

from sqlalchemy import Connection

from khufu.common.refusals import RefusalError, not_signed_in
from khufu.engine import Message
from khufu.features.accounts import attempts, credentials, queries, seats, sessions
from khufu.features.accounts.queries import Account
from khufu.server.identity import Viewer
from khufu.server.services import Services
from khufu.store import erasing


async def change_password(services: Services, viewer: Viewer, password: str, new: str) -> sessions.Session:
    account = await _confirmed(services, viewer, password)
    changed = account._replace(password_hash=await credentials.password_hash(new))
    return await sessions.renew(services, viewer, account, changed)


async def new_recovery_code(services: Services, viewer: Viewer, password: str) -> str:
    account, code = await _confirmed(services, viewer, password), credentials.new_recovery_code()
    changed = account._replace(recovery_hash=credentials.code_hash(code))
    await services.database.write(sessions.replace_secrets, account, changed)
    return code


async def delete(services: Services, viewer: Viewer, password: str) -> None:
    """The account itself goes last, so that a deletion which is cut short can be asked for again."""
    account = await _confirmed(services, viewer, password)

    def shut(connection: Connection) -> None:
        sessions.replace_secrets(connection, account, account)
        queries.leave_tombstones(connection, account.player_id, viewer.owner)
        queries.end_all_sessions(connection, account.player_id)

    await services.database.write(shut)
    await _erase(services, account.player_id)


async def forget_guest(services: Services, viewer: Viewer) -> None:
    if viewer.username is not None:
        raise RefusalError("forbidden", Message("Deleting an account needs its password."))
    if viewer.was_signed_out:  # They mean their account's data.
        raise not_signed_in()
    await _erase(services, viewer.player_id)


async def _erase(services: Services, player_id: str) -> None:
    await services.tables.disconnect(player_id)
    await seats.leave_every_table(services, player_id)
    while await services.database.write(erasing.erase_some_games, player_id):
        pass
    await services.database.write(services.features.erase, player_id)
    await services.tables.disconnect(player_id)


async def _confirmed(services: Services, viewer: Viewer, password: str) -> Account:
    account = await services.database.read(queries.of_player, viewer.player_id)
    if account is None:
        raise not_signed_in()
    await attempts.spend_confirmation(services.limits, viewer)
    if not await credentials.password_matches(password, account.password_hash):
        raise RefusalError("wrong_password", Message("That is not your password."), field="password")
    return account
