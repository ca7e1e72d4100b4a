"""The page of puzzles, the puzzles themselves, and a player's progress."""

from fastapi import Request, Response
from sqlalchemy import Connection
from typing_extensions import TypedDict

from khufu.coach.dealing.puzzles import PuzzlesAnswer
from khufu.features.puzzles.queries import OwnPuzzle, PuzzleAnswer, answers_of, own_to_come
from khufu.features.solo import boot_for_try
from khufu.server.http.assets import Assets
from khufu.server.http.dependencies import AppServices, CurrentViewer
from khufu.server.http.language import language_of
from khufu.server.http.routing import Router
from khufu.server.pages.render import render

router = Router()


class PuzzleProgress(TypedDict):
    owner: str
    now: int
    answers: list[PuzzleAnswer]
    own: list[OwnPuzzle]


@router.page("/puzzles")
async def puzzles_page(request: Request, viewer: CurrentViewer, services: AppServices) -> Response:
    """The play screen with the next puzzle for you, unless the query names one by its `id`."""
    return render(request, viewer, "solo/play.html", await boot_for_try(services, viewer, None))


@router.get("/api/puzzles", response_model=PuzzlesAnswer)
async def puzzles(request: Request) -> Response:
    """Lists the puzzles that everyone gets, and the ideas that they name."""
    assets: Assets = request.app.state.assets
    content = assets.content(f"puzzles-{language_of(request).code}.json")
    return Response(content, media_type="application/json")


@router.get("/api/puzzles/mine")
async def progress(viewer: CurrentViewer, services: AppServices) -> PuzzleProgress:
    """Gives your answers so far, and your own mistakes that are to come back as puzzles."""

    def read(connection: Connection) -> PuzzleProgress:
        answers = answers_of(connection, viewer.player_id)
        own = own_to_come(connection, viewer.player_id, answers)
        return {"owner": viewer.owner, "now": services.clock.now(), "answers": answers, "own": own}

    return await services.database.read(read)
