"""The admin's page. `AdminGate` keeps everyone else from it."""

from fastapi import APIRouter, Depends, Request, Response

from khufu.services.moderation import cases
from khufu.services.overview import overview
from khufu.web.http.admin_gate import Admin, admin_of
from khufu.web.http.dependencies import AppServices
from khufu.web.render.pages import render

router = APIRouter(dependencies=[Depends(admin_of)])


@router.api_route("/admin", methods=["GET", "HEAD"])
async def page(request: Request, admin: Admin, services: AppServices) -> Response:
    reports = await services.database.read(cases.waiting, services.clock.now())
    return render(request, admin, "admin.html", overview=await overview(services), **reports)
