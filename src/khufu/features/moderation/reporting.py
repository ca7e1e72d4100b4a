"""A player's side of moderation: their reports, and the notices that they get."""

import secrets
from typing import Annotated

from fastapi import Query
from pydantic import BaseModel, ConfigDict, Field
from sqlalchemy import Connection
from typing_extensions import TypedDict

from khufu.common.asked import Strict
from khufu.common.limits import Limit
from khufu.common.refusals import RefusalError
from khufu.common.user_text import Remark
from khufu.engine import Message
from khufu.features.moderation import reportable, reports
from khufu.features.moderation.reportable import ReportableView
from khufu.features.moderation.reports import Origin, Report
from khufu.server.http.dependencies import AppServices, CurrentViewer
from khufu.server.http.routing import Router
from khufu.server.penalties import checks, notices
from khufu.server.penalties.notices import Notice
from khufu.server.services import counting_new_guest
from khufu.store import acts, players

router = Router()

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


class ReportableAnswer(TypedDict):
    """`kept_days` is how long a report is kept."""

    reportable: list[ReportableView]
    kept_days: int


class NoticesAnswer(TypedDict):
    notices: list[Notice]


@router.get("/api/reportable")
async def in_sight(
    where: Annotated[Where, Query()], viewer: CurrentViewer, services: AppServices
) -> ReportableAnswer:
    """Lists the names and messages that you can report in one place.

    `code` is that of a table, an event, a challenge or a circle, or a daily deal's `GAME/DAY`.
    """
    seen = await reportable.seen_by(services, viewer, where.place, where.code)
    kept_days = services.policy.retention.reports
    return {"reportable": [each.json() for each in seen], "kept_days": kept_days}


@router.get("/api/notices")
async def untold(viewer: CurrentViewer, services: AppServices) -> NoticesAnswer:
    """Lists what admins have done about you that you have not yet seen."""
    return {"notices": notices.untold_json(viewer.acts, services.clock.now())}


@router.post("/api/notices/seen", status_code=204)
async def seen(asked: Seen, viewer: CurrentViewer, services: AppServices) -> None:
    """Notes that you have seen a notice."""
    if any(act.id == asked.id for act in viewer.acts):
        await services.database.write(acts.note_told, asked.id, undone=asked.undone)


@router.post("/api/reports", status_code=204)
async def report(asked: NewReport, viewer: CurrentViewer, services: AppServices) -> None:
    """Reports a name or a message, by the `subject` that `/api/reportable` gave it."""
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
        place=seen.origin,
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
