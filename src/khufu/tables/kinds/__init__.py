"""The kinds of table. Other code asks a table's kind what to do, and never tests its name."""

from khufu.tables.kinds.base import TableKind
from khufu.tables.kinds.challenge import Challenge
from khufu.tables.kinds.event import Event
from khufu.tables.kinds.friends import Friends
from khufu.tables.kinds.match import Match
from khufu.tables.kinds.solo import Solo
from khufu.tables.model import Table

__all__ = ["KINDS", "TableKind", "kind_of"]

_ALL = (
    Solo(),
    Friends(),
    Match(),
    Challenge(),
    Event(),
)
KINDS = {kind.name: kind for kind in _ALL}


def kind_of(table: Table) -> TableKind:
    return KINDS[table.kind]
