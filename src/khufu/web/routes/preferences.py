from fastapi import APIRouter

from khufu import clock
from khufu.services.preferences import Preferences
from khufu.store import players
from khufu.web.context import AppServices
from khufu.web.identity import CurrentViewer

router = APIRouter(prefix="/api")


@router.patch("/preferences")
async def change_preferences(asked: Preferences, viewer: CurrentViewer, services: AppServices) -> Preferences:
    changes = asked.model_dump(exclude_unset=True)
    stored = await services.database.write(players.change_preferences, viewer.player_id, changes, clock.now())
    return Preferences.stored(stored)
