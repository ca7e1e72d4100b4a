"""`khufu backup`: a copy of the database, made while the server runs or not."""

from contextlib import closing, suppress
from pathlib import Path
from typing import Annotated

import typer

from khufu.cli.output import CommandError, say
from khufu.cli.serve import read_settings
from khufu.common.clock import Clock


def backup(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="The SQLite file to write.")],
    overwrite: Annotated[bool, typer.Option("--overwrite", help="Replace FILE if it exists.")] = False,
) -> None:
    """Save every game and account to a file. The server may keep running."""
    from khufu.common.refusals import StorageError
    from khufu.store.backup import back_up, note_backup
    from khufu.store.database import Database

    try:
        with closing(Database(read_settings().database_url)) as database:
            back_up(database, file, overwrite=overwrite)
            # The backup stands even if the database cannot be written, as when its disk is full.
            with suppress(StorageError), database.transaction() as connection:
                note_backup(connection, Clock().now())
    except StorageError as error:
        raise CommandError(str(error)) from None
    say(f"Backed up {database.name} to {file} ({file.stat().st_size / 1e6:,.1f} MB).")
