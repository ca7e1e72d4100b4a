"""The operator's commands on the database: `backup`, `restore`, `admin` and `reset-password`."""

import logging
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from khufu.cli.output import CommandError, counted, say
from khufu.cli.serve import read_settings
from khufu.common.clock import Clock
from khufu.common.refusals import StorageError

if TYPE_CHECKING:
    from sqlalchemy import Connection

    from khufu.features.accounts import Account

Username = Annotated[str, typer.Argument(help="The account's username.")]


def backup(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="The SQLite file to write.")],
    overwrite: Annotated[bool, typer.Option("--overwrite", help="Replace FILE if it exists.")] = False,
) -> None:
    """Save every game and account to a file. The server may keep running."""
    from khufu.store.backup import back_up, note_backup
    from khufu.store.database import Database

    with closing(Database(read_settings().database_url)) as database, _showing_progress():
        back_up(database, file, overwrite=overwrite, now=(now := Clock().now()))
        # The backup stands even if the database cannot be written, as when its disk is full.
        with suppress(StorageError), database.transaction() as connection:
            note_backup(connection, now)
    say(f"Backed up {database.name} to {file} ({file.stat().st_size / 1e6:,.1f} MB).")


def restore(
    file: Annotated[
        Path, typer.Argument(metavar="FILE", help="A backup, or the khufu.db of a stopped server.")
    ],
) -> None:
    """Load a backup into an empty database, or move a SQLite installation to PostgreSQL.

    KHUFU_DATABASE_URL names the database to fill. Everything arrives or nothing does, and FILE is only read.
    """
    from khufu.store import transfer
    from khufu.store.database import Database

    with closing(Database(read_settings().database_url)) as database, _showing_progress():
        rows = transfer.restore(file, database)
    say(f"Restored {counted(rows, 'row')} from {file} into {database.name}.")


def admin(
    username: Username, revoke: Annotated[bool, typer.Option("--revoke", help="Take it back.")] = False
) -> None:
    """Make an account an admin, who sees reports and figures at /admin."""
    from khufu.features import moderation

    with _account_called(username) as (connection, account):
        if not revoke:
            moderation.grant_admin(connection, account.player_id)
            outcome = f"is an admin, and can open {read_settings().public_url or ''}/admin"
        elif moderation.revoke_admin(connection, account.player_id):
            outcome = "is no longer an admin."
        else:
            outcome = "was not an admin."
    say(f"{account.username} {outcome}")


def reset_password(username: Username) -> None:
    """Give an account a new recovery code, with which its owner chooses a new password."""
    from khufu.features import accounts

    code = accounts.new_recovery_code()
    with _account_called(username) as (connection, account):
        if not accounts.replace_secrets(
            connection, account, account._replace(recovery_hash=accounts.code_hash(code))
        ):
            raise CommandError("The account changed at this very moment. Try again.")
    say(f"The new recovery code of {account.username} is {code}")
    say(f"They enter it at {read_settings().public_url or ''}/account/recover and choose a new password.")


@contextmanager
def _showing_progress() -> Iterator[None]:
    """On standard error, as lines, which suit the log of a nightly job as well as a terminal."""
    log, handler = logging.getLogger("khufu"), logging.StreamHandler()
    log.addHandler(handler)
    try:
        yield
    finally:
        log.removeHandler(handler)


@contextmanager
def _account_called(username: str) -> Iterator[tuple["Connection", "Account"]]:
    from khufu.features import accounts
    from khufu.store.database import Database

    with (
        closing(Database.open(read_settings().database_url, create=False)) as database,
        database.transaction() as connection,
    ):
        account = accounts.named(connection, accounts.username_key(username))
        if account is None:
            raise CommandError(f"There is no account called {username!r} in {database.name}.")
        yield connection, account
