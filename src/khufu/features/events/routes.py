"""The pages and requests of events."""

from typing import Annotated

from fastapi import Request, Response, WebSocket
from pydantic import Field
from starlette.responses import RedirectResponse
from typing_extensions import TypedDict

from khufu.common import Json
from khufu.common.asked import ChosenRules, Strict
from khufu.common.refusals import RefusalError
from khufu.features.events import hosting
from khufu.features.events.queries import Attended, attended_by
from khufu.features.events.results_csv import results_csv, separator_for
from khufu.live.table import LiveTable
from khufu.server.http.dependencies import AppServices, CurrentViewer
from khufu.server.http.errors import STATUS
from khufu.server.http.routing import Coded, Linked, Router
from khufu.server.identity import Viewer
from khufu.server.pages.game_tiles import game_choices
from khufu.server.pages.invitations import invitation, invitation_view
from khufu.server.pages.render import render
from khufu.server.services import Services
from khufu.server.tables.routes import serve_socket
from khufu.tables.kinds.event.rules import MOST_ROUNDS

router = Router()


class HostKey(Strict):
    key: Annotated[str, Field(pattern=r"^[ -~]{0,100}$")]


class EventsAnswer(TypedDict):
    events: list[Attended]


@router.page("/e")
async def by_code(request: Request, viewer: CurrentViewer, services: AppServices, code: str = "") -> Response:
    """Asks for an event's code, or redirects to `/e/CODE`. Case, spaces and dashes do not matter."""
    if not code.strip():
        return render(request, viewer, "events/code.html", code="")
    found = await _find_or_ask_again(request, viewer, services, code)
    return found if isinstance(found, Response) else RedirectResponse(f"/e/{found.code}")


@router.page("/e/new")
async def new_event(request: Request, viewer: CurrentViewer) -> Response:
    """The page that opens a new event."""
    return render(request, viewer, "events/opening.html", {"code": None})


@router.page("/e/{typed_code}/host")
async def host_link(request: Request, typed_code: str, viewer: CurrentViewer) -> Response:
    """The host link, which makes you the host. The key follows a `#`, which keeps it out of every log."""
    return render(request, viewer, "events/opening.html", {"code": typed_code})


@router.page("/e/{typed_code}")
async def event_page(
    request: Request, typed_code: str, viewer: CurrentViewer, services: AppServices
) -> Response:
    """The page of an event, for its host or for a player."""
    return await _live_page(request, viewer, services, typed_code, on_projector=False)


@router.page("/e/{typed_code}/projector")
async def projector_page(
    request: Request, typed_code: str, viewer: CurrentViewer, services: AppServices
) -> Response:
    """The page of an event for the big screen."""
    return await _live_page(request, viewer, services, typed_code, on_projector=True)


@router.get("/e/{typed_code}/results.csv")
async def download_results(
    request: Request, typed_code: str, viewer: CurrentViewer, services: AppServices
) -> Response:
    """Gives the host the event's results as a CSV file."""
    live = await hosting.find(services, viewer, typed_code)
    separator = separator_for(request.headers.get("accept-language", ""), viewer.language)
    content = results_csv(await hosting.results(services, viewer, live), viewer.language, separator)
    headers = {"content-disposition": f'attachment; filename="khufu-{live.code}.csv"'}
    return Response(content, headers=headers, media_type="text/csv")


@router.get("/api/events")
async def listed(viewer: CurrentViewer, services: AppServices) -> EventsAnswer:
    """Lists the latest 50 events that you hosted or joined."""
    return {"events": await services.database.read(attended_by, viewer.player_id)}


@router.post("/api/events")
async def open_event(
    request: Request, viewer: CurrentViewer, services: AppServices, asked: ChosenRules | None = None
) -> Linked:
    """Opens an event, with you as its host."""
    live = await hosting.open_event(services, viewer, (asked or ChosenRules()).rules)
    return {"code": live.code, "url": invitation(request, f"/e/{live.code}").url}


@router.post("/api/events/{typed_code}/host")
async def take_over(typed_code: str, asked: HostKey, viewer: CurrentViewer, services: AppServices) -> Coded:
    """Makes you the host of an event.

    The key is `event.host_key` in the host's view, and follows the `#` of the host link.
    """
    live = await hosting.find(services, viewer, typed_code, asked.key)
    await hosting.take_over(services, viewer, live, asked.key)
    return {"code": live.code}


@router.websocket("/ws/{typed_code}/projector")
async def projector_socket(socket: WebSocket, typed_code: str, services: AppServices) -> None:
    """The socket of an event's big screen."""
    await serve_socket(socket, typed_code, services, on_projector=True)


async def _find_or_ask_again(
    request: Request, viewer: Viewer, services: Services, typed_code: str
) -> LiveTable | Response:
    try:
        return await hosting.find(services, viewer, typed_code)
    except RefusalError as refusal:
        status, code = STATUS[refusal.code], typed_code[:20]
        return render(request, viewer, "events/code.html", None, status, code=code, reason=refusal.reason)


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
    # Everyone who came meanwhile has waited for that one answer.
    await request.app.state.turnstile.pass_through()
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
