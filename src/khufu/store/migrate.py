"""Brings a database up to today's schema."""

import logging
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection, column, delete, func, insert, select, table

from khufu.common.refusals import StorageError

_MIGRATION_LOCK = int.from_bytes(b"khufu")

_log = logging.getLogger("khufu")


def migrate(connection: Connection) -> None:
    """Runs inside the caller's transaction, so a failed upgrade leaves the database as it was."""
    if connection.dialect.name == "postgresql":
        _require_utf8(connection)
        # Nodes that start together take turns, and all but the first find nothing to do.
        connection.execute(select(func.pg_advisory_xact_lock(_MIGRATION_LOCK)))
    config = alembic_config(connection)
    scripts = ScriptDirectory.from_config(config)
    known = {script.revision for script in scripts.walk_revisions()}
    stored = MigrationContext.configure(connection).get_current_revision()
    if stored is not None and stored not in known:
        raise StorageError(f"it was written by a newer release of Khufu (schema {stored}). Upgrade Khufu.")
    if stored is not None:
        steps = sorted(revision for revision in known if revision > stored)
        for number, revision in enumerate(steps, 1):
            _log.warning("Upgrading the database, step %d of %d.", number, len(steps))
            command.upgrade(config, revision)
    command.upgrade(config, "head")


def _require_utf8(connection: Connection) -> None:
    encoding = connection.scalar(select(func.current_setting("server_encoding")))
    if encoding != "UTF8":
        raise StorageError(
            f"its encoding is {encoding}, and Khufu needs UTF8. Make another with `createdb --encoding=UTF8 "
            "--locale=C --template=template0 NAME`. `khufu backup` and `khufu restore` move any games to it."
        )


def alembic_config(connection: Connection) -> Config:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(Path(__file__).with_name("migrations")).replace("%", "%%"))
    return config


def rewrite_version(connection: Connection) -> None:
    """A real write that changes nothing. SQLite would skip an UPDATE to the same value."""
    versions = table("alembic_version", column("version_num"))
    for version in connection.scalars(select(versions.c.version_num).with_for_update()).all():
        connection.execute(delete(versions))
        connection.execute(insert(versions).values(version_num=version))
