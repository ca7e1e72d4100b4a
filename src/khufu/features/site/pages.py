"""The rules, About and Privacy, and preferences."""

from typing import Any

from fastapi import Request, Response

from khufu.common import refusals
from khufu.common.refusals import RefusalError
from khufu.engine import GAMES, Message
from khufu.engine.points import FOR_A_TAKE, FOR_ROWS
from khufu.features.site import idea_boards, rules_diagram
from khufu.server.http import cookies
from khufu.server.http.dependencies import AppServices, CurrentViewer
from khufu.server.http.routing import Router
from khufu.server.pages.render import render
from khufu.server.penalties import checks
from khufu.server.preferences import Preferences
from khufu.server.services import counting_new_guest
from khufu.store import players
from khufu.version import VERSION

router = Router()

_POINTS: dict[str, Any] = {"for_a_take": FOR_A_TAKE, "for_rows": FOR_ROWS}


@router.page("/about")
async def about(request: Request, viewer: CurrentViewer) -> Response:
    """The page about Khufu and who runs this server."""
    return render(request, viewer, "site/about.html", version=VERSION, settings=request.app.state.settings)


@router.page("/privacy")
async def privacy(request: Request, viewer: CurrentViewer) -> Response:
    """The page that says what this server keeps, and for how long."""
    return render(request, viewer, "site/privacy.html", settings=request.app.state.settings)


@router.page("/rules")
async def all_games(request: Request, viewer: CurrentViewer) -> Response:
    """The page that lists the games and their rules."""
    return render(request, viewer, "site/rules/index.html", rules=None, **_POINTS)


@router.page("/rules/{game}")
async def one_game(request: Request, viewer: CurrentViewer, game: str) -> Response:
    """The page of one game's rules."""
    if game not in GAMES:
        raise refusals.no_such_game()
    rules = GAMES[game]
    return render(
        request,
        viewer,
        f"site/rules/games/{game}.html",
        boot={"rules": {"game": game, "house": {}}},
        rules=rules,
        diagram=rules_diagram.draw(rules),
        ideas=idea_boards.taught_in(game),
        **_POINTS,
    )


@router.patch("/api/preferences")
async def change_preferences(
    asked: Preferences, request: Request, response: Response, viewer: CurrentViewer, services: AppServices
) -> Preferences:
    """Changes the preferences that you send, and gives all of them."""
    if asked.language and asked.language not in request.app.state.languages.by_code:
        raise RefusalError("malformed", Message("Khufu does not speak that language."), field="language")
    checks.new_name(services, viewer, asked.nickname, viewer.preferences.nickname)
    checks.new_name(services, viewer, asked.public_name, viewer.preferences.public_name)
    changes = asked.model_dump(exclude_unset=True)
    async with counting_new_guest(services, viewer):
        stored = await services.database.write(
            players.change_preferences, viewer.player_id, changes, services.clock.now()
        )
    if "language" in changes:
        response.headers.append("set-cookie", cookies.header(request, cookies.LANGUAGE, "", 0))
    return Preferences.stored(stored)
