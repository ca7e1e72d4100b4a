"""Reads thousands of rows as one JSON array a column, to queue for the interpreter once and not for each."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

import orjson
from sqlalchemy import Column, ColumnElement, Connection, Text, cast, func, select


class Gathered:
    """For numbers, booleans and the program's own words. Never for users' text, which needs escaping."""

    def __init__(self, columns: Sequence[Column[Any]], where: ColumnElement[bool]) -> None:
        self._queries = {
            "sqlite": select(*map(func.json_group_array, columns)).where(where),
            "postgresql": select(*map(_postgresql_array, columns)).where(where),
        }

    def rows(self, connection: Connection, values: Mapping[str, object]) -> Iterator[tuple[Any, ...]]:
        arrays = connection.execute(self._queries[connection.dialect.name], values).one()
        return zip(*(orjson.loads(array or "[]") for array in arrays), strict=True)


def _postgresql_array(column: Column[Any]) -> ColumnElement[str]:
    """PostgreSQL joins text twice as fast as it writes JSON."""
    if column.nullable:
        return cast(func.json_agg(column), Text)
    quote = '"' if isinstance(column.type, Text) else ""
    return f"[{quote}" + func.aggregate_strings(cast(column, Text), f"{quote},{quote}") + f"{quote}]"
