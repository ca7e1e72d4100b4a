"""What a device cannot work out by itself when it deals."""

from fastapi import APIRouter
from pydantic import BaseModel, ConfigDict

from khufu.engine import Rules
from khufu.live.incoming import House
from khufu.services import dealing
from khufu.store import played_deals
from khufu.tables.views import Json
from khufu.web.http.dependencies import AppServices, CurrentViewer

router = APIRouter(prefix="/api/deals")


class Asked(BaseModel):
    model_config = ConfigDict(strict=True)

    game: str
    house: House = {}


@router.post("")
async def choose(asked: Asked, viewer: CurrentViewer, services: AppServices) -> Json:
    rules = Rules.named(asked.game, **asked.house)
    choice = dealing.choice_of(viewer.preferences, rules)
    if dealing.needs_search(rules, choice):
        await services.limits.spend_search(viewer.player_id, viewer.address)
    deal = await dealing.numbered_deal(services, rules, choice, viewer.player_id)
    return {"deal": deal.number, "winnable": choice != "any"}


@router.get("/played")
async def played(game: str, viewer: CurrentViewer, services: AppServices) -> Json:
    numbers = await services.database.read(
        played_deals.numbers_played, viewer.player_id, Rules.named(game).game
    )
    return {"deals": sorted(numbers)}
