"""Hints, "Can I win?", the review and accuracy."""

from fastapi import APIRouter
from pydantic import ConfigDict

from khufu.common import Json
from khufu.common.asked import Strict
from khufu.features.coaching import answers
from khufu.features.coaching.answers import AccuracyAnswer, HintAnswer, OutlookAnswer, ReviewAnswer
from khufu.server.http.dependencies import AppServices, CurrentViewer, RoundNumber
from khufu.server.jobs.search_pool import NotReady
from khufu.server.pages.wording import said

router = APIRouter()


class OutlookAsked(Strict):
    moves: bool = False
    """A way to win names unseen cards, so it is sent only when asked for."""


class ReviewAsked(Strict):
    member: str | None = None


class RunHintAsked(answers.GameSent, answers.InRun):
    model_config = ConfigDict(strict=False)  # Or `goal` would have to be a dataclass already.


@router.post("/api/coach/hint", response_model=None)
async def hint(
    asked: answers.HintAsked, viewer: CurrentViewer, services: AppServices
) -> HintAnswer | NotReady:
    return said(await answers.hint(services, viewer, asked, asked.seen, asked.run), viewer.language)


@router.post("/api/runs/hint", response_model=None)
async def run_hint(
    asked: RunHintAsked, viewer: CurrentViewer, services: AppServices
) -> HintAnswer | NotReady:
    return said(await answers.hint(services, viewer, asked, seen=(), run=asked), viewer.language)


@router.post("/api/coach/outlook", response_model=None)
async def outlook(
    asked: answers.OutlookAsked, viewer: CurrentViewer, services: AppServices
) -> OutlookAnswer | NotReady:
    return said(await answers.outlook(services, viewer, asked), viewer.language)


@router.post("/api/coach/review", response_model=None)
async def review(
    sent: answers.GameSent, viewer: CurrentViewer, services: AppServices
) -> ReviewAnswer | NotReady:
    return said(await answers.review(services, viewer, sent), viewer.language)


@router.post("/api/coach/accuracy", response_model=None)
async def accuracy(
    sent: answers.GameSent, viewer: CurrentViewer, services: AppServices
) -> AccuracyAnswer | NotReady:
    return await answers.accuracy(services, viewer, sent)


@router.post("/api/games/{code}/hint")
async def stored_hint(code: str, viewer: CurrentViewer, services: AppServices) -> Json:
    return said(await answers.stored_hint(services, viewer, code), viewer.language)


@router.post("/api/games/{code}/outlook")
async def stored_outlook(
    code: str,
    viewer: CurrentViewer,
    services: AppServices,
    asked: OutlookAsked | None = None,
) -> Json:
    with_moves = bool(asked and asked.moves)
    return said(await answers.stored_outlook(services, viewer, code, with_moves), viewer.language)


@router.post("/api/tables/{code}/rounds/{number}/review", response_model=None)
async def stored_review(
    code: str,
    number: RoundNumber,
    viewer: CurrentViewer,
    services: AppServices,
    asked: ReviewAsked | None = None,
) -> ReviewAnswer | NotReady:
    member = asked.member if asked else None
    return said(await answers.stored_review(services, viewer, code, number, member), viewer.language)


@router.post("/api/tables/{code}/rounds/{number}/accuracy", response_model=None)
async def stored_accuracy(
    code: str,
    number: RoundNumber,
    viewer: CurrentViewer,
    services: AppServices,
    asked: ReviewAsked | None = None,
) -> AccuracyAnswer | NotReady:
    return await answers.stored_accuracy(services, viewer, code, number, asked.member if asked else None)
