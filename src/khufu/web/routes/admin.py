"""The admin's page. `AdminGate` keeps everyone else from it."""

from fastapi import APIRouter, Depends, Request, Response

from khufu.web.http.admin_gate import Admin, admin_of
from khufu.web.render.pages import render

router = APIRouter(dependencies=[Depends(admin_of)])


@router.api_route("/admin", methods=["GET", "HEAD"])
async def page(request: Request, admin: Admin) -> Response:
    return render(request, admin, "admin.html")
