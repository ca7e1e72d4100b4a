"""The pages that games are played on."""

from urllib.parse import urlsplit

import segno
from fastapi import APIRouter
from starlette.requests import Request
from starlette.responses import RedirectResponse, Response

from khufu.engine import GAMES, HOUSE_RULES, Deal
from khufu.live import codes, refusals
from khufu.live.audience import view_message
from khufu.live.roster import Roster
from khufu.services import links
from khufu.services.opening import Opening, opening_for
from khufu.store import logs
from khufu.tables.commands import RefusalError
from khufu.tables.model import SOLO_MEMBER
from khufu.tables.seating import check_admission
from khufu.web.addresses import is_loopback
from khufu.web.context import AppServices, Services
from khufu.web.identity import CurrentViewer, Viewer
from khufu.web.render.pages import origin_of, render

router = APIRouter()


@router.api_route("/", methods=["GET", "HEAD"])
async def home(request: Request, viewer: CurrentViewer, services: AppServices) -> Response:
    return solo_page(request, viewer, await opening_for(services, viewer, None, None, None))


@router.api_route("/play/{game}", methods=["GET", "HEAD"])
async def play(request: Request, game: str, viewer: CurrentViewer, services: AppServices) -> Response:
    if game not in GAMES:
        names = ", ".join(rules.name for rules in GAMES.values())
        raise RefusalError("not_found", f"There is no such game here. The games are {names}.")
    query = request.query_params
    deal = Deal.parse(query["deal"]) if query.get("deal") else None
    rules = links.rules_in(game, query) if deal or any(rule in query for rule in HOUSE_RULES) else None
    return solo_page(request, viewer, await opening_for(services, viewer, game, rules, deal))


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
    check_admission(loaded.table, member)
    if loaded.table.kind == "solo":
        # Looking at a finished game must not set aside the one in progress.
        return solo_page(
            request, viewer, Opening(code, loaded.table, f"/ws/{code}", resume=loaded.table.in_play)
        )
    url, loopback_only = invitation(request, services, code)
    boot = {
        "view": view_message(code, loaded.table, member, roster.names(loaded.table)),
        "socket": f"/ws/{code}",
        "invitation": {"url": url, "loopback_only": loopback_only},
    }
    qr_code = segno.make(url, error="m").svg_data_uri(border=3, light="#fff", omitsize=True)
    response = render(request, viewer, "table.html", boot, rules=loaded.table.settings.rules, qr_code=qr_code)
    response.headers["x-robots-tag"] = "noindex"
    return response


def invitation(request: Request, services: Services, code: str) -> tuple[str, bool]:
    """The link for friends, and whether it is one that only this machine can open."""
    origin = origin_of(request)
    if not is_loopback(urlsplit(origin).hostname or ""):
        return f"{origin}/t/{code}", False
    return (
        f"{origin if services.reach.loopback_only else services.reach.url}/t/{code}",
        services.reach.loopback_only,
    )


def solo_page(request: Request, viewer: Viewer, opening: Opening) -> Response:
    displaced = opening.displaced
    boot = {
        "view": view_message(opening.code, opening.table, SOLO_MEMBER, {SOLO_MEMBER: "You"}),
        "socket": opening.socket,
        "resume": opening.resume,
        "displaced": displaced
        and {
            "code": displaced.code,
            "deal": displaced.round.deal.number,
            "score": displaced.round.boards[SOLO_MEMBER].position.score,
        },
    }
    return render(request, viewer, "play.html", boot, rules=opening.table.settings.rules)
