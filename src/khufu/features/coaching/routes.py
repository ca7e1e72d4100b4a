"""Hints, "Can I win?", the review and accuracy."""

from pydantic import ConfigDict

from khufu.common.asked import Strict
from khufu.features.coaching import answers
from khufu.features.coaching.answers import AccuracyAnswer, HintAnswer, OutlookAnswer, ReviewAnswer
from khufu.server.http.dependencies import AppServices, CurrentViewer, RoundNumber
from khufu.server.http.routing import Router
from khufu.server.jobs.search_pool import NotReady

router = Router()


class MovesAsked(Strict):
    moves: bool = False
    """A way to win names unseen cards, so it is sent only when asked for."""


class ReviewAsked(Strict):
    member: str | None = None


class RunHintAsked(answers.GameSent, answers.InRun):
    model_config = ConfigDict(strict=False)  # Or `goal` would have to be a dataclass already.


@router.post("/api/coach/hint")
async def hint(
    asked: answers.HintAsked, viewer: CurrentViewer, services: AppServices
) -> HintAnswer | NotReady:
    """Gives a hint for a game that is sent whole.

    On a board of a run, `run` has the level's goal or null, and the hint then goes for that.
    """
    return await answers.hint(services, viewer, asked, asked.seen, asked.run)


@router.post("/api/runs/hint")
async def run_hint(
    asked: RunHintAsked, viewer: CurrentViewer, services: AppServices
) -> HintAnswer | NotReady:
    """Gives a hint for a board of a run, which goes for the `goal`."""
    return await answers.hint(services, viewer, asked, seen=(), run=asked)


@router.post("/api/coach/outlook")
async def outlook(
    asked: answers.OutlookAsked, viewer: CurrentViewer, services: AppServices
) -> OutlookAnswer | NotReady:
    """Says whether a game that is sent whole can still be won."""
    return await answers.outlook(services, viewer, asked)


@router.post("/api/coach/review")
async def review(
    sent: answers.JudgingAsked, viewer: CurrentViewer, services: AppServices
) -> ReviewAnswer | NotReady:
    """Reviews a game that is sent whole."""
    return await answers.review(services, viewer, sent)


@router.post("/api/coach/accuracy")
async def accuracy(
    sent: answers.JudgingAsked, viewer: CurrentViewer, services: AppServices
) -> AccuracyAnswer | NotReady:
    """Gives the accuracy of a game that is sent whole. It is not ready while play needs the solver."""
    return await answers.accuracy(services, viewer, sent)


@router.post("/api/games/{code}/hint")
async def stored_hint(
    code: str, viewer: CurrentViewer, services: AppServices
) -> answers.StoredHint | NotReady:
    """Gives a hint for your stored game alone."""
    return await answers.stored_hint(services, viewer, code)


@router.post("/api/games/{code}/outlook")
async def stored_outlook(
    code: str,
    viewer: CurrentViewer,
    services: AppServices,
    asked: MovesAsked | None = None,
) -> answers.StoredOutlook | NotReady:
    """Says whether your stored game alone can still be won."""
    with_moves = bool(asked and asked.moves)
    return await answers.stored_outlook(services, viewer, code, with_moves)


@router.post("/api/tables/{code}/rounds/{number}/review")
async def stored_review(
    code: str,
    number: RoundNumber,
    viewer: CurrentViewer,
    services: AppServices,
    asked: ReviewAsked | None = None,
) -> ReviewAnswer | NotReady:
    """Reviews a round that has ended. In a race, `member` says whose board."""
    member = asked.member if asked else None
    return await answers.stored_review(services, viewer, code, number, member)


@router.post("/api/tables/{code}/rounds/{number}/accuracy")
async def stored_accuracy(
    code: str,
    number: RoundNumber,
    viewer: CurrentViewer,
    services: AppServices,
    asked: ReviewAsked | None = None,
) -> AccuracyAnswer | NotReady:
    """Gives the accuracy of a round that has ended or was left. In a race, `member` says whose board.

    That of a game alone is stored, with its mistakes. It is not ready while play needs the solver.
    """
    return await answers.stored_accuracy(services, viewer, code, number, asked.member if asked else None)
