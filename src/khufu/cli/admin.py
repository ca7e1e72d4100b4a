"""`khufu admin`: who may open /admin."""

from contextlib import closing
from typing import Annotated

import typer

from khufu.cli.output import CommandError, say
from khufu.cli.serve import read_settings


def admin(
    username: Annotated[str, typer.Argument(help="The account's username.")],
    revoke: Annotated[bool, typer.Option("--revoke", help="Take it back.")] = False,
) -> None:
    """Make an account an admin, who sees reports and figures at /admin."""
    from khufu.common.refusals import StorageError
    from khufu.features import accounts, moderation
    from khufu.store.database import Database

    settings = read_settings()
    try:
        with (
            closing(Database.open(settings.database_url, create=False)) as database,
            database.transaction() as connection,
        ):
            account = accounts.named(connection, accounts.username_key(username))
            if account is None:
                raise CommandError(f"There is no account called {username!r} in {database.name}.")
            if not revoke:
                moderation.grant_admin(connection, account.player_id)
                outcome = f"is an admin, and can open {settings.public_url or ''}/admin"
            elif moderation.revoke_admin(connection, account.player_id):
                outcome = "is no longer an admin."
            else:
                outcome = "was not an admin."
    except StorageError as error:
        raise CommandError(str(error)) from None
    say(f"{account.username} {outcome}")
