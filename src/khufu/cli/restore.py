"""`khufu restore`: the way back from a backup, and the way from SQLite to PostgreSQL."""

from contextlib import closing
from pathlib import Path
from typing import Annotated

import typer

from khufu.cli.output import CommandError, counted, say
from khufu.cli.serve import read_settings


def restore(
    file: Annotated[
        Path, typer.Argument(metavar="FILE", help="A backup, or the khufu.db of a stopped server.")
    ],
) -> None:
    """Load a backup into an empty database, or move a SQLite installation to PostgreSQL.

    KHUFU_DATABASE_URL names the database to fill. Everything arrives or nothing does, and FILE is only read.
    """
    from khufu.common.refusals import StorageError
    from khufu.store import transfer
    from khufu.store.database import Database

    try:
        with closing(Database(read_settings().database_url)) as database:
            rows = transfer.restore(file, database)
    except StorageError as error:
        raise CommandError(str(error)) from None
    say(f"Restored {counted(rows, 'row')} from {file} into {database.name}.")
