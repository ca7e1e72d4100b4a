"""The pages and requests of events. docs/events.md describes them."""

from typing import Annotated

from fastapi import APIRouter, Request, Response, WebSocket
from pydantic import Field
from starlette.responses import RedirectResponse

from khufu.common import Json
from khufu.common.asked import ChosenRules, Strict
from khufu.common.refusals import RefusalError
from khufu.features.events import hosting
from khufu.features.events.results_csv import results_csv, separator_for
from khufu.live.table import LiveTable
from khufu.server.http.dependencies import AppServices, CurrentViewer
from khufu.server.http.errors import STATUS
from khufu.server.identity import Viewer
from khufu.server.pages.game_tiles import game_choices
from khufu.server.pages.invitations import invitation, invitation_view
from khufu.server.pages.render import render
from khufu.server.services import Services
from khufu.server.tables.routes import serve_socket
from khufu.tables.kinds.event.rules import MOST_ROUNDS

router = APIRouter()


class HostKey(Strict):
    key: Annotated[str, Field(pattern=r"^[ -~]{0,100}$")]


@router.api_route("/e", methods=["GET", "HEAD"])
async def by_code(request: Request, viewer: CurrentViewer, services: AppServices, code: str = "") -> Response:
    if not code.strip():
        return render(request, viewer, "events/code.html", code="")
    found = await _find_or_ask_again(request, viewer, services, code)
    return found if isinstance(found, Response) else RedirectResponse(f"/e/{found.code}")


@router.api_route("/e/new", methods=["GET", "HEAD"])
async def new_event(request: Request, viewer: CurrentViewer) -> Response:
    return render(request, viewer, "events/opening.html", {"code": None})


@router.api_route("/e/{typed_code}/host", methods=["GET", "HEAD"])
async def host_link(request: Request, typed_code: str, viewer: CurrentViewer) -> Response:
    """The key follows a `#`, which keeps it out of every log."""
    return render(request, viewer, "events/opening.html", {"code": typed_code})


@router.api_route("/e/{typed_code}", methods=["GET", "HEAD"])
async def event_page(
    request: Request, typed_code: str, viewer: CurrentViewer, services: AppServices
) -> Response:
    return await _live_page(request, viewer, services, typed_code, on_projector=False)


@router.api_route("/e/{typed_code}/projector", methods=["GET", "HEAD"])
async def projector_page(
    request: Request, typed_code: str, viewer: CurrentViewer, services: AppServices
) -> Response:
    return await _live_page(request, viewer, services, typed_code, on_projector=True)


@router.get("/e/{typed_code}/results.csv")
async def download_results(
    request: Request, typed_code: str, viewer: CurrentViewer, services: AppServices
) -> Response:
    live = await hosting.find(services, viewer, typed_code)
    separator = separator_for(request.headers.get("accept-language", ""), viewer.language)
    content = results_csv(await hosting.results(services, viewer, live), viewer.language, separator)
    headers = {"content-disposition": f'attachment; filename="khufu-{live.code}.csv"'}
    return Response(content, headers=headers, media_type="text/csv")


@router.get("/api/events")
async def listed(viewer: CurrentViewer, services: AppServices) -> Json:
    return {"events": await services.database.read(hosting.listed_json, viewer.player_id)}


@router.post("/api/events")
async def open_event(
    request: Request, viewer: CurrentViewer, services: AppServices, asked: ChosenRules | None = None
) -> Json:
    live = await hosting.open_event(services, viewer, (asked or ChosenRules()).rules)
    return {"code": live.code, "url": invitation(request, f"/e/{live.code}").url}


@router.post("/api/events/{typed_code}/host")
async def take_over(typed_code: str, asked: HostKey, viewer: CurrentViewer, services: AppServices) -> Json:
    live = await hosting.find(services, viewer, typed_code, asked.key)
    await hosting.take_over(services, viewer, live, asked.key)
    return {"code": live.code}


@router.websocket("/ws/{typed_code}/projector")
async def projector_socket(socket: WebSocket, typed_code: str, services: AppServices) -> None:
    await serve_socket(socket, typed_code, services, on_projector=True)


async def _find_or_ask_again(
    request: Request, viewer: Viewer, services: Services, typed_code: str
) -> LiveTable | Response:
    try:
        return await hosting.find(services, viewer, typed_code)
    except RefusalError as refusal:
        context = {"code": typed_code[:20], "reason": refusal.reason}
        return render(request, viewer, "events/code.html", None, STATUS[refusal.code], **context)


async def _live_page(
    request: Request, viewer: Viewer, services: Services, typed_code: str, *, on_projector: bool
) -> Response:
    live = await _find_or_ask_again(request, viewer, services, typed_code)
    if isinstance(live, Response):
        return live
    path = live.code + "/projector" * on_projector
    if live.code != typed_code:
        return RedirectResponse(f"/e/{path}")
    await live.refresh()
    member = live.member_of(viewer.player_id)
    boot: Json = {
        "view": live.view_for(viewer.player_id, viewer.language, on_projector),
        "socket": f"/ws/{path}",
        "games": game_choices(),
        "most_rounds": MOST_ROUNDS,
    }
    if not on_projector and (member is None or member != live.table.host):
        return render(request, viewer, "events/player.html", boot)
    boot["invitation"] = invitation_view(request, f"/e/{live.code}")
    return render(request, viewer, "events/projector.html" if on_projector else "events/host.html", boot)
