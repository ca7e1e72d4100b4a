"""A circle's page, and what its members and its founder can ask for."""

from fastapi import Request, Response
from fastapi.responses import RedirectResponse
from sqlalchemy import Connection
from typing_extensions import TypedDict

from khufu.common.asked import Id, Strict
from khufu.common.user_text import Name, Nickname
from khufu.features.circles import membership, playing, standings
from khufu.features.circles.membership import CircleChanges, Place
from khufu.features.circles.queries import Circle
from khufu.features.circles.standings import CircleAnswer
from khufu.server.http.dependencies import AppServices, CurrentViewer
from khufu.server.http.routing import Coded, Linked, Router
from khufu.server.pages.invitations import invitation, invitation_view
from khufu.server.pages.render import render
from khufu.server.penalties import checks

router = Router()


class NewCircle(Strict):
    name: Name
    your_name: Nickname = ""


class MemberName(Strict):
    name: Name


class ChosenMember(Strict):
    member: Id


class CirclesAnswer(TypedDict):
    circles: list[standings.ListedCircle]


def _linked(request: Request, code: str) -> Linked:
    return {"code": code, "url": invitation(request, f"/circle/{code}").url}


@router.page("/circle/new")
async def starting_page(request: Request, viewer: CurrentViewer) -> Response:
    """The page that starts a circle."""
    return render(request, viewer, "circles/new.html")


@router.page("/circle/{typed_code}")
async def page(request: Request, typed_code: str, viewer: CurrentViewer, services: AppServices) -> Response:
    """The page of a circle. Anyone but a member sees only its name, and the way to join."""
    checks.not_banned(services, viewer)

    def read(connection: Connection) -> tuple[Circle, CircleAnswer | None]:
        circle = membership.find(connection, typed_code)
        own = membership.check_door(connection, circle, viewer.player_id)
        now = services.clock.now()
        return circle, standings.circle_json(
            connection, Place(circle, own), now, viewer.zone
        ) if own else None

    circle, inside = await services.database.read(read)
    address = f"/circle/{circle.code}"
    if circle.code != typed_code:
        return RedirectResponse(address)
    if inside is None:
        return render(request, viewer, "circles/door.html", code=circle.code, name=circle.name)
    day = {"day": inside["day"], "today": inside["day"], "next_in": inside["next_in"]}
    boot = {"circle": inside, "daily": day, "invitation": invitation_view(request, address)}
    return render(request, viewer, "circles/page.html", boot, circle=inside)


@router.post("/api/circles")
async def start(request: Request, asked: NewCircle, viewer: CurrentViewer, services: AppServices) -> Linked:
    """Starts a circle called `name`, with you as its founder."""
    return _linked(request, await membership.start(services, viewer, asked.name, asked.your_name))


@router.get("/api/circles")
async def joined(viewer: CurrentViewer, services: AppServices) -> CirclesAnswer:
    """Lists your circles."""
    return {"circles": await services.database.read(standings.listed, viewer, services.clock.now())}


@router.get("/api/circles/{typed_code}")
async def one_circle(typed_code: str, viewer: CurrentViewer, services: AppServices) -> CircleAnswer:
    """Gives what a circle's page shows to a member."""
    checks.not_banned(services, viewer)

    def read(connection: Connection) -> CircleAnswer:
        place = membership.place_in(connection, typed_code, viewer.player_id)
        return standings.circle_json(connection, place, services.clock.now(), viewer.zone)

    return await services.database.read(read)


@router.patch("/api/circles/{typed_code}", status_code=204)
async def change(typed_code: str, asked: CircleChanges, viewer: CurrentViewer, services: AppServices) -> None:
    """Renames, locks or hands over a circle of which you are the founder."""
    await membership.change(services, viewer, typed_code, asked)


@router.post("/api/circles/{typed_code}/join", status_code=204)
async def join(typed_code: str, asked: MemberName, viewer: CurrentViewer, services: AppServices) -> None:
    """Joins a circle, or changes your name in it."""
    await membership.join(services, viewer, typed_code, asked.name)


@router.post("/api/circles/{typed_code}/leave", status_code=204)
async def leave(typed_code: str, viewer: CurrentViewer, services: AppServices) -> None:
    """Leaves a circle."""
    await membership.leave(services, viewer, typed_code)


@router.post("/api/circles/{typed_code}/remove", status_code=204)
async def remove(typed_code: str, asked: ChosenMember, viewer: CurrentViewer, services: AppServices) -> None:
    """Removes a member, who cannot come back by the present link. Only the founder may."""
    await membership.remove(services, viewer, typed_code, asked.member)


@router.post("/api/circles/{typed_code}/link")
async def change_link(
    request: Request, typed_code: str, viewer: CurrentViewer, services: AppServices
) -> Linked:
    """Gives the circle a new link, and ends the old one. Only the founder may."""
    return _linked(request, await membership.change_link(services, viewer, typed_code))


@router.post("/api/circles/{typed_code}/race")
async def race(typed_code: str, asked: ChosenMember, viewer: CurrentViewer, services: AppServices) -> Coded:
    """Gives the code of your race against a member's recording of today's deal, once you have finished it."""
    return {"code": await playing.race(services, viewer, typed_code, asked.member)}


@router.post("/api/circles/{typed_code}/table")
async def meet(typed_code: str, viewer: CurrentViewer, services: AppServices) -> Coded:
    """Seats you at the circle's live table, which it opens if none is in use."""
    return {"code": await playing.meet(services, viewer, typed_code)}
