"""A player's side of moderation. docs/moderation.md describes the requests."""

from typing import Annotated

from fastapi import APIRouter, Query
from pydantic import BaseModel, ConfigDict, Field

from khufu.live.user_text import Remark
from khufu.services.moderation import notices, reportable, reporting
from khufu.store import acts
from khufu.store.reports import Place
from khufu.tables.views import Json
from khufu.web.http.dependencies import AppServices, CurrentViewer
from khufu.web.render.wording import said

router = APIRouter(prefix="/api")


class Where(BaseModel):
    place: Place
    code: Annotated[str, Field(max_length=40)] = ""


class NewReport(Where):
    model_config = ConfigDict(strict=True)

    subject: str
    note: Remark = ""


class Seen(BaseModel):
    model_config = ConfigDict(strict=True)

    id: str
    undone: bool


@router.get("/reportable")
async def in_sight(where: Annotated[Where, Query()], viewer: CurrentViewer, services: AppServices) -> Json:
    seen = await reportable.seen_by(services, viewer, where.place, where.code)
    kept_days = services.policy.retention.reports
    return said({"reportable": [each.json() for each in seen], "kept_days": kept_days}, viewer.language)


@router.post("/reports", status_code=204)
async def report(asked: NewReport, viewer: CurrentViewer, services: AppServices) -> None:
    await reporting.report(services, viewer, asked.place, asked.code, asked.subject, asked.note)


@router.get("/notices")
async def untold(viewer: CurrentViewer, services: AppServices) -> Json:
    return said({"notices": notices.untold_json(viewer.acts, services.clock.now())}, viewer.language)


@router.post("/notices/seen", status_code=204)
async def seen(asked: Seen, viewer: CurrentViewer, services: AppServices) -> None:
    if any(act.id == asked.id for act in viewer.acts):
        await services.database.write(acts.note_told, asked.id, undone=asked.undone)
