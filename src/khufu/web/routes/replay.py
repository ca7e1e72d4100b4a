"""The page that steps through a past round."""

from fastapi import APIRouter, Request, Response

from khufu.live import codes
from khufu.services.rounds import past_round
from khufu.tables.standings import standings
from khufu.web.http.dependencies import AppServices, CurrentViewer, RoundNumber
from khufu.web.render.pages import render

router = APIRouter()


@router.api_route("/t/{typed_code}/rounds/{number}", methods=["GET", "HEAD"])
async def replay_page(
    request: Request, typed_code: str, number: RoundNumber, viewer: CurrentViewer, services: AppServices
) -> Response:
    past = await past_round(services, viewer, typed_code, number)
    you = next((row.member for row in standings(past.round) if row.member in past.played_as), None)
    boot = {"code": past.code, "round": past.view, "rules": past.view["rules"], "you": you}
    terms = past.round.run.terms if past.round.run else None
    return render(
        request,
        viewer,
        "stats/replay.html",
        boot,
        run=terms,
        boards=past.rounds,
        at_event=codes.is_event(past.code),
    )
