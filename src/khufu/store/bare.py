"""The writing connection without SQLAlchemy, whose work around a small commit costs more than the commit."""

from typing import Any

from sqlalchemy import Engine, event
from sqlalchemy.exc import IntegrityError


class BareConnection:
    """Follows the one connection of an engine. Use it only while nothing else does."""

    def __init__(self, engine: Engine) -> None:
        self._driver = engine.dialect.loaded_dbapi
        self._is_sqlite = engine.dialect.name == "sqlite"
        self._connection: Any = None
        self.marker = "?" if self._is_sqlite else "%s"
        """What stands for a value in a statement."""
        event.listen(engine, "connect", lambda opened, _: setattr(self, "_connection", opened))
        event.listen(engine, "close", lambda *_: setattr(self, "_connection", None))

    def insert(self, statement: str, values: tuple[object, ...]) -> bool:
        """A transaction of its own. False if it failed: the usual way then reconnects, or tells why not.

        If only the answer was lost, that second try breaks the rows' primary key.
        """
        if self._connection is None:
            return False
        try:
            if self._is_sqlite:
                self._connection.execute(statement, values)
            else:
                self._connection.autocommit = True
                try:
                    self._connection.execute(statement, values)
                finally:
                    self._connection.autocommit = False
        except self._driver.IntegrityError as error:
            raise IntegrityError(None, None, error) from None
        except self._driver.Error:
            return False
        return True
