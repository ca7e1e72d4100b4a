"""What an operator wants to know of the database itself."""

from sqlalchemy import Connection, delete, func, insert, inspect, select

from khufu.store.schema import backups


def size_in_bytes(connection: Connection) -> int:
    if connection.dialect.name == "postgresql":
        return int(connection.scalar(select(func.pg_database_size(func.current_database()))) or 0)
    pages = "SELECT page_count * page_size FROM pragma_page_count(), pragma_page_size()"
    return int(connection.exec_driver_sql(pages).scalar_one())


def last_backup_at(connection: Connection) -> int | None:
    return max(connection.scalars(select(backups.c.made_at)), default=None)


def note_backup(connection: Connection, now: int) -> None:
    """A database that an older release serves is left as it is."""
    if inspect(connection).has_table(backups.name):
        connection.execute(delete(backups))
        connection.execute(insert(backups).values(made_at=now))
