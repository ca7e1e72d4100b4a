from fastapi import APIRouter

from khufu.services.identity import counting_new_guest
from khufu.services.preferences import Preferences
from khufu.store import players
from khufu.web.http.dependencies import AppServices, CurrentViewer

router = APIRouter(prefix="/api")


@router.patch("/preferences")
async def change_preferences(asked: Preferences, viewer: CurrentViewer, services: AppServices) -> Preferences:
    changes = asked.model_dump(exclude_unset=True)
    async with counting_new_guest(services, viewer):
        stored = await services.database.write(
            players.change_preferences, viewer.player_id, changes, services.clock.now()
        )
    return Preferences.stored(stored)
