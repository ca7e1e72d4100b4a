"""Opens a table for friends, and tells those at its door whether it is locked."""

from collections.abc import Sequence

from fastapi import Request, Response
from sqlalchemy import Connection
from typing_extensions import TypedDict

from khufu.common import codes, limits, refusals
from khufu.common.asked import ChosenRules
from khufu.live.table import LiveTable
from khufu.server.http.dependencies import AppServices, CurrentViewer
from khufu.server.http.routing import Linked, Router
from khufu.server.identity import Viewer
from khufu.server.pages.invitations import invitation
from khufu.server.pages.render import render
from khufu.server.penalties import checks
from khufu.server.services import Services
from khufu.server.tables import doors
from khufu.server.tables.handler import TableHandler
from khufu.store.writes import Accepted
from khufu.tables.commands import OpenTable
from khufu.tables.kinds.friends import Friends
from khufu.tables.model import Settings

router = Router()


class DoorAnswer(TypedDict):
    locked: bool


class FriendsHandler(TableHandler):
    kind = Friends()

    def keep(self, connection: Connection, run: Sequence[Accepted]) -> None:
        """Nothing but the results, which every table has."""

    async def page(self, request: Request, viewer: Viewer, services: Services, live: LiveTable) -> Response:
        if _keeps_out(live, viewer):
            return render(request, viewer, "friends/locked.html", {"code": live.code}, status=403)
        return await super().page(request, viewer, services, live)


@router.post("/api/tables")
async def open_table(
    request: Request, viewer: CurrentViewer, services: AppServices, asked: ChosenRules | None = None
) -> Linked:
    """Opens a table for friends, whose page is `/t/CODE`."""
    code = await new_table(services, viewer, asked)
    return {"code": code, "url": invitation(request, f"/t/{code}").url}


async def new_table(services: Services, viewer: Viewer, asked: ChosenRules | None = None) -> str:
    """Its code. The viewer is its host."""
    checks.not_banned(services, viewer)
    await services.limits.spend(limits.NEW_TABLES, viewer.address)
    settings, creator = (
        Settings((asked or ChosenRules()).rules),
        codes.member_id_reserved_for(viewer.player_id),
    )
    live = await services.tables.open(
        codes.invitation(), OpenTable(settings, creator, Friends.name), viewer.player_id
    )
    return live.code


@router.get("/api/tables/{typed_code}/door")
async def door(typed_code: str, viewer: CurrentViewer, services: AppServices) -> DoorAnswer:
    """Says whether the table's lock keeps you out."""
    live = await doors.find(services, viewer, typed_code)
    if not isinstance(live.kind, Friends):
        raise refusals.not_found()
    return {"locked": _keeps_out(live, viewer)}


def _keeps_out(live: LiveTable, viewer: Viewer) -> bool:
    return live.kind.is_locked_out(live.table, live.member_of(viewer.player_id))
