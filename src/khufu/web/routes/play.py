"""The pages that games are played on."""

import segno
from fastapi import APIRouter
from starlette.requests import Request
from starlette.responses import RedirectResponse, Response

from khufu.engine import GAMES, HOUSE_RULES, Deal
from khufu.live import codes, refusals
from khufu.live.audience import view_message
from khufu.live.roster import Roster
from khufu.services import dealing, links
from khufu.services.context import Services
from khufu.services.identity import Viewer
from khufu.services.opening import Opening, opening_for
from khufu.store import logs
from khufu.tables.model import SOLO_MEMBER
from khufu.tables.seating import check_admission, is_locked_out
from khufu.web.http.dependencies import AppServices, CurrentViewer
from khufu.web.render.invitations import invitation
from khufu.web.render.pages import render

router = APIRouter()


@router.api_route("/", methods=["GET", "HEAD"])
async def home(request: Request, viewer: CurrentViewer, services: AppServices) -> Response:
    return _solo_page(request, viewer, services, await opening_for(services, viewer, None, None, None))


@router.api_route("/play/{game}", methods=["GET", "HEAD"])
async def play(request: Request, game: str, viewer: CurrentViewer, services: AppServices) -> Response:
    if game not in GAMES:
        raise refusals.no_such_game()
    query = request.query_params
    deal = Deal.parse(query["deal"], game) if query.get("deal") else None
    rules = links.rules_in(game, query) if deal or any(rule in query for rule in HOUSE_RULES) else None
    return _solo_page(request, viewer, services, await opening_for(services, viewer, game, rules, deal))


@router.api_route("/t/{typed_code}", methods=["GET", "HEAD"])
async def table(request: Request, typed_code: str, viewer: CurrentViewer, services: AppServices) -> Response:
    code = codes.as_stored(typed_code)
    loaded = await services.database.read(logs.load, code) if code else None
    if code is None or loaded is None:
        raise refusals.not_found()
    if code != typed_code:
        return RedirectResponse(f"/t/{code}")
    roster = Roster(loaded.people)
    member = roster.member_of(viewer.player_id, loaded.table)
    if is_locked_out(loaded.table, member):
        return render(request, viewer, "table/locked.html", {"code": code}, status=403)
    check_admission(loaded.table, member)
    if loaded.table.kind == "solo":
        # Looking at a finished game must not set aside the one in progress.
        return _solo_page(
            request, viewer, services, Opening(code, loaded.table, f"/ws/{code}", resume=loaded.table.in_play)
        )
    url, loopback_only, other_links = invitation(request, code)
    boot = {
        "view": view_message(code, loaded.table, member, roster, viewer.language, services.clock.now()),
        "socket": f"/ws/{code}",
        "invitation": {"url": url, "loopback_only": loopback_only},
    }
    qr_code = segno.make(url, error="m").svg_data_uri(border=3, light="#fff", omitsize=True)
    response = render(
        request,
        viewer,
        "table.html",
        boot,
        rules=loaded.table.settings.rules,
        qr_code=qr_code,
        other_links=other_links,
    )
    response.headers["x-robots-tag"] = "noindex"
    return response


def _solo_page(request: Request, viewer: Viewer, services: Services, opening: Opening) -> Response:
    displaced, roster = opening.displaced, Roster([logs.Person(SOLO_MEMBER, viewer.player_id, "")])
    boot = {
        "view": view_message(
            opening.code, opening.table, SOLO_MEMBER, roster, viewer.language, services.clock.now()
        ),
        "socket": opening.socket,
        "resume": opening.resume,
        "stand_in": opening.stand_in,
        "winnable": dealing.is_known_winnable(opening.table),
        "displaced": displaced
        and {
            "code": displaced.code,
            "deal": displaced.round.deal.number,
            "score": displaced.round.boards[SOLO_MEMBER].position.score,
        },
    }
    return render(request, viewer, "play.html", boot, rules=opening.table.settings.rules)
