"""What an admin does about reports."""

from typing import Annotated

from fastapi import Depends, HTTPException, Path, Query, Request, Response
from pydantic import Field

from khufu.common.asked import Strict
from khufu.common.user_text import Remark
from khufu.features.moderation import acting, cases
from khufu.features.moderation.gate import Admin, admin_of
from khufu.features.moderation.overview import overview
from khufu.server.http.dependencies import AppServices
from khufu.server.http.routing import Router
from khufu.server.pages.render import render
from khufu.store.acts import Kind

router = Router(dependencies=[Depends(admin_of)])

Id = Annotated[str, Path(pattern="^[0-9a-f]{24}$")]


class Answer(Strict):
    acts: list[Kind]
    reason: Remark = ""
    hours: Annotated[int, Field(ge=1, le=365 * 24)] = 24


class Closure(Strict):
    link: Annotated[str, Field(max_length=300)]
    reason: Remark


@router.page("/admin/reports/{subject}")
async def report_page(request: Request, subject: Id, admin: Admin, services: AppServices) -> Response:
    """The admin's page for the reports about one name or message."""
    case = await services.database.read(cases.case, subject, services.clock.now())
    if case is None:
        raise HTTPException(404)
    return render(request, admin, "moderation/report.html", case=case)


@router.page("/admin/log")
async def log_page(
    request: Request, admin: Admin, services: AppServices, page: Annotated[int, Query(ge=1, lt=2**20)] = 1
) -> Response:
    """The admin's log of what admins have done."""
    shown = await services.database.read(cases.log_page, page, services.clock.now())
    return render(request, admin, "moderation/log.html", page=page, **shown)


@router.post("/api/admin/reports/{subject}", status_code=204)
async def answer_reports(subject: Id, asked: Answer, admin: Admin, services: AppServices) -> None:
    """Lets an admin answer the reports about one subject. With no `acts`, they are dismissed."""
    await acting.answer_reports(services, admin, subject, asked.acts, asked.reason, asked.hours)


@router.post("/api/admin/close", status_code=204)
async def close_table(asked: Closure, admin: Admin, services: AppServices) -> None:
    """Lets an admin close what a link leads to."""
    await acting.close_table(services, admin, asked.link, asked.reason)


@router.post("/api/admin/acts/{act_id}/undo", status_code=204)
async def undo(act_id: Id, admin: Admin, services: AppServices) -> None:
    """Lets an admin undo an act."""
    await acting.undo(services, admin, act_id)


@router.page("/admin")
async def page(request: Request, admin: Admin, services: AppServices) -> Response:
    """The admin's overview of the server, with the reports that are waiting."""
    reports = await services.database.read(cases.waiting, services.clock.now())
    return render(request, admin, "moderation/page.html", overview=await overview(services), **reports)
