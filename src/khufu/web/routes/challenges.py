"""Beat my result. docs/racing.md describes the requests."""

from fastapi import APIRouter, Request, Response
from pydantic import BaseModel, ConfigDict

from khufu.live.user_text import Nickname
from khufu.services import challenges
from khufu.tables.views import Json
from khufu.web.http.dependencies import AppServices, CurrentViewer, RoundNumber
from khufu.web.render.invitations import invitation
from khufu.web.render.pages import render

router = APIRouter()


class Named(BaseModel):
    model_config = ConfigDict(strict=True)

    name: Nickname


@router.api_route("/c/{typed_code}", methods=["GET", "HEAD"])
async def page(request: Request, typed_code: str, viewer: CurrentViewer, services: AppServices) -> Response:
    challenge = await one_challenge(typed_code, viewer, services)
    link = invitation(request, f"/c/{challenge['code']}").url
    boot = {"code": challenge["code"], "name": challenge["name"]}
    return render(request, viewer, "challenge.html", boot, challenge=challenge, link=link)


@router.post("/api/tables/{typed_code}/rounds/{number}/challenge")
async def make_link(
    request: Request, typed_code: str, number: RoundNumber, viewer: CurrentViewer, services: AppServices
) -> Json:
    code = await challenges.make_link(services, viewer, typed_code, number)
    name = (await challenges.linked(services, code)).link_name
    return {"code": code, "url": invitation(request, f"/c/{code}").url, "name": name}


@router.get("/api/challenges")
async def sent(viewer: CurrentViewer, services: AppServices) -> Json:
    read = services.database.read
    return {
        "challenges": await read(challenges.sent_json, viewer.player_id),
        "received": await read(challenges.received_json, viewer.player_id, services.clock.now()),
    }


@router.get("/api/challenges/{typed_code}")
async def one_challenge(typed_code: str, viewer: CurrentViewer, services: AppServices) -> Json:
    recording, now = await challenges.linked(services, typed_code), services.clock.now()
    return await services.database.read(challenges.challenge_json, recording, viewer.player_id, now)


@router.patch("/api/challenges/{typed_code}")
async def rename_link(typed_code: str, asked: Named, viewer: CurrentViewer, services: AppServices) -> Json:
    await challenges.rename_link(services, viewer, typed_code, asked.name)
    return {"name": asked.name}


@router.post("/api/challenges/{typed_code}/accept")
async def accept(
    typed_code: str, viewer: CurrentViewer, services: AppServices, asked: Named | None = None
) -> Json:
    name = asked.name if asked else viewer.preferences.nickname
    return {"code": await challenges.accept(services, viewer, typed_code, name)}


@router.post("/api/tables/{typed_code}/send-back")
async def send_back(typed_code: str, viewer: CurrentViewer, services: AppServices) -> Json:
    return {"code": await challenges.send_back(services, viewer, typed_code)}
