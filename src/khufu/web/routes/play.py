"""The pages that games are played on."""

from fastapi import APIRouter
from starlette.requests import Request
from starlette.responses import RedirectResponse, Response

from khufu.engine import GAMES, Deal
from khufu.live import codes, refusals
from khufu.live.audience import view_message
from khufu.live.roster import Roster
from khufu.services import links, race_now
from khufu.services.context import Services
from khufu.services.game_logs import stays_on_server
from khufu.services.identity import Viewer
from khufu.services.moderation import checks
from khufu.services.play_page import boot_for_game
from khufu.store import logs
from khufu.tables.seating import check_admission, is_locked_out
from khufu.tables.views import Json
from khufu.web.http.dependencies import AppServices, CurrentViewer
from khufu.web.render.game_tiles import game_choices
from khufu.web.render.invitations import invitation_view
from khufu.web.render.pages import render

router = APIRouter()


@router.api_route("/", methods=["GET", "HEAD"])
async def home(request: Request, viewer: CurrentViewer, services: AppServices) -> Response:
    return await _play_page(request, viewer, services, None)


@router.api_route("/play/{game}", methods=["GET", "HEAD"])
async def play(request: Request, game: str, viewer: CurrentViewer, services: AppServices) -> Response:
    if game not in GAMES:
        raise refusals.no_such_game()
    query = request.query_params
    deal = Deal.parse(query["deal"], game) if query.get("deal") else None
    links.rules_in(game, query)
    if deal and query["deal"] not in (str(deal.number), str(deal), "".join(deal.codes)):
        # The page itself reads only the plain ways of writing a deal.
        plain = request.url.include_query_params(deal=deal.number or "".join(deal.codes))
        return RedirectResponse(f"{plain.path}?{plain.query}")
    return await _play_page(request, viewer, services, game, deal, query.get("resume"))


@router.api_route("/t/{typed_code}", methods=["GET", "HEAD"])
async def table(request: Request, typed_code: str, viewer: CurrentViewer, services: AppServices) -> Response:
    code = codes.as_stored(typed_code)
    if code and codes.is_event(code):
        return RedirectResponse(f"/e/{code}")
    loaded = await services.database.read(logs.load, code) if code else None
    if code is None or loaded is None:
        raise refusals.not_found()
    if code != typed_code:
        return RedirectResponse(f"/t/{code}")
    await checks.may_enter(services, viewer, code)
    roster = Roster(loaded.people)
    member = roster.member_of(viewer.player_id, loaded.table)
    if is_locked_out(loaded.table, member):
        return render(request, viewer, "table/locked.html", {"code": code}, status=403)
    if member and loaded.table.way.rated and not loaded.table.has(member):
        return RedirectResponse(await race_now.page_after_leaving(services, code, member))
    check_admission(loaded.table, member)
    view = view_message(code, loaded.table, member, roster, viewer.language, services.clock.now())
    live = {"view": view, "socket": f"/ws/{code}"}
    if loaded.table.way.alone and (round_ := loaded.table.round):
        if not stays_on_server(round_, view["now"]):
            return RedirectResponse(f"/play/{round_.rules.game}?resume={code}")
        return await _play_page(request, viewer, services, round_.rules.game, on_server=live)
    boot = live | {"invitation": invitation_view(request, f"/t/{code}"), "games": game_choices()}
    response = render(request, viewer, "table.html", boot, rules=loaded.table.settings.rules)
    response.headers["x-robots-tag"] = "noindex"
    return response


async def _play_page(
    request: Request,
    viewer: Viewer,
    services: Services,
    game: str | None,
    deal: Deal | None = None,
    resume: str | None = None,
    on_server: Json | None = None,
) -> Response:
    """`on_server` has the view and the socket of a game that is played on the server."""
    boot = await boot_for_game(services, viewer, game, deal, resume)
    return render(request, viewer, "play.html", boot | (on_server or {}))
