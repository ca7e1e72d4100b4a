"""Beat my result."""

from fastapi import Request, Response
from typing_extensions import TypedDict

from khufu.common.asked import Strict
from khufu.common.user_text import Nickname
from khufu.features.challenges import links
from khufu.server.http.dependencies import AppServices, CurrentViewer, RoundNumber
from khufu.server.http.routing import Coded, Linked, Router
from khufu.server.pages.invitations import invitation
from khufu.server.pages.render import render

router = Router()


class Named(Strict):
    name: Nickname


class NewLink(Linked):
    name: str


class ChallengesAnswer(TypedDict):
    challenges: list[links.SentChallenge]
    received: list[links.ReceivedChallenge]


@router.page("/c/{typed_code}")
async def page(request: Request, typed_code: str, viewer: CurrentViewer, services: AppServices) -> Response:
    """The page of a challenge."""
    challenge = await one_challenge(typed_code, viewer, services)
    link = invitation(request, f"/c/{challenge['code']}").url
    boot = {"code": challenge["code"], "name": challenge["name"]}
    return render(request, viewer, "challenges/page.html", boot, challenge=challenge, link=link)


@router.post("/api/tables/{typed_code}/rounds/{number}/challenge")
async def make_link(
    request: Request, typed_code: str, number: RoundNumber, viewer: CurrentViewer, services: AppServices
) -> NewLink:
    """Makes a challenge of your finished board. A new link's `name` is your nickname."""
    code = await links.make_link(services, viewer, typed_code, number)
    name = (await links.linked(services, code)).link_name
    return {"code": code, "url": invitation(request, f"/c/{code}").url, "name": name}


@router.get("/api/challenges")
async def sent(viewer: CurrentViewer, services: AppServices) -> ChallengesAnswer:
    """Lists your latest 20 challenges, and the latest 20 that were sent back to you."""
    read, now = services.database.read, services.clock.now()
    return {
        "challenges": await read(links.sent_json, viewer.player_id, now),
        "received": await read(links.received_json, viewer.player_id, now),
    }


@router.get("/api/challenges/{typed_code}")
async def one_challenge(
    typed_code: str, viewer: CurrentViewer, services: AppServices
) -> links.ChallengeAnswer:
    """Gives what a challenge's page shows."""
    recording, now = await links.linked(services, typed_code), services.clock.now()
    return await services.database.read(links.challenge_json, recording, viewer.player_id, now)


@router.patch("/api/challenges/{typed_code}")
async def rename_link(typed_code: str, asked: Named, viewer: CurrentViewer, services: AppServices) -> Named:
    """Changes whom your challenge says that it is from."""
    await links.rename_link(services, viewer, typed_code, asked.name)
    return asked


@router.post("/api/challenges/{typed_code}/accept")
async def accept(
    typed_code: str, viewer: CurrentViewer, services: AppServices, asked: Named | None = None
) -> Coded:
    """Accepts a challenge, and gives your table's code. Without a body, you sit under your nickname."""
    name = asked.name if asked else viewer.preferences.nickname
    return {"code": await links.accept(services, viewer, typed_code, name)}


@router.post("/api/tables/{typed_code}/send-back")
async def send_back(typed_code: str, viewer: CurrentViewer, services: AppServices) -> Coded:
    """Opens a table with a new deal of the same game, to send back. Its link will have the same code."""
    return {"code": await links.send_back(services, viewer, typed_code)}
