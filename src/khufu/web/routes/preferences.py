from fastapi import APIRouter, Request, Response

from khufu.engine import Message
from khufu.services.identity import counting_new_guest
from khufu.services.moderation import checks
from khufu.services.preferences import Preferences
from khufu.store import players
from khufu.tables.refusal import RefusalError
from khufu.web.http import cookies
from khufu.web.http.dependencies import AppServices, CurrentViewer

router = APIRouter(prefix="/api")


@router.patch("/preferences")
async def change_preferences(
    asked: Preferences, request: Request, response: Response, viewer: CurrentViewer, services: AppServices
) -> Preferences:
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
