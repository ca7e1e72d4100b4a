"""What a feature registers with the server. The core knows features only through these."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import groupby

from fastapi import APIRouter
from sqlalchemy import Column, Connection
from starlette.types import ASGIApp

from khufu.common import Json
from khufu.live.incoming import CommandMessage, Reader
from khufu.server.identity import Viewer
from khufu.server.services import Services
from khufu.server.tables.handler import TableHandler
from khufu.store import erasing, writes
from khufu.store.writes import Accepted


@dataclass(frozen=True)
class PersonalData:
    """What a feature stores about a player. A test fails for any column of players' ids that none claims."""

    columns: Sequence[Column[str]]
    at_sign_in: Callable[[Connection, str, str], None]
    """Hands a guest's things to an account, just before the guest's seats at tables change hands."""
    in_download: Callable[[Connection, str], Json]
    on_deletion: Callable[[Connection, str], None]


@dataclass(frozen=True)
class Panel:
    """A template that another feature's page includes at `spot`, and what it is to show."""

    page: str
    spot: str
    template: str
    read: Callable[[Connection, Viewer, int], Json] = lambda connection, viewer, now: {}


@dataclass(frozen=True)
class Feature:
    package: str
    """Its `__name__`. Pages name the templates in its folder as `NAME/FILE`."""
    routers: Sequence[APIRouter]
    public_pages: Sequence[str] = ()
    """Those that a search engine may list."""
    large_bodies: Sequence[str] = ()
    """How the addresses begin that take every move of a game."""
    file_bodies: Sequence[str] = ()
    """The addresses that take a file. Their routes read it themselves, with `read_body`."""
    panels: Sequence[Panel] = ()
    about_account: Callable[[Connection, str], Json] | None = None
    """For the frame of every page that an account sees."""
    middleware: Callable[[ASGIApp], ASGIApp] | None = None
    tables: TableHandler | None = None
    commands: Sequence[type[CommandMessage]] = ()
    """What its tables take over a socket, beyond what all do."""
    messages: Sequence[type] = ()
    """What they send, likewise."""
    personal_data: PersonalData | None = None
    expiry: Mapping[str, Callable[[Connection, int], bool | None]] = field(default_factory=dict)
    """By a field of `Retention`: deletes some of what dates from before a time, and says if there is more."""
    start: Callable[[Services], None] | None = None
    """Starts its background work."""

    @property
    def name(self) -> str:
        return self.package.rpartition(".")[2]


class Features:
    def __init__(self, *each: Feature) -> None:
        self.each = each
        self.handlers = {feature.tables.kind.name: feature.tables for feature in each if feature.tables}
        self.personal_data = [feature.personal_data for feature in each if feature.personal_data]
        self.public_pages = [page for feature in each for page in feature.public_pages]
        self.reader = Reader([command for feature in each for command in feature.commands])

    def store(self, connection: Connection, batch: Sequence[Accepted]) -> None:
        """Commands, and in the same transaction whatever the feature of each one's table keeps of it."""
        writes.append(connection, batch)
        for _, of_one_table in groupby(batch, lambda accepted: accepted.code):
            run = list(of_one_table)
            self.handlers[run[0].decision.table.kind].keep(connection, run)

    def erase(self, connection: Connection, player_id: str) -> None:
        for data in self.personal_data:
            data.on_deletion(connection, player_id)
        erasing.erase_player(connection, player_id)

    def about(self, connection: Connection, viewer: Viewer) -> Json:
        asked = [feature.about_account for feature in self.each if feature.about_account and viewer.username]
        return {name: value for ask in asked for name, value in ask(connection, viewer.player_id).items()}

    def panels_on(self, connection: Connection, page: str, viewer: Viewer, now: int) -> Json:
        """For the page's template: `panels` has the templates for each spot, and the rest is their data."""
        shown: Json = {"panels": {}}
        for panel in (panel for feature in self.each for panel in feature.panels if panel.page == page):
            shown["panels"].setdefault(panel.spot, []).append(panel.template)
            shown |= panel.read(connection, viewer, now)
        return shown
