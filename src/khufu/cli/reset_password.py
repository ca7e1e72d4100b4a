"""`khufu reset-password`: the operator's way to let someone back in."""

from contextlib import closing
from typing import Annotated

import typer

from khufu.cli.output import CommandError, say
from khufu.cli.serve import read_settings


def reset_password(username: Annotated[str, typer.Argument(help="The account's username.")]) -> None:
    """Give an account a new recovery code, with which its owner chooses a new password."""
    from khufu.common.refusals import StorageError
    from khufu.features import accounts
    from khufu.store.database import Database

    settings = read_settings()
    code = accounts.new_recovery_code()
    try:
        with (
            closing(Database.open(settings.database_url, create=False)) as database,
            database.transaction() as connection,
        ):
            account = accounts.named(connection, accounts.username_key(username))
            if account is None:
                raise CommandError(f"There is no account called {username!r} in {database.name}.")
            renewed = account._replace(recovery_hash=accounts.code_hash(code))
            if not accounts.replace_secrets(connection, account, renewed):
                raise CommandError("The account changed at this very moment. Try again.")
    except StorageError as error:
        raise CommandError(str(error)) from None
    say(f"The new recovery code of {account.username} is {code}")
    say(f"They enter it at {settings.public_url or ''}/account/recover and choose a new password.")
