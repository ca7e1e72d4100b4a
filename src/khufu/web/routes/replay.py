"""The page that steps through a past round."""

from typing import Annotated

from fastapi import APIRouter, Path, Request, Response

from khufu.live import codes
from khufu.live.roster import Roster
from khufu.store import logs
from khufu.web.context import AppServices
from khufu.web.identity import CurrentViewer
from khufu.web.render.pages import render
from khufu.web.routes.tables import past_round

router = APIRouter()


@router.api_route("/t/{typed_code}/rounds/{number}", methods=["GET", "HEAD"])
async def replay(
    request: Request,
    typed_code: str,
    number: Annotated[int, Path(ge=1, lt=2**31)],
    viewer: CurrentViewer,
    services: AppServices,
) -> Response:
    round_ = (await past_round(typed_code, number, viewer, services))["round"]
    code = codes.as_stored(typed_code) or typed_code
    yours = Roster(await services.database.read(logs.people, code)).members_of(viewer.player_id)
    you = next((row["member"] for row in round_["recap"]["standings"] if row["member"] in yours), None)
    boot = {"code": code, "round": round_, "rules": round_["rules"], "you": you}
    response = render(request, viewer, "stats/replay.html", boot)
    response.headers["x-robots-tag"] = "noindex"
    return response
