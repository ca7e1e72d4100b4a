"""A player's side of moderation: their reports, and the notices that they get."""

import secrets
from typing import Annotated

from fastapi import APIRouter, Query
from pydantic import BaseModel, ConfigDict, Field
from sqlalchemy import Connection

from khufu.common import Json
from khufu.common.asked import Strict
from khufu.common.limits import Limit
from khufu.common.refusals import RefusalError
from khufu.common.user_text import Remark
from khufu.engine import Message
from khufu.features.moderation import reportable, reports
from khufu.features.moderation.reports import Origin, Report
from khufu.server.http.dependencies import AppServices, CurrentViewer
from khufu.server.pages.wording import said
from khufu.server.penalties import checks, notices
from khufu.server.services import counting_new_guest
from khufu.store import acts, players

router = APIRouter()

_TOO_MANY = Message("That is a lot of reports. Try again in an hour.")
_REPORTS_A_PLAYER = Limit("reports", "10/hour", _TOO_MANY)
_REPORTS_AN_ADDRESS = Limit("reports", "200/hour", _TOO_MANY)


class Where(BaseModel):
    place: Origin
    code: Annotated[str, Field(max_length=40)] = ""


class NewReport(Where):
    model_config = ConfigDict(strict=True)

    subject: str
    note: Remark = ""


class Seen(Strict):
    id: str
    undone: bool


@router.get("/api/reportable")
async def in_sight(where: Annotated[Where, Query()], viewer: CurrentViewer, services: AppServices) -> Json:
    seen = await reportable.seen_by(services, viewer, where.place, where.code)
    kept_days = services.policy.retention.reports
    return said({"reportable": [each.json() for each in seen], "kept_days": kept_days}, viewer.language)


@router.get("/api/notices")
async def untold(viewer: CurrentViewer, services: AppServices) -> Json:
    return said({"notices": notices.untold_json(viewer.acts, services.clock.now())}, viewer.language)


@router.post("/api/notices/seen", status_code=204)
async def seen(asked: Seen, viewer: CurrentViewer, services: AppServices) -> None:
    if any(act.id == asked.id for act in viewer.acts):
        await services.database.write(acts.note_told, asked.id, undone=asked.undone)


@router.post("/api/reports", status_code=204)
async def report(asked: NewReport, viewer: CurrentViewer, services: AppServices) -> None:
    checks.not_banned(services, viewer)
    await services.limits.spend(_REPORTS_A_PLAYER, viewer.player_id)
    await services.limits.spend(_REPORTS_AN_ADDRESS, viewer.address)
    shown = await reportable.seen_by(services, viewer, asked.place, asked.code, lately=True)
    seen = next((each for each in shown if each.subject == asked.subject), None)
    if seen is None:
        raise RefusalError("not_found", Message("That is no longer there."))
    made = Report(
        id=secrets.token_hex(12),
        at=services.clock.now(),
        reporter_id=viewer.player_id,
        player_id=seen.player_id,
        place=seen.place,
        table_code=seen.table_code,
        line_id=seen.line.line_id if seen.line else None,
        name=seen.name,
        note=asked.note,
        subject=asked.subject,
    )

    def write(connection: Connection) -> None:
        players.note_activity(connection, viewer.player_id, made.at)
        reports.add(connection, made, seen.lines_around)

    async with counting_new_guest(services, viewer):
        await services.database.write(write)
