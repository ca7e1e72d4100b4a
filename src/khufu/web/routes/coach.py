"""Hints, "Can I win?", the review and accuracy."""

from fastapi import APIRouter, Request
from pydantic import BaseModel, ConfigDict

from khufu.services import coaching, links
from khufu.tables.views import Json
from khufu.web.http.dependencies import AppServices, CurrentViewer, RoundNumber
from khufu.web.render.wording import said

router = APIRouter(prefix="/api")


class OutlookAsked(BaseModel):
    model_config = ConfigDict(strict=True)

    moves: bool = False
    """A way to win names unseen cards, so it is sent only when asked for."""


class ReviewAsked(BaseModel):
    model_config = ConfigDict(strict=True)

    member: str | None = None


@router.post("/games/{code}/hint")
async def hint(request: Request, code: str, viewer: CurrentViewer, services: AppServices) -> Json:
    draft = links.draft_in(request.query_params)
    return said(await coaching.hint(services, viewer, code, draft), viewer.language)


@router.post("/games/{code}/outlook")
async def outlook(
    request: Request,
    code: str,
    viewer: CurrentViewer,
    services: AppServices,
    asked: OutlookAsked | None = None,
) -> Json:
    draft, with_moves = links.draft_in(request.query_params), bool(asked and asked.moves)
    return said(await coaching.outlook(services, viewer, code, draft, with_moves), viewer.language)


@router.post("/tables/{code}/rounds/{number}/review")
async def review(
    code: str,
    number: RoundNumber,
    viewer: CurrentViewer,
    services: AppServices,
    asked: ReviewAsked | None = None,
) -> Json:
    member = asked.member if asked else None
    return said(await coaching.review(services, viewer, code, number, member), viewer.language)


@router.post("/tables/{code}/rounds/{number}/accuracy")
async def accuracy(
    code: str,
    number: RoundNumber,
    viewer: CurrentViewer,
    services: AppServices,
    asked: ReviewAsked | None = None,
) -> Json:
    return await coaching.accuracy(services, viewer, code, number, asked.member if asked else None)
