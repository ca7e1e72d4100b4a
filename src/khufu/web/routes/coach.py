"""Hints, "Can I win?", the review and accuracy."""

from fastapi import APIRouter, Request
from pydantic import BaseModel, ConfigDict

from khufu.services import coaching, links
from khufu.services.answer_types import AccuracyAnswer, HintAnswer, NotReady, OutlookAnswer, ReviewAnswer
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


class RunHintAsked(coaching.GameSent, coaching.InRun):
    model_config = ConfigDict(strict=False)  # Or `goal` would have to be a dataclass already.


@router.post("/coach/hint", response_model=None)
async def hint(
    asked: coaching.HintAsked, viewer: CurrentViewer, services: AppServices
) -> HintAnswer | NotReady:
    return said(await coaching.hint(services, viewer, asked, asked.seen, asked.run), viewer.language)


@router.post("/runs/hint", response_model=None)
async def run_hint(
    asked: RunHintAsked, viewer: CurrentViewer, services: AppServices
) -> HintAnswer | NotReady:
    return said(await coaching.hint(services, viewer, asked, seen=(), run=asked), viewer.language)


@router.post("/coach/outlook", response_model=None)
async def outlook(
    asked: coaching.OutlookAsked, viewer: CurrentViewer, services: AppServices
) -> OutlookAnswer | NotReady:
    return said(await coaching.outlook(services, viewer, asked), viewer.language)


@router.post("/coach/review", response_model=None)
async def review(
    sent: coaching.GameSent, viewer: CurrentViewer, services: AppServices
) -> ReviewAnswer | NotReady:
    return said(await coaching.review(services, viewer, sent), viewer.language)


@router.post("/coach/accuracy", response_model=None)
async def accuracy(
    sent: coaching.GameSent, viewer: CurrentViewer, services: AppServices
) -> AccuracyAnswer | NotReady:
    return await coaching.accuracy(services, viewer, sent)


@router.post("/games/{code}/hint")
async def stored_hint(request: Request, code: str, viewer: CurrentViewer, services: AppServices) -> Json:
    draft = links.draft_in(request.query_params)
    return said(await coaching.stored_hint(services, viewer, code, draft), viewer.language)


@router.post("/games/{code}/outlook")
async def stored_outlook(
    request: Request,
    code: str,
    viewer: CurrentViewer,
    services: AppServices,
    asked: OutlookAsked | None = None,
) -> Json:
    draft, with_moves = links.draft_in(request.query_params), bool(asked and asked.moves)
    return said(await coaching.stored_outlook(services, viewer, code, draft, with_moves), viewer.language)


@router.post("/tables/{code}/rounds/{number}/review", response_model=None)
async def stored_review(
    code: str,
    number: RoundNumber,
    viewer: CurrentViewer,
    services: AppServices,
    asked: ReviewAsked | None = None,
) -> ReviewAnswer | NotReady:
    member = asked.member if asked else None
    return said(await coaching.stored_review(services, viewer, code, number, member), viewer.language)


@router.post("/tables/{code}/rounds/{number}/accuracy", response_model=None)
async def stored_accuracy(
    code: str,
    number: RoundNumber,
    viewer: CurrentViewer,
    services: AppServices,
    asked: ReviewAsked | None = None,
) -> AccuracyAnswer | NotReady:
    return await coaching.stored_accuracy(services, viewer, code, number, asked.member if asked else None)
