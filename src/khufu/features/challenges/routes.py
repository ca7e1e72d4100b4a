"""Beat my result. docs/racing.md describes the requests."""

from fastapi import APIRouter, Request, Response

from khufu.common import Json
from khufu.common.asked import Strict
from khufu.common.user_text import Nickname
from khufu.features.challenges import links
from khufu.server.http.dependencies import AppServices, CurrentViewer, RoundNumber
from khufu.server.pages.invitations import invitation
from khufu.server.pages.render import render

router = APIRouter()


class Named(Strict):
    name: Nickname


@router.api_route("/c/{typed_code}", methods=["GET", "HEAD"])
async def page(request: Request, typed_code: str, viewer: CurrentViewer, services: AppServices) -> Response:
    challenge = await one_challenge(typed_code, viewer, services)
    link = invitation(request, f"/c/{challenge['code']}").url
    boot = {"code": challenge["code"], "name": challenge["name"]}
    return render(request, viewer, "challenges/page.html", boot, challenge=challenge, link=link)


@router.post("/api/tables/{typed_code}/rounds/{number}/challenge")
async def make_link(
    request: Request, typed_code: str, number: RoundNumber, viewer: CurrentViewer, services: AppServices
) -> Json:
    code = await links.make_link(services, viewer, typed_code, number)
    name = (await links.linked(services, code)).link_name
    return {"code": code, "url": invitation(request, f"/c/{code}").url, "name": name}


@router.get("/api/challenges")
async def sent(viewer: CurrentViewer, services: AppServices) -> Json:
    read = services.database.read
    return {
        "challenges": await read(links.sent_json, viewer.player_id),
        "received": await read(links.received_json, viewer.player_id, services.clock.now()),
    }


@router.get("/api/challenges/{typed_code}")
async def one_challenge(typed_code: str, viewer: CurrentViewer, services: AppServices) -> Json:
    recording, now = await links.linked(services, typed_code), services.clock.now()
    return await services.database.read(links.challenge_json, recording, viewer.player_id, now)


@router.patch("/api/challenges/{typed_code}")
async def rename_link(typed_code: str, asked: Named, viewer: CurrentViewer, services: AppServices) -> Json:
    await links.rename_link(services, viewer, typed_code, asked.name)
    return {"name": asked.name}


@router.post("/api/challenges/{typed_code}/accept")
async def accept(
    typed_code: str, viewer: CurrentViewer, services: AppServices, asked: Named | None = None
) -> Json:
    name = asked.name if asked else viewer.preferences.nickname
    return {"code": await links.accept(services, viewer, typed_code, name)}


@router.post("/api/tables/{typed_code}/send-back")
async def send_back(typed_code: str, viewer: CurrentViewer, services: AppServices) -> Json:
    return {"code": await links.send_back(services, viewer, typed_code)}
